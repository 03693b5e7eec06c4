"""Input past each limit, and the costliest input that we know just within it. benchmarks/limits.py times them."""

import base64
import bz2
import json
import os
import struct
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import msgspec
from nacl.secret import SecretBox

from moonpearl.model.files import MIB
from moonpearl.model.storage import SealedSeed
from moonpearl.model.version import VERSION
from moonpearl.model.zips import zipped

PEARL = Path(__file__).parents[1] / "samples" / "alttp-tables-1.pearl"
CPU_SECONDS = 60
"""Far above what any case takes, so that only a runaway meets it."""

_CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (int(sys.argv[1]),) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (int(sys.argv[2]),) * 2)
from moonpearl.cli import main
main(sys.argv[3:])
"""


class Case(NamedTuple):
    command: str
    """FILE stands for the input's path, and TEXT for the input itself."""
    content: Callable[[], bytes | str] | int
    """A number gives that many zero bytes."""
    words: str
    """From the refusal."""
    mebibytes: int = 256
    """The cap on the address space."""


def prepare(name, folder):
    case = CASES[name]
    content = case.content() if callable(case.content) else b""
    with (folder / "FILE").open("wb") as file:
        file.write(content.encode() if isinstance(content, str) else content)
        if isinstance(case.content, int):
            file.truncate(case.content)
    (folder / "KEY").write_text(bytes(32).hex())


def start(name, folder):
    """Begin a prepared case's command, under its caps."""
    case = CASES[name]
    text = (folder / "FILE").read_text() if "TEXT" in case.command else ""
    words = [{"TEXT": text, "PEARL": PEARL}.get(word, word) for word in case.command.split()]
    command = [sys.executable, "-c", _CAPPED, str(case.mebibytes * MIB), str(CPU_SECONDS), *words]
    env = os.environ | {"MOONPEARL_HOME": str(folder / "home"), "PYTHONDONTWRITEBYTECODE": ""}
    quiet = subprocess.DEVNULL
    return subprocess.Popen(command, cwd=folder, env=env, stdin=quiet, stdout=quiet, stderr=subprocess.PIPE, text=True)


def bzip2_of_zeros():
    """Return 1 KB that unpack to 1.1 GB. All blocks are alike, so one is repeated, at a cost of a wrong checksum."""
    packed = bz2.compress(bytes(40 * MIB))
    bits = "".join(f"{byte:08b}" for byte in packed[4:])
    block = bits[: bits.rindex(f"{0x177245385090:048b}")] * 32
    return packed[:4] + int(block, 2).to_bytes(len(block) // 8)


def lying_zip(name, packed, method, size):
    """Return a zip whose one member has these packed bytes, and claims this size."""
    archive = bytearray(zipped({name: packed}))
    for header in 8, archive.rindex(b"PK\1\2") + 10:
        struct.pack_into("<H", archive, header, method)
        struct.pack_into("<I", archive, header + 14, size)
    return bytes(archive)


def deflated_zeros(mebibytes):
    packer = zlib.compressobj(wbits=-15)
    return (packer.compress(bytes(MIB)) + packer.flush(zlib.Z_FULL_FLUSH)) * mebibytes + packer.flush()


def crowded_zip(members):
    archive = zipped({"a": b""})
    first, end = archive.rindex(b"PK\1\2"), archive.rindex(b"PK\5\6")
    listing = archive[first:end] * members
    return archive[:first] + listing + archive[end : end + 12] + struct.pack("<2IH", len(listing), first, 0)


def sealed(archive):
    return msgspec.json.encode(SealedSeed(1, "Race", "0" * 64, bytes(SecretBox(bytes(32)).encrypt(archive))))


def permalink(packed):
    return f"mp{VERSION}-{base64.urlsafe_b64encode(zlib.compress(packed)).decode().rstrip('=')}"


def linked(settings, worlds=1):
    return permalink(msgspec.msgpack.encode([b"\1", "Seed", [[None, "alttp", b"", settings, False]] * worlds]))


def seed(worlds=1, rolls="{}", hints="[]"):
    world = '{"slot": %d, "name": "P%d", "game": "alttp", "settings": {}, "rolls": %s, "hints": %s}'
    listed = ",".join(world % (slot, slot, rolls, hints) for slot in range(1, worlds + 1))
    return f'{{"format": 1, "id": "Seed", "worlds": [{listed}]}}'


def doubling(levels):
    return "k0: &k0 [x, x]\n" + "".join(f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}]\n" for n in range(levels))


def misspelt_plando():
    return json.dumps({"plando_items": {f"Some Long Location Name {n}" * 3: "Bow" for n in range(4990)}})


def grid_table(side):
    """Every draw reads two others, so that no order of summing keeps the cases few."""
    lines = ["c0_0: 0..3"]
    for row, column in ((row, column) for row in range(side) for column in range(side) if row or column):
        above, left = f"c{max(row - 1, 0)}_{column - (not row)}", f"c{row - (not column)}_{max(column - 1, 0)}"
        lines.append(f"c{row}_{column}: {{when: {{{above}: 1}}, then: 0..3, else: {{follow: {left}}}}}")
    return "\n".join(lines)


def long_conditions():
    """Each of many cases is tested against many ranges."""
    ranges = ", ".join(f"{-n - 1}..{-n - 1}" for n in range(9000))
    return f"a: 1..90000\nb: {{when: {{a: [{ranges}]}}, then: 1, else: 2}}\nc: {{}}"


