"""An N64 whose CPU is Unicorn's MIPS, running the routine's real bytes against each cart's simulated registers."""

import ctypes

import unicorn
from unicorn import mips_const as mips

from moonpearl.rom_layouts import n64_agent
from tests.support.fakes.terminal import PtyCart

ROUTINE, STACK = 0x80380000, 0x80390000
GAME = 0x80381000
"""The game's side: the call, then `acquire`, `release` and `then`, 0x100 bytes apart."""
COUNTS = 0x381800
"""Where those three count their calls."""
KEPT = [getattr(mips, f"UC_MIPS_REG_{name}") for name in "A0 A1 A2 A3 S0 S1 S2 S3 S4 S5 S6 S7 S8 GP".split()]  # noqa: SIM905
SCRATCH = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25)
MOST_INSTRUCTIONS = 1_000_000


def _counting_function(slot, clobbers):
    """Add 1 to a word, spoil the registers that a function may, and return."""
    at = COUNTS % 0x10000 + 4 * slot
    words = [0x3C088000 | COUNTS >> 16, 0x8D090000 | at, 0x25290001, 0xAD090000 | at]
    words += [0x2400DEAD | register << 16 for register in clobbers]
    return b"".join(word.to_bytes(4) for word in [*words, 0x03E00008, 0])


class Console:
    """`cart` has `bus_read(address)`, which gives None for open bus, and `bus_write(address, word)`."""

    def __init__(self, memory, cart, routine_for):
        self.memory, self.cart, self.routine_for = memory, cart, routine_for
        self.bus_stuck = False
        self._busy_polls = 0
        self._faults = []
        self._cpu = cpu = unicorn.Uc(unicorn.UC_ARCH_MIPS, unicorn.UC_MODE_MIPS32 | unicorn.UC_MODE_BIG_ENDIAN)
        self._ram = (ctypes.c_char * len(memory.ram)).from_buffer(memory.ram)
        cpu.mem_map_ptr(0, len(memory.ram), unicorn.UC_PROT_ALL, ctypes.addressof(self._ram))
        cpu.mmio_map(0x04600000, 0x1000, self._pi_status, None, None, None)
        for base in (0x1F800000, 0x1FFE0000):
            cpu.mmio_map(base, 0x20000, self._bus_read, base, self._bus_write, base)
        self.reset()

    def reset(self):
        self._busy_polls = 0
        self._calls = 0
        self._install()

    def _install(self):
        functions = {"acquire": GAME + 0x100, "release": GAME + 0x200, "then": GAME + 0x300}
        pieces = {
            0x318: len(self.memory.ram).to_bytes(4),
            ROUTINE: n64_agent.routine(self.routine_for, **functions),
            GAME: (0x0C000000 | ROUTINE >> 2 & 0x3FFFFFF).to_bytes(4) + bytes(12),
            functions["acquire"]: _counting_function(0, SCRATCH),
            functions["release"]: _counting_function(1, SCRATCH),
            functions["then"]: _counting_function(2, ()),
            COUNTS: bytes(12),
        }
        for address, data in pieces.items():
            self.memory.ram[address & 0x7FFFFF : (address & 0x7FFFFF) + len(data)] = data

    def frame(self, count=False):
        """Call the routine once, and check its contract. With `count`, return how many of its instructions ran."""
        cpu, ran = self._cpu, [0]

        def tally(_, address, size, __):
            ran[0] += size // 4 if ROUTINE <= address & 0xFFFFFFFF < ROUTINE + n64_agent.SIZE else 0

        if count:
            cpu.ctl_flush_tb()
            hook = cpu.hook_add(unicorn.UC_HOOK_BLOCK, tally)
        wanted = {register: 0x1000 + register for register in KEPT} | {mips.UC_MIPS_REG_SP: STACK}
        for register, value in wanted.items():
            cpu.reg_write(register, value)
        cpu.emu_start(GAME, GAME + 8, timeout=0, count=MOST_INSTRUCTIONS)
        if count:
            cpu.hook_del(hook)
        self._calls += 1
        assert cpu.reg_read(mips.UC_MIPS_REG_PC) == GAME + 8, "the routine froze the game"
        assert {register: cpu.reg_read(register) for register in wanted} == wanted
        assert self.memory.ram[COUNTS : COUNTS + 12] == self._calls.to_bytes(4) * 3
        assert not self._faults
        assert not self._busy_polls, "the bus was left busy"
        return ran[0]

    def _pi_status(self, cpu, offset, size, _):
        busy, self._busy_polls = self._busy_polls, max(0, self._busy_polls - 1)
        return 2 if busy or self.bus_stuck else 0

    def _check_access(self, size):
        acquired, released = self.memory.ram[COUNTS : COUNTS + 4], self.memory.ram[COUNTS + 4 : COUNTS + 8]
        if size != 4 or self._busy_polls or self.bus_stuck or acquired == released:
            self._faults.append("an access that was not a word, or to a bus that was busy or not held")

    def _bus_read(self, cpu, offset, size, base):
        self._check_access(size)
        word = self.cart.bus_read(base + offset)
        return (offset & 0xFFFF) * 0x10001 if word is None else word

    def _bus_write(self, cpu, offset, size, word, base):
        self._check_access(size)
        self._busy_polls = 1
        self.cart.bus_write(base + offset, word & 0xFFFFFFFF)


