"""A flash cart's USB serial port, worked from a thread of its own."""

import asyncio
import errno
import sys
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import ParamSpec, TypeVar

import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from moonpearl.client.devices.device import Absent, DeviceLost
from moonpearl.model.remedies import Give

if sys.platform == "win32":
    TerminalError = OSError
else:
    from termios import error as TerminalError

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE = 6.0
"""Seconds that a cart may be silent in mid-request."""

_BAUD = 115200
_GLANCE = 0.05
_NO_MODEM_LINES = (errno.ENOTTY, errno.EINVAL)


class PortRefused(DeviceLost):
    """The port exists, but the system will not open it."""


class Silence(DeviceLost):
    """The port is open, and too few bytes came in time."""


def find_port(cart: str, is_cart: Callable[[ListPortInfo], bool]) -> str:
    """Name the first port with the cart's own USB ids. No other port is ever opened unasked."""
    for port in sorted(list_ports.comports()):
        if is_cart(port):
            return port.device
    raise Absent(f"No {cart} is plugged in. Check the USB cable (some only charge), and switch the console on.")


def _refusal(path: str, cart: str, error: serial.SerialException) -> DeviceLost:
    # Windows gives no number, and reports a port in use as access denied.
    if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        bridge = [Give("device", "usb2snes", when="If it is SNI or QUsb2snes")] if cart == "FXPak" else []
        return PortRefused(f"Another program has the port {path}, perhaps another Moonpearl. Close it.", *bridge)
    if error.errno in (errno.EACCES, errno.EPERM):
        remedy = "Run `sudo usermod -aG dialout $USER` (the group is uucp on Arch), then log in again."
        return PortRefused(f"You have no permission to open {path}. {remedy if sys.platform == 'linux' else ''}")
    return Absent(f"{path} is not a serial port that can be opened. Check the name and the USB cable.")


class SerialPort:
    """The plain methods block. Pass a whole exchange to `run`, which lets it end even if the caller is cancelled.

    That matters because a transfer abandoned half-way can wedge a cart until it is switched off.
    """

    def __init__(self, path: str, cart: str) -> None:
        self.path = path
        self._cart = cart
        try:
            self._serial = serial.Serial(path, _BAUD, timeout=_GLANCE, write_timeout=PATIENCE, exclusive=True)
        except serial.SerialException as error:
            raise _refusal(path, cart, error) from error
        except (OSError, TerminalError) as error:
            # pyserial passes these on as they are, from a port that opens and then cannot be set up.
            raise DeviceLost(f"The {cart} on {path} failed as it was opened. Plug it in again.") from error
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._closed = False

    @classmethod
    @asynccontextmanager
    async def opening(cls, path: str, cart: str) -> AsyncIterator["SerialPort"]:
        """Open a port, and close it again only if the greeting inside the block fails."""
        port = cls(path, cart)
        try:
            yield port
        except BaseException:
            await port.close()
            raise

    async def run(self, exchange: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return await asyncio.wrap_future(self._thread.submit(exchange, *args, **kwargs))
        except (OSError, TerminalError) as error:
            raise DeviceLost(f"The {self._cart} was unplugged or switched off. Check the USB cable.") from error

    async def close(self) -> None:
        if not self._closed:
            self._closed = True
            closing = self._thread.submit(self._serial.close)
            self._thread.shutdown(wait=False)
            with suppress(OSError):
                await asyncio.shield(asyncio.wrap_future(closing))

    def send(self, data: bytes, patience: float = PATIENCE) -> None:
        if self._serial.write_timeout != patience:
            self._serial.write_timeout = patience
        try:
            self._serial.write(data)
        except serial.SerialTimeoutException as error:
            raise Silence(f"The {self._cart} on {self.path} takes no data. Switch the console off and on.") from error

    def receive(self, size: int, patience: float = PATIENCE) -> bytes:
        """Return exactly `size` bytes, unless the cart pauses for longer than `patience` seconds."""
        data = bytearray()
        silent = 0.0
        while len(data) < size:
            more = self._serial.read(size - len(data))
            data += more
            silent = 0.0 if more else silent + _GLANCE
            if silent >= patience:
                raise Silence(f"The {self._cart} on {self.path} does not answer. Switch the console off and on.")
        return bytes(data)

    def finish_output(self) -> None:
        self._serial.flush()

    def discard_output(self) -> None:
        """Drop what the cart has not taken, which would otherwise hold up `close`."""
        self._serial.reset_output_buffer()

    def discard_input(self) -> None:
        """Drop what an earlier program left unread, up to the first pause."""
        for _ in range(64):
            if not self._serial.read(0x10000):
                return

    def set_dtr(self, high: bool) -> bool:
        """Return False for a port with no modem lines, such as one relayed through a pseudo-terminal."""
        try:
            self._serial.dtr = high
        except OSError as error:
            if error.errno not in _NO_MODEM_LINES:
                raise
            return False
        return True

    def dsr(self) -> bool:
        return self._serial.dsr
