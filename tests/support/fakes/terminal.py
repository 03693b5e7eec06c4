"""The far end of a pseudo-terminal, where a simulated cart sits."""

import os
import select
import threading
import time

from tests.support.needs import missing

try:
    import tty
except ImportError:
    missing("this system has no pseudo-terminals")


class PtyCart:
    """A thread feeds `receive` with what the host sends, and calls `frame` about 500 times a second."""

    def __init__(self):
        self._master, self._slave = os.openpty()
        tty.setraw(self._slave)
        os.set_blocking(self._master, False)
        self.path = os.ttyname(self._slave)
        self.lock = threading.RLock()
        self.stalled = False
        self._outgoing = bytearray()
        self._plugged_in = True
        self._error = None
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.unplug()
        if self._error:
            raise self._error

    def unplug(self):
        if self._plugged_in:
            self._plugged_in = False
            self._thread.join()
            os.close(self._slave)

    def send(self, data):
        self._outgoing += data

    def receive(self, data):
        raise NotImplementedError

    def frame(self):
        pass

    def dtr_changed(self, high):
        pass

    def _serve(self):
        next_frame = 0
        try:
            while self._plugged_in:
                if self.stalled:
                    time.sleep(0.002)
                    continue
                readable, writable, _ = select.select([self._master], [self._master] * bool(self._outgoing), [], 0.002)
                with self.lock:
                    if self.stalled:
                        continue
                    if readable:
                        self.receive(os.read(self._master, 0x10000))
                    if writable:
                        del self._outgoing[: os.write(self._master, self._outgoing[:0x1000])]
                    if time.monotonic() >= next_frame:
                        self.frame()
                        next_frame = time.monotonic() + 0.002
        except Exception as error:
            self._error = error
        finally:
            os.close(self._master)


def wire_modem_lines(monkeypatch, cart):
    """A pseudo-terminal has no DTR or DSR, so connect pyserial's to the cart. DSR follows DTR."""
    import serial

    def update_dtr(port):
        if port.port == cart.path:
            with cart.lock:
                cart.dtr_changed(port._dtr_state)

    monkeypatch.setattr(serial.Serial, "_update_dtr_state", update_dtr)
    monkeypatch.setattr(serial.Serial, "dsr", property(lambda port: port._dtr_state))