def nested_follows():
    """Each of many cases is blended at every level."""
    return f"a: 1..45000\nb: {'{follow: a, chance: 1/3, else: ' * 35}1{'}' * 35}\nc: {{}}"


def many_checks():
    """Each range might be empty, and to rule that out takes a sum over a large draw."""
    lines = ["a: 1..45000", "b: {when: {a: 1}, then: 1, else: 2}", "c: {follow: b}"]
    return "\n".join([*lines, *(f"k{n}: {{range: [b, c]}}" for n in range(900))])


GENERATE = "generate FILE --game oot --out out"
PATCH = "patch PEARL FILE --out out"
UNSEAL = "unseal FILE --key KEY --out out"
REBUILD = "generate --permalink TEXT --out out"

CASES = {
    "settings past 1 MiB": Case(GENERATE, MIB + 1, "1 MiB"),
    "settings without end": Case("generate /dev/zero --out out", 0, "1 MiB"),
    "settings past 10,000 nodes": Case(GENERATE, lambda: f"a: [{'x,' * 500_000}]", "10,000 nodes"),
    "settings of doubling aliases": Case(GENERATE, lambda: doubling(60), "10,000 nodes"),
    "settings nested 500,000 deep": Case(GENERATE, lambda: "[" * 500_000, "40 levels"),
    "settings of 4,990 mistakes": Case(GENERATE, misspelt_plando, "4990 mistakes"),
    "settings of one long word": Case(GENERATE, lambda: f"bridge: a{' ' * (MIB - 20)}a", "cannot be"),
    "256 players": Case("generate --game oot --players 256 --out out", 0, "255"),
    "a billion players": Case("generate --game oot --players 1000000000 --out out", 0, "255"),
    "256 settings files": Case(f"generate {'FILE ' * 256} --out out", 0, "255"),
    "a billion seeds": Case("generate --game oot --count 1000000000 --out out", 0, "1,000,000"),
    "a billion rolls": Case("roll ootmm --count 1000000000", 0, "1,000,000"),
    "table of a vast range": Case("roll FILE", lambda: f"a: 1..{10**17}", "200,000 cases"),
    "table of 1,001 keys": Case("roll FILE", lambda: "".join(f"k{n}: 1\n" for n in range(1001)), "1,000 keys"),
    "table of long conditions": Case("roll FILE", long_conditions, "too large"),
    "table of nested follows": Case("roll FILE", nested_follows, "too large"),
    "table of many costly checks": Case("roll FILE", many_checks, "too large"),
    "table too tangled to solve": Case("odds FILE c19_19", lambda: grid_table(20), "too large", 512),
    "settings string of 500 MiB": Case(
        "roll ootmm --keep FILE", lambda: b"v2." + base64.urlsafe_b64encode(deflated_zeros(500)), "1 MiB"
    ),
    "ROM past 128 MiB": Case(PATCH, 128 * MIB + 1, "128 MiB"),
    "ROM of 128 MiB": Case("inspect FILE", 128 * MIB, "not a ROM", 512),
    "ROM without end": Case("inspect /dev/zero", 0, "128 MiB", 512),
    "zip member past 128 MiB": Case(
        PATCH, lambda: lying_zip("rom", deflated_zeros(129), zipfile.ZIP_DEFLATED, 129 * MIB), "128 MiB"
    ),
    "zip that hides 1 GB in deflate": Case(
        PATCH, lambda: lying_zip("rom", deflated_zeros(1000), zipfile.ZIP_DEFLATED, 99), "Cannot unpack"
    ),
    "zip that hides 1 GB in bzip2": Case(
        PATCH, lambda: lying_zip("rom", bzip2_of_zeros(), zipfile.ZIP_BZIP2, 99), "Cannot unpack"
    ),
    "zip of a million members": Case(PATCH, lambda: crowded_zip(10**6), "10,000 files", 384),
    "sprite past 1 MiB": Case("patch PEARL --blank --sprite FILE --out out", MIB + 1, "1 MiB"),
    ".pearl past its limit": Case("patch FILE --blank --out out", 256 * MIB + 1, "MiB, the limit"),
    "seed past 256 MiB": Case("verify FILE", 256 * MIB + 1, "256 MiB"),
    "seed to host past 256 MiB": Case("host FILE --port 0", 256 * MIB + 1, "256 MiB"),
    "seed of 256 worlds": Case("verify FILE", lambda: seed(256), "255"),
    "seed of 200,000 worlds": Case("verify FILE", lambda: seed(200_000), "255"),
    "seed of 10 million empty maps": Case("verify FILE", lambda: seed(rolls=f'{{"a": [{"{}," * 10**7}0]}}'), "values"),
    "seed nested a million deep": Case("verify FILE", lambda: seed(rolls='{"a":' * 10**6), "damaged"),
    "sealed seed past 256 MiB": Case(UNSEAL, 256 * MIB + 1, "256 MiB"),
    "sealed member past 256 MiB": Case(
        UNSEAL, lambda: sealed(lying_zip("seed.json", deflated_zeros(257), zipfile.ZIP_DEFLATED, 257 * MIB)), "256 MiB"
    ),
    "sealed member that hides 1 GB": Case(
        UNSEAL, lambda: sealed(lying_zip("seed.json", deflated_zeros(1000), zipfile.ZIP_DEFLATED, 99)), "Cannot unpack"
    ),
    "permalink of 256 worlds": Case(REBUILD, lambda: linked({}, 256), "damaged"),
    "permalink of 16 million empty maps": Case(REBUILD, lambda: linked({"a": [{}] * 16_000_000}), "1 MiB"),
}
