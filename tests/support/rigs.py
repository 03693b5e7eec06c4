"""Every driver, paired with a peer that holds known memory."""

import random

from moonpearl.client.devices.memory import MemoryDevice
from moonpearl.rom_layouts.snes import write_checksum
from tests.support.fakes.fxpak import FakeFxpak
from tests.support.fakes.n64 import FakeEverDrive, FakeSummerCart
from tests.support.fakes.scripted import ScriptedEmulator
from tests.support.fakes.servers import FakeBridge, FakeNwa, FakeRetroArch
from tests.support.fakes.snes import CartInConsole

ALL, RAM = ("rom", "ram", "save"), ("ram",)

RIGS = {
    "fxpak": ("snes", ALL, lambda memory, _: FakeFxpak(CartInConsole(memory))),
    "sni-cart": ("snes", ALL, lambda memory, _: FakeBridge("sni", CartInConsole(memory))),
    "sni-emulator": ("snes", ALL, lambda memory, _: FakeBridge("sni", CartInConsole(memory), cart=False)),
    "qusb2snes-cart": ("snes", ALL, lambda memory, _: FakeBridge("qusb2snes", CartInConsole(memory))),
    "qusb2snes-no-rom": (
        "snes",
        ("ram", "save"),
        lambda memory, _: FakeBridge("qusb2snes", CartInConsole(memory), cart=False, flags=["NO_ROM_READ"]),
    ),
    "retroarch-snes": ("snes", ALL, lambda memory, _: FakeRetroArch(memory)),
    "retroarch-snes-no-map": ("snes", ("ram", "save"), lambda memory, _: FakeRetroArch(memory, memory_map=False)),
    "retroarch-gba": ("gba", ALL, lambda memory, _: FakeRetroArch(memory)),
    "retroarch-n64": ("n64", RAM, lambda memory, _: FakeRetroArch(memory)),
    "retroarch-n64-no-map": ("n64", RAM, lambda memory, _: FakeRetroArch(memory, memory_map=False)),
    "nwa": ("snes", ALL, lambda memory, _: FakeNwa(memory)),
    "bizhawk-snes": ("snes", ALL, lambda memory, folder: ScriptedEmulator("bizhawk", memory, folder)),
    "bizhawk-gba": ("gba", ALL, lambda memory, folder: ScriptedEmulator("bizhawk", memory, folder)),
    "bizhawk-n64": ("n64", ("rom", "ram"), lambda memory, folder: ScriptedEmulator("bizhawk", memory, folder)),
    "project64": ("n64", ("rom", "ram"), lambda memory, folder: ScriptedEmulator("project64", memory, folder)),
    "project64-nightly": (
        "n64",
        ("rom", "ram"),
        lambda memory, folder: ScriptedEmulator("project64", memory, folder, ["nightly"]),
    ),
    "sc64": ("n64", RAM, lambda memory, _: FakeSummerCart(memory)),
    "ed64": ("n64", RAM, lambda memory, _: FakeEverDrive(memory)),
}
"""By name: the console, the spaces within reach, and what makes the peer from its memory and a folder."""


def noisy_memory(console):
    noise = random.Random(console)
    memory = MemoryDevice(console, noise.randbytes(0x20000))
    for area in (memory.ram, memory.save):
        area[:0x20000] = noise.randbytes(min(len(area), 0x20000))
    memory.rom[0x7FD5], memory.rom[0x7FD8] = 0x20, 7
    write_checksum(memory.rom)
    return memory
