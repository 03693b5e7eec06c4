"""A SNES with an FXPak in it, as the cart's controller sees it."""

import posixpath

ORIGIN = 0x2C00
SAVE, WORK_RAM_COPY = 0xE00000, 0xF50000


class CartInConsole:
    """`memory` is the game's own. The cart shows a copy of work RAM, which follows only the console's stores."""

    def __init__(self, memory, game_frame=lambda: None):
        self.memory = memory
        self.game_frame = game_frame
        self.code = bytearray(512)
        self.held_off = False
        """As for ten seconds after a reset."""
        self.lost_writes = {}
        self.files = {}
        self.folders = {"/"}
        self.running = "/game.sfc"
        self.write_count = self.read_count = 0
        """What an abandoned transfer leaves in the firmware. The next one in that direction starts that far on."""
        self.card_space = 1 << 30
        self.hung = False
        """For good: only a power cycle would help."""

    def put_file(self, path, data):
        if len(data) > self.card_space:
            self.files[path], self.hung = b"", True
        else:
            self.files[path] = bytes(self.write_count) + data
            self.write_count = 0

    def abandon_file(self, path, arrived):
        """The firmware never closes the file, so the card has no size for it."""
        self.files[path] = b""
        self.write_count += arrived // 512 * 512

    def rename(self, path, name):
        target = posixpath.join(posixpath.dirname(path), name.lower())
        if path not in self.files or target in self.files:
            return False
        self.files[target] = self.files.pop(path)
        return True

    def get(self, bus, address, size):
        address, self.read_count = address + self.read_count, 0
        if bus == "CMD":
            return bytes(self.code[address - ORIGIN :][:size])
        if address >= WORK_RAM_COPY:
            start = address - WORK_RAM_COPY
            return bytes(self.lost_writes.get(at, self.memory.ram[at]) for at in range(start, start + size))
        area, start = (self.memory.save, address - SAVE) if address >= SAVE else (self.memory.rom, address)
        return bytes(area[start : start + size]).ljust(size, b"\0")

    def put(self, bus, address, data):
        address, self.write_count = address + self.write_count, 0
        if bus == "CMD":
            assert address >= ORIGIN and address + len(data) <= ORIGIN + len(self.code)
            for index, value in enumerate(data, address - ORIGIN):
                self.code[index] = value
                # An NMI may come between any two bytes of an upload.
                self.nmi()
        elif address >= WORK_RAM_COPY:
            self.lost_writes.update(enumerate(data, address - WORK_RAM_COPY))
        else:
            assert address >= SAVE, "the ROM was written"
            self.memory.save[address - SAVE : address - SAVE + len(data)] = data

    def frame(self):
        self.nmi()
        self.game_frame()

    def nmi(self):
        """Run the few instructions that a stub may use. A real CPU runs it in test_real_retroarch.py."""
        if not self.code[0] or self.held_off:
            return
        code, at, a, equal = self.code, 0, 0, False
        sizes = {0x08: 1, 0x28: 1, 0x48: 1, 0x68: 1, 0xC2: 2, 0xE2: 2, 0xA9: 2, 0xC9: 2, 0xF0: 2, 0x80: 2, 0x82: 3}
        while code[at : at + 3] != b"\x6c\xea\xff":
            opcode = code[at]
            size = 4 if opcode in (0xAF, 0x8F) else sizes[opcode]
            operand = int.from_bytes(code[at + 1 : at + size], "little")
            at += size
            if opcode == 0xA9:
                a = operand
            elif opcode == 0xAF:
                a = self.memory.ram[operand - 0x7E0000]
            elif opcode == 0xC9:
                equal = a == operand
            elif opcode in (0x80, 0x82) or (opcode == 0xF0 and equal):
                at += operand
            elif opcode == 0x8F and operand >= 0x7E0000:
                self.memory.ram[operand - 0x7E0000] = a
                self.lost_writes.pop(operand - 0x7E0000, None)
            elif opcode == 0x8F:
                code[operand - ORIGIN] = a
        assert code[0] == 0, "the stub left itself armed"

    def listing(self, folder):
        """Return (is a folder, name) pairs, or None for no such folder. The card ignores letter case."""
        if folder.lower() not in self.folders:
            return None
        paths = [(True, path) for path in sorted(self.folders - {"/"})] + [(False, path) for path in self.files]
        dots = [(True, "."), (True, "..")] if folder != "/" else []
        return dots + [(kind, posixpath.basename(p)) for kind, p in paths if posixpath.dirname(p) == folder.lower()]

    def can_create(self, path):
        return posixpath.dirname(path.lower()) in self.folders and path.lower() not in self.folders