class N64Cart(PtyCart):
    """With `memory`, a game that holds the routine for `routine_for` is running."""

    kind = ""

    def __init__(self, memory=None, routine_for=None, game_frame=lambda: None):
        super().__init__()
        self.uri = f"{self.kind}:{self.path}"
        self.console = Console(memory, self, routine_for or self.kind) if memory else None
        self.playing = memory is not None
        self.game_frame = game_frame
        self.rom = bytearray(0x40)
        if memory:
            self.rom[n64_agent.MARK_OFFSET : n64_agent.MARK_OFFSET + 4] = n64_agent.mark(routine_for or self.kind)
        self._incoming = bytearray()

    def frame(self):
        if self.playing:
            self.console.frame()
            self.game_frame()

    def reset(self):
        with self.lock:
            self.console.reset()

    def hand_over(self, request):
        """Put a request where the cart's USB side would."""
        self.receive(request)

    def store_rom(self, at, data):
        self.rom += bytes(max(0, at + len(data) - len(self.rom)))
        self.rom[at : at + len(data)] = data


class FakeSummerCart(N64Cart):
    kind = "sc64"
    SAVE, BUFFER, EEPROM = 0x03FE0000, 0x05000000, 0x05002000

    def __init__(self, *arguments, firmware=(2, 20, 2), **named):
        self._unlocked, self._keys = False, []
        super().__init__(*arguments, **named)
        self.firmware = firmware
        self.save, self.buffer, self.eeprom = bytearray(0x20000), bytearray(b"\xa5" * 0x2000), bytearray(0x800)
        self.config = {5: 0, 6: 0}
        self.writeback = False
        self.letters = []
        self.chatty = False
        self.fail_writes_from = None
        self._in_reset = False

    def dtr_changed(self, high):
        self._in_reset = high
        if high:
            self._incoming.clear()
            self._outgoing.clear()

    def reset(self):
        super().reset()
        self._unlocked = False

    def hand_over(self, request):
        self.buffer[:0x210] = request + bytes(16)

    def game_saves(self, save):
        with self.lock:
            self.save[: len(save)] = save
            if self.writeback:
                self._packet(b"PKTS", self.config[6].to_bytes(4) + save)

    def bus_read(self, address):
        if self._unlocked and address == 0x1FFF000C:
            return int.from_bytes(b"SCv2")
        if self._unlocked and 0 <= address - 0x1FFE0000 < len(self.buffer):
            return int.from_bytes(self.buffer[address - 0x1FFE0000 :][:4])
        return None

    def bus_write(self, address, word):
        if address == 0x1FFF0010:
            self._keys = [*self._keys[-2:], word]
            self._unlocked |= self._keys == [0, 0x5F554E4C, 0x4F434B5F]
        elif self._unlocked:
            assert 0 <= address - 0x1FFE0000 < len(self.buffer)
            self.buffer[address - 0x1FFE0000 : address - 0x1FFE0000 + 4] = word.to_bytes(4)

    def receive(self, data):
        if self._in_reset:
            return
        self._incoming += data
        while len(self._incoming) >= 12:
            head = bytes(self._incoming[:12])
            if not head.startswith(b"CMD"):
                del self._incoming[0]
                continue
            letter, first, second = head[3:4], int.from_bytes(head[4:8]), int.from_bytes(head[8:])
            size = 12 + (second if letter == b"M" else 0)
            if len(self._incoming) < size:
                return
            data, self._incoming = self._incoming[12:size], self._incoming[size:]
            self.letters.append(letter)
            if self.chatty:
                self._packet(b"PKTB", b"")
            self._packet(b"CMP" + letter, self._command(letter, first, second, data))

    def _packet(self, start, data):
        self.send(start + len(data).to_bytes(4) + data)

    def _area(self, address):
        for base, area in ((self.EEPROM, self.eeprom), (self.BUFFER, self.buffer), (self.SAVE, self.save)):
            if address >= base:
                assert address - base < len(area), "flash memory was touched"
                return area, address - base
        return self.rom, address

    def _command(self, letter, first, second, data):
        if letter in b"mM":
            area, at = self._area(first)
            if letter == b"m":
                return bytes(area[at : at + second]).ljust(second, b"\0")
            if area is not self.rom:
                area[at : at + second] = data
            elif self.fail_writes_from is None or at < self.fail_writes_from:
                self.store_rom(at, data)
        elif letter == b"v":
            return b"SCv2"
        elif letter == b"V":
            return b"".join(number.to_bytes(size) for number, size in zip(self.firmware, (2, 2, 4), strict=True))
        elif letter == b"c":
            return self.config[first].to_bytes(4)
        elif letter == b"C":
            self.config[first] = second
            self.writeback &= first != 6
        elif letter == b"R":
            self.config, self.writeback = {5: 0, 6: 0}, False
        else:
            assert letter == b"W"
            self.writeback = True
        return b""


