"""Assembles the few 65816 routines that Moonpearl adds to the game."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

# An operand's width is that of its digits, so `$12`, `$0012` and `$000012` differ. Each digit is a dot here.
_OPCODES = {
    "AND #$....": 0x29,
    "AND $....": 0x2D,
    "BIT #$....": 0x89,
    "CMP #$....": 0xC9,
    "CPX #$....": 0xE0,
    "DEX": 0xCA,
    "INX": 0xE8,
    "JML $......": 0x5C,
    "JSL $......": 0x22,
    "LDA #$..": 0xA9,
    "LDA #$....": 0xA9,
    "LDA $..": 0xA5,
    "LDA $....": 0xAD,
    "LDA $......": 0xAF,
    "LDA $......,X": 0xBF,
    "LDX #$....": 0xA2,
    "LSR": 0x4A,
    "ORA #$....": 0x09,
    "PHA": 0x48,
    "PHP": 0x08,
    "PHX": 0xDA,
    "PLA": 0x68,
    "PLP": 0x28,
    "PLX": 0xFA,
    "REP #$..": 0xC2,
    "RTL": 0x6B,
    "RTS": 0x60,
    "SBC $....": 0xED,
    "SEC": 0x38,
    "SEP #$..": 0xE2,
    "STA $..": 0x85,
    "STA $....": 0x8D,
    "STA $......": 0x8F,
    "STA $......,X": 0x9F,
    "STZ $....": 0x9C,
}
_BRANCHES = {"BCC": 0x90, "BEQ": 0xF0, "BNE": 0xD0, "BPL": 0x10}
_DIGITS = re.compile(r"(?<=\$)[0-9A-F]+")
NOP = b"\xea"


class Hook(NamedTuple):
    """Replaces `size` bytes of the game's code with a jump to a routine, which must do their work too."""

    address: int
    source: str
    jump: Literal["JSL", "JML"] = "JSL"
    size: int = 4


def assemble(source: str) -> bytes:
    """A line is an instruction or a `label:`, and a semicolon starts a comment. The code may stand anywhere."""
    code = bytearray()
    labels: dict[str, int] = {}
    branches: dict[int, str] = {}
    for line in filter(None, (line.partition(";")[0].strip() for line in source.splitlines())):
        name, _, operand = line.partition(" ")
        if line.endswith(":"):
            labels[line.removesuffix(":")] = len(code)
        elif name in _BRANCHES:
            code += bytes([_BRANCHES[name], 0])
            branches[len(code)] = operand
        else:
            code.append(_OPCODES[_DIGITS.sub(lambda digits: "." * len(digits[0]), line)])
            code += bytes.fromhex("".join(_DIGITS.findall(line)))[::-1]
    for end, label in branches.items():
        code[end - 1 : end] = (labels[label] - end).to_bytes(1, "little", signed=True)
    return bytes(code)


def link(hooks: Iterable[Hook], origin: int) -> dict[int, bytes]:
    """Return, by bus address, each jump and each routine. The routines follow one another from `origin`."""
    changes = {}
    for hook in hooks:
        changes[hook.address] = assemble(f"{hook.jump} ${origin:06X}").ljust(hook.size, NOP)
        changes[origin] = assemble(hook.source)
        origin += len(changes[origin])
    return changes
