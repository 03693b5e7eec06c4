"""Assembles GBA sources with Debian's binutils. Run as a module, it rewrites Golden Sun's shipped routines."""

import subprocess
import tempfile
from pathlib import Path

from tests.support.mips import hex_text
from tests.support.needs import ROOT, program

HOOKS = ROOT / "rom_layouts" / "golden_sun" / "hooks.s"


def assemble(source):
    with tempfile.TemporaryDirectory() as folder:
        built, raw = Path(folder, "built.o"), Path(folder, "raw.bin")
        subprocess.run([program("arm-none-eabi-as"), "-mcpu=arm7tdmi", "-o", built, source], check=True)
        subprocess.run([program("arm-none-eabi-objcopy"), "-Obinary", built, raw], check=True)
        return raw.read_bytes()


if __name__ == "__main__":
    HOOKS.with_suffix(".hex").write_text(hex_text(assemble(HOOKS)), newline="\n")