class FakeEverDrive(N64Cart):
    """Without a game, its menu serves the USB commands."""

    kind = "ed64"
    X7, V3, X5 = 0xED640013, 0xED640008, 0xED640014

    def __init__(self, *arguments, model=X7, **named):
        self._unlocked, self._mode, self._at = False, 0, 512
        super().__init__(*arguments, **named)
        self.model = model
        self.cable = True
        self.host_stalled = False
        """The host takes nothing, and the cart's queue towards it is full."""
        self.menu = None if self.playing else b"r"
        self.memory_size = 0x800000
        self.booted = None
        self._buffer = bytearray(512)

    def reset(self):
        super().reset()
        self._unlocked = False

    def bus_read(self, address):
        register = address - 0x1F800000
        if not self._unlocked or register >= 0x10000:
            return None
        if register == 0x14:
            return self.model
        if register == 0x04:
            self._transfer()
            return 0x1000 * self.cable | 0x400 * (not self._incoming) | 0x200 * (self._at < 512)
        assert 0x400 <= register < 0x600
        return int.from_bytes(self._buffer[register - 0x400 :][:4])

    def bus_write(self, address, word):
        register = address - 0x1F800000
        if register == 0x8004:
            self._unlocked = word == 0xAA55
        elif self._unlocked and register == 0x04:
            assert word & 0xC000 == 0xC000
            self._mode, self._at = word & 0x400, word & 0x1FF if word & 0x200 else 512
        elif self._unlocked and register != 0x8000:
            assert 0x400 <= register < 0x600 and self._at == 512 and not self._mode
            self._buffer[register - 0x400 : register - 0x3FC] = word.to_bytes(4)

    def _transfer(self):
        """Move a little at each poll, as USB is slower than the bus."""
        size = min(64, 512 - self._at)
        if self._mode:
            size = min(size, len(self._incoming))
            self._buffer[self._at : self._at + size] = self._incoming[:size]
            del self._incoming[:size]
        elif self.host_stalled:
            return
        else:
            self.send(self._buffer[self._at : self._at + size])
        self._at += size

    def receive(self, data):
        self._incoming += data
        while self.menu and len(self._incoming) >= 16:
            head = bytes(self._incoming[:16])
            letter = head[3:4] if head.startswith(b"cmd") else b""
            address, sectors, argument = (int.from_bytes(head[at : at + 4]) for at in (4, 8, 12))
            size = 16 + {b"W": 512 * sectors, b"s": 256 * argument}.get(letter, 0)
            if len(self._incoming) < size:
                return
            data, self._incoming = self._incoming[16:size], self._incoming[size:]
            if letter == b"t":
                self.send((b"cmd" + self.menu).ljust(16, b"\0"))
            elif letter in (b"W", b"c"):
                self.store_rom(address - 0x10000000, data or argument.to_bytes(4) * 128 * sectors)
            elif letter == b"R":
                self.send(self.rom[address - 0x10000000 :][: 512 * sectors])
            elif letter == b"r":
                low_memory = bytes(0x318) + self.memory_size.to_bytes(4) + bytes(0x1000)
                self.send(low_memory[address & 0xFFFFFF :][: 512 * sectors])
            elif letter == b"s":
                self.booted, self.menu = bytes(data).rstrip(b"\0").decode(), None
