"""The FXPak's firmware on a pseudo-terminal, with the traps that its source shows."""

from tests.support.fakes.terminal import PtyCart

GET, PUT, VGET, VPUT, LS, MKDIR, RM, MV, BOOT, INFO = 0, 1, 2, 3, 4, 5, 6, 7, 9, 11
BUSES = {1: "SNES", 3: "CMD"}


def padded(data, block):
    return bytes(data) + bytes(-len(data) % block)


class FakeFxpak(PtyCart):
    def __init__(self, console):
        super().__init__()
        self.console = console
        self.uri = f"fxpak:{self.path}"
        self.wedged = False
        """For good: only a power cycle would help."""
        self.card_is_locked = False
        self.damages_files = False
        self._silent = False
        self._dtr = True
        self._buffer = bytearray()
        self._awaited = None
        self._open_file = None
        self._long_name_lingers = False

    def frame(self):
        self.console.frame()

    def dtr_changed(self, high):
        """A fall ends the current command, but keeps any part of a frame."""
        self._dtr = high
        if not high:
            if self._open_file:
                self.console.abandon_file(self._open_file, len(self._buffer))
                self._buffer, self._open_file = self._buffer[len(self._buffer) // 512 * 512 :], None
            self._silent, self._awaited = False, None
            self._outgoing.clear()

    def receive(self, data):
        if self.wedged or self._silent or not self._dtr:
            return
        self._buffer += data
        while not (self.wedged or self._silent):
            vector = self._buffer[:4] == b"USBA" and self._buffer[4:5] in (bytes([VGET]), bytes([VPUT]))
            size, handle = self._awaited or (64 if vector else 512, self._command)
            if len(self._buffer) < size:
                return
            frame, self._buffer, self._awaited = bytes(self._buffer[:size]), self._buffer[size:], None
            handle(frame)

    def _respond(self, error=0, size=0, **texts):
        response = bytearray(b"USBA\x0f" + bytes([error])).ljust(512, b"\0")
        response[252:256] = size.to_bytes(4)
        for name, at in (("running", 16), ("firmware", 260), ("model", 324)):
            text = texts.get(name, "").encode()
            response[at : at + len(text)] = text
        self.send(response)

    def _command(self, frame):
        if frame[:4] != b"USBA":
            return
        if frame[4] in (VGET, VPUT):
            assert not self._long_name_lingers, "the end of a name would be read as a ninth range"
            return self._vector(frame)
        console, path = self.console, frame[256:].partition(b"\0")[0].decode("cp1252").lower()
        self._long_name_lingers = bool(frame[64])
        if frame[4] == MV:
            self._respond(error=not console.rename(path, frame[8:252].partition(b"\0")[0].decode("cp1252")))
        elif frame[4] == INFO:
            self._respond(running=console.running, firmware="1.11.2", model="FXPAK PRO STM32")
        elif frame[4] == LS:
            self._list(path)
        elif frame[4] == MKDIR:
            self._respond(error=not console.can_create(path))
            console.folders |= {path} if console.can_create(path) else set()
        elif frame[4] == RM:
            self._respond(error=console.files.pop(path, None) is None)
        elif frame[4] == BOOT:
            console.running = path
            self._respond()
        elif frame[4] == GET:
            data = console.files.get(path)
            self._respond(error=4 * (data is None), size=len(data or b""))
            self.wedged, self._silent = data is None, not data
            self.send(padded(data or b"", 512))
        else:
            assert frame[4] == PUT
            self._put_file(path, int.from_bytes(frame[252:256]))

    def _vector(self, frame):
        assert frame[6] == 0xC0
        bus = BUSES[frame[5]]
        ranges = [(int.from_bytes(frame[at + 1 : at + 4]), frame[at]) for at in range(32, 64, 4) if frame[at]]
        total = sum(size for _, size in ranges)

        def store(data):
            for address, size in ranges:
                self.console.put(bus, address, data[:size])
                data = data[size:]

        if frame[4] == VPUT:
            self._awaited = (max(64, total + -total % 64), store)
        else:
            self._silent = not total
            self.send(padded(b"".join(self.console.get(bus, *each) for each in ranges), 64))

    def _list(self, path):
        entries = self.console.listing(path)
        self._respond(error=entries is None, size=1)
        block = b""
        for is_folder, name in entries or ():
            entry = bytes([not is_folder]) + name.encode("cp1252") + b"\0"
            if len(block + entry) >= 512:
                self.send(padded(block + b"\2", 512))
                block = b""
            block += entry
        self.send(padded(block + b"\xff", 512))

    def _put_file(self, path, size):
        def store(data):
            self._open_file = None
            self.console.put_file(path, data[1:size] if self.damages_files else data[:size])
            self.wedged = self.console.hung

        def hang(data):
            self.wedged = True

        refused = self.card_is_locked or not self.console.can_create(path)
        self._respond(error=5 * refused)
        self._open_file = None if refused else path
        self._awaited = (512, hang) if refused else (max(512, size + -size % 512), store)
