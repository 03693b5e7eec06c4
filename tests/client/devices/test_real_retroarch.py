"""The driver against real RetroArch and real cores, running cartridges of our own."""

import random
from pathlib import Path

import pytest

from moonpearl.client.devices import nmi_stub
from moonpearl.client.devices.device import OutOfReach
from tests.support import mips, snes_cartridge
from tests.support.devices import linked, ram, rom, save, until_holds
from tests.support.retroarch import retroarch
from tests.support.snes_cartridge import AFTER, BEFORE, RUN_STUB, STUB

BSNES = "bsnes_mercury_performance"


def noisy_cartridge(size, header_at, mode):
    image = bytearray(random.Random(1).randbytes(size))
    bank_at = header_at - 0x7FC0
    image[bank_at : bank_at + 0x8000] = snes_cartridge.cartridge()[:0x8000]
    image[header_at + 0x15] = mode
    image[header_at + 0x17] = (size // 1024 - 1).bit_length()
    if size > 0x400000:
        image[0x8000:0x10000] = image[bank_at : bank_at + 0x8000]
    return bytes(image)


@pytest.mark.parametrize(
    ("core", "size", "header_at", "mode"),
    [
        (BSNES, 0x400000, 0x7FC0, 0x30),
        (BSNES, 0x200000, 0xFFC0, 0x21),
        (BSNES, 0x600000, 0x40FFC0, 0x35),
        ("snes9x", 0x200000, 0x7FC0, 0x20),
    ],
    ids=["LoROM", "HiROM", "ExHiROM", "snes9x"],
)
async def test_snes_offsets_are_those_of_the_rom_and_save_files(tmp_path, core, size, header_at, mode):
    image, battery = noisy_cartridge(size, header_at, mode), random.Random(2).randbytes(0x8000)
    (tmp_path / "game, with a comma.sfc").write_bytes(image)
    with retroarch(core, tmp_path / "game, with a comma.sfc", save=battery) as emulator:
        async with linked(emulator.uri) as link:
            assert link.console == "snes"
            for offset in (0, 0x7F00, 0x1FF00, size // 2 - 0x100, min(size, 0x400000) - 0x200):
                assert await link.read([(rom(offset), 0x200)]) == [image[offset : offset + 0x200]]
            assert await link.read([(save(0x3F00), 0x4100)]) == [battery[0x3F00:]]
            for unreachable in (save(0x8000), rom(0x400000)):
                with pytest.raises(OutOfReach):
                    await link.read([(unreachable, 1)])

            # Far longer than the datagram at which RetroArch starts to zero memory.
            data = random.Random(3).randbytes(3000)
            await link.write([(ram(0x10000 + len(data)), b"kept")])
            await link.write([(ram(0x10000), data), (save(0x5FFF), b"ab")])
            assert await link.read([(ram(0x10000), 3004), (save(0x5FFE), 4)]) == [
                data + b"kept",
                battery[0x5FFE:0x5FFF] + b"ab" + battery[0x6001:0x6002],
            ]


async def test_n64_words_come_in_the_consoles_order(tmp_path):
    (tmp_path / "order.z64").write_bytes(mips.assemble(Path(__file__).parents[2] / "support" / "cartridges" / "n64.s"))
    with retroarch("parallel_n64", tmp_path / "order.z64") as emulator:
        async with linked(emulator.uri) as link:
            assert link.console == "n64"
            await until_holds(link, ram(0x700000), bytes.fromhex("11223344"))
            assert await link.read([(ram(0x700001), 2)]) == [bytes.fromhex("2233")]
            await link.write([(ram(0x700004), bytes.fromhex("AA000000")), (ram(0x700005), bytes.fromhex("BBCCFF"))])
            await until_holds(link, ram(0x700008), bytes.fromhex("AABBCD00"))


async def test_nmi_stub_on_an_emulated_65816(tmp_path):
    async def run(code):
        await link.write(
            [(ram(BEFORE), b"\1" * 12), (ram(AFTER), b"\2" * 12), (ram(STUB), code), (ram(RUN_STUB), b"\1")]
        )
        await until_holds(link, ram(RUN_STUB), b"\0")
        before, after = await link.read([(ram(BEFORE), 12), (ram(AFTER), 12)])
        assert before.startswith(bytes.fromhex("3412 7856 BC9A"))
        assert after == before

    def moved(code):
        """Only an FXPak has memory at $2C00, so to see the verdict, aim the last two stores at the stub's copy."""
        return code.replace(bytes.fromhex("8F012C00 A900 8F002C00"), bytes.fromhex("8F011C00 A900 8F001C00"))

    (tmp_path / "stub.sfc").write_bytes(snes_cartridge.cartridge())
    with retroarch(BSNES, tmp_path / "stub.sfc") as emulator:
        async with linked(emulator.uri) as link:
            await until_holds(link, ram(0x10), b"\7")
            guard, target = ram(0x3000), ram(0xFFF0)
            longest = bytes(range(1, nmi_stub.MOST_STORES + 1))
            await link.write([(guard, b"abc"), (target, bytes(len(longest)))])

            for wrong in (b"Xbc", b"aXc", b"abX"):
                refused = nmi_stub.assemble([(guard, wrong)], [(target, b"\xee" * 60)])
                await run(refused)
                await run(moved(refused))
                assert await link.read([(ram(STUB), 2), (target, 60)]) == [bytes([0, nmi_stub.REFUSED]), bytes(60)]

            await run(nmi_stub.assemble([(guard, b"abc")], [(target, b"yes")]))
            assert await link.read([(target, 4)]) == [b"yes\0"]
            await run(moved(nmi_stub.assemble([], [(target, longest)])))
            assert await link.read([(ram(STUB), 2), (target, len(longest))]) == [bytes([0, nmi_stub.STORED]), longest]
