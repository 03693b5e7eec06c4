"""Assembles MIPS sources with Debian's binutils. Run as a module, it rewrites the routine's shipped bytes."""

import subprocess
import tempfile
from pathlib import Path

from moonpearl.rom_layouts.n64_agent import CARTS
from tests.support.needs import ROOT, program

AGENT = ROOT / "rom_layouts" / "n64_agent"
OOT_GOAL = ROOT / "rom_layouts" / "oot" / "goal.s"


def assemble(source, **symbols):
    """Return the bytes of a source that needs no linking."""
    defines = [f"--defsym={name}={value}" for name, value in symbols.items()]
    with tempfile.TemporaryDirectory() as folder:
        built, raw = Path(folder, "built.o"), Path(folder, "raw.bin")
        flags = ["-EB", "-march=vr4300", "-mabi=32", "--fatal-warnings"]
        subprocess.run([program("mips-linux-gnu-as"), *flags, *defines, "-o", built, source], check=True)
        subprocess.run([program("mips-linux-gnu-objcopy"), "-Obinary", "-j.text", built, raw], check=True)
        return raw.read_bytes()


def agent_text(cart):
    return hex_text(assemble(AGENT / "agent.s", ED64=int(cart == "ed64")))


def hex_text(code):
    code = code.rstrip(b"\0")
    code += bytes(-len(code) % 4)
    return "".join(code[start : start + 32].hex(" ", 4) + "\n" for start in range(0, len(code), 32))


if __name__ == "__main__":
    for cart in CARTS:
        (AGENT / f"{cart}.hex").write_text(agent_text(cart), newline="\n")
    OOT_GOAL.with_suffix(".hex").write_text(hex_text(assemble(OOT_GOAL)), newline="\n")
