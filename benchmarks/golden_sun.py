"""Time Golden Sun's generation and patching in CPU time.

python benchmarks/golden_sun.py [--peer DIR]

DIR is a checkout of Karanum/gs2-randomiser2 at the engine's pin. With it and Node.js, the reference's fill is timed
too, patching uses the real engine, and the engine's writes are compared with the digests below.
"""

import argparse
import hashlib
import json
import os
import statistics
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import Cost, cost_of
from moonpearl.generator.golden_sun import GAME
from moonpearl.model.golden_sun.tables import ITEMS
from moonpearl.model.storage import encode_pearl, read_pearl
from moonpearl.model.streams import Stream
from moonpearl.patcher.engine import fetch_engine
from moonpearl.patcher.game import Job
from moonpearl.patcher.golden_sun import PATCHER
from moonpearl.patcher.golden_sun.blank import blank_image
from moonpearl.patcher.golden_sun.engine import ENGINE_FILES, parse_writes
from moonpearl.rom_layouts.golden_sun import map_code
from moonpearl.rom_layouts.golden_sun.compression import compress
from moonpearl.rom_layouts.golden_sun.tables import RETAIL_SIZE
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.pearls import pearls_of
from moonpearl.seeds.settings import load_requests

BATCH = 200
TURNS = 3
DIGESTS = {
    "patches/innate/teleport.js": "dc7ff0f1ff5d7879",
    "patches/innate/randomiser_general.js": "8d91a333c6b01f32",
    "patches/innate/trial_road.js": "5b54cf17a7204c8a",
    "patches/innate/register_back_entrances.js": "1d5065f07294c0b7",
    "patches/options/archipelago.js": "074dcf1eec86c3e5",
}
TIME_THE_PEER = """
const [peer, image, names] = process.argv.slice(1), named = JSON.parse(names);
const load = path => require(`${peer}/${path}.js`), say = console.log;
console.log = console.warn = () => {};
const places = load('randomiser/game_logic/locations'), treasures = load('randomiser/game_data/item_locations');
const {ItemRandomiser} = load('randomiser/game_logic/randomisers/item_randomiser');
// The blank image has no Trial Road chests, which we do not shuffle.
const known = place => !/^0xe5[0-9]$/.test(place.Addr);
const mark = places.markLocationMapNames;
places.markLocationMapNames = map => mark(new Proxy(map, {get: (rows, flag) => rows[flag] ?? []}));
const text = {readLinePretty: (_, line) => named[line - 607] ?? ''};
treasures.initialise(require('fs').readFileSync(image), text, {isIdEquipment: () => false});
const settings = {'item-shuffle': 3, 'ship': 0}, times = [];
for (let seed = 1; seed <= 12; ++seed) {
    const start = process.cpuUsage(), slots = treasures.clone(), logic = places.clone();
    logic[0] = logic[0].filter(known);
    treasures.prepItemLocations(slots, settings);
    const randomiser = new ItemRandomiser(load('modules/mersenne')(seed), logic, settings);
    randomiser.shuffleItems(slots);
    randomiser.getSpheres();
    const used = process.cpuUsage(start);
    times.push((used.user + used.system) / 1e6);
}
say(JSON.stringify(times));
"""


def in_a_process(*arguments: str | Path) -> Cost:
    return cost_of([sys.executable, *arguments])


def peer_seconds(peer: Path, folder: Path) -> float:
    (image := folder / "blank.gba").write_bytes(blank_image())
    names = json.dumps({item.held_as or item.code: name for name, item in ITEMS.items()})
    command = ["node", "-e", TIME_THE_PEER, str(peer), str(image), names]
    return float(
        statistics.median(json.loads(subprocess.run(command, cwd=peer, capture_output=True, check=True).stdout))
    )


def time_generation(folder: Path, peer: Path | None) -> None:
    """We and the peer take turns, because a busy machine stretches CPU time too."""
    batch = ["--game", "golden_sun", "--set", "item_shuffle=all_items", "--count", str(BATCH), "--jobs", "1"]
    for turn in range(TURNS):
        seconds, peak = in_a_process("-m", "moonpearl", "generate", *batch, "--seed", "1", "--out", folder / str(turn))
        print(
            f"generate --count {BATCH}, All Items: {seconds / BATCH * 1000:.1f} ms a seed with its files, {peak:.0f} MB"
        )
        if peer:
            theirs = peer_seconds(peer, folder)
            print(
                f"  the reference's fill and spheres: {theirs * 1000:.0f} ms, {theirs * BATCH / seconds:.1f} times ours"
            )


def check_digests(peer: Path) -> None:
    sources = fetch_engine(ENGINE_FILES, [peer])
    for name, expected in DIGESTS.items():
        writes = [write for write in parse_writes(sources[name]) if write.file is None]
        written = {offset: byte for write in writes for offset, byte in enumerate(write.data, write.offset)}
        digest = hashlib.sha256(b"".join(struct.pack("<IB", *pair) for pair in sorted(written.items()))).hexdigest()
        print(f"{name}: {len(writes)} statements, {len(written)} bytes, digest {digest[:16]}")
        if digest[:16] != expected:
            sys.exit(f"The digest should be {expected}.")


def stand_in_rom() -> bytes:
    """The blank image, with 32 KiB in every map's program so that there is as much to repack as there can be."""
    image, stream = bytearray(blank_image()[:RETAIL_SIZE]), Stream("map code")
    words = [stream.bytes(2) for _ in range(400)]
    packed = compress(b"".join(words[stream.below(stream.between(1, len(words)))] for _ in range(0x4000)))
    map_code.write_files(image, 0xC00000, dict.fromkeys(map_code.FILES, packed))
    return bytes(image)


def patch(pearl: Path, rom: Path, peer: Path) -> None:
    data = rom.read_bytes()
    PATCHER.sources[0].matches(data)
    rom.with_name("patched.gba").write_bytes(PATCHER.build(Job(read_pearl(pearl), [data], engine=[peer])))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=lambda text: Path(text).resolve())
    parser.add_argument("--patch", type=Path, nargs=2, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.patch:
        return patch(given.patch[0], given.patch[1], given.peer)
    with tempfile.TemporaryDirectory() as name:
        folder, os.environ["MOONPEARL_HOME"] = Path(name), name
        time_generation(folder, given.peer)
        adjustments = [f"{option.name}=on" for option in GAME.options if option.name.startswith("adjust_")]
        requests = load_requests(game="golden_sun", overrides=[*adjustments, "class_psynergy=group"])
        (pearl := folder / "world.pearl").write_bytes(encode_pearl(pearls_of(generate_seed(requests, 1).seed)[0]))
        cost = in_a_process("-m", "moonpearl", "patch", pearl, "--blank", "--out", folder / "patched.gba")
        print("patch --blank, every table rolled: {:.1f} s, {:.0f} MB".format(*cost))
        if given.peer:
            (rom := folder / "stand-in.gba").write_bytes(stand_in_rom())
            cost = in_a_process(__file__, "--patch", pearl, rom, "--peer", given.peer)
            print("the real engine on a stand-in ROM, every table rolled: {:.1f} s, {:.0f} MB".format(*cost))
            check_digests(given.peer)


if __name__ == "__main__":
    main()
