"""Compare what the Golden Sun patcher writes with what the reference's own code writes, on one made-up ROM.

python -m benchmarks.golden_sun_writes DIR

DIR is a checkout of Karanum/gs2-randomiser2 at the engine's pin. It needs Node.js. Where both sides draw at random, the
comparison is of the fields that each changes.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from unicorn import UC_ARCH_ARM, UC_HOOK_CODE, UC_MODE_THUMB, Uc, arm_const

from benchmarks.golden_sun import stand_in_rom
from moonpearl.model.golden_sun.tables import ITEMS
from moonpearl.patcher.game import Job
from moonpearl.patcher.golden_sun import PATCHER, story
from moonpearl.rom_layouts.golden_sun import hooks, map_code, tables
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.pearls import pearls_of
from moonpearl.seeds.settings import load_requests

RUN_THE_PEER = """
const [peer, folder] = process.argv.slice(1), fs = require('fs');
const load = path => require(`${peer}/randomiser/${path}.js`), data = name => load(`game_data/${name}`);
const given = JSON.parse(fs.readFileSync(`${folder}/given.json`)), general = load('patches/innate/randomiser_general');
const rom = general.changeRomSize(fs.readFileSync(`${folder}/rom`)), textutil = load('game_logic/textutil');
for (const name of ['teleport', 'randomiser_general', 'trial_road', 'register_back_entrances'])
    load(`patches/innate/${name}`).apply(rom);
textutil.initialise(rom);
const text = textutil.clone(), own = {}, prng = require(`${peer}/modules/mersenne.js`)(1), maps = {};
for (const name of ['abilities', 'djinn', 'summons', 'items', 'characters', 'enemies', 'elem_tables']) {
    data(name).initialise(rom, textutil);
    own[name] = data(name).clone();
}
for (const [file, code] of Object.entries(given.maps)) maps[file] = [false, [...Buffer.from(code, 'hex')]];
const icons = new (load('game_logic/icons').IconManager)(), settings = {'qol-hints': +given.hints, 'avoid-patch': 0};
general.applyToMapCode(maps);
for (const name of ['gabomba_puzzle', 'fast_forging', 'tutorial_npcs', 'endgame_shortcuts'])
    load(`patches/innate/${name}`).apply(maps, text, settings);
load('patches/options/archipelago').apply(rom, text, icons);
if (given.skip_cutscenes) load('patches/options/cutscene_skip').apply(maps, text);
if (given.ship == 'door_unlocked') load('patches/innate/fix_lemurian_ship').applyEntranceFix(maps);
if (given.character_shuffle) load('patches/options/add_character_items').apply(rom, maps, settings, text, icons);
if (given.encounter_rate == 'half') load('patches/mini_patches').applyHalvedRatePatch(rom);
given.djinn.forEach(({index, element}, place) => Object.assign(own.djinn[place], {id: index, element}));
load('patches/innate/fix_char').apply(maps, own.djinn);
data('enemies').scaleBattleRewards(own.enemies, given.coin_boost, given.experience_boost);
data('characters').adjustStartingLevels(own.characters, given.starting_level, false, [], {});
if (given.shuffle_summon_costs) {
    data('summons').randomiseCost(own.summons, own.abilities, prng);
    data('elem_tables').shuffleResistances(own.elem_tables, prng);
    data('characters').shuffleStats(own.characters, prng);
    data('characters').shuffleElements(own.characters, prng, true);
    for (const name of ['randomiseCompatibility', 'shuffleWeaponEffects', 'shuffleArmourEffects'])
        data('items')[name](own.items, prng);
}
for (const name in own) data(name).writeToRom(own[name], rom, text);
icons.writeToRom(rom);
fs.writeFileSync(`${folder}/patched`, rom);
const hex = ([file, [, code]]) => [file, Buffer.from(Array.from(code, byte => byte ?? 0)).toString('hex')];
fs.writeFileSync(`${folder}/maps.json`, JSON.stringify(Object.fromEntries(Object.entries(maps).map(hex))));
"""
OPTIONS = "skip_cutscenes=on character_shuffle=on djinn_shuffle=on encounter_rate=half starting_level=17"
SHUFFLES = (
    "summon_costs enemy_weaknesses character_stats character_elements equipment_wearers weapon_effects armour_effects"
)
CASES = {
    "default settings": [],
    "every option": [*OPTIONS.split(), "experience_boost=4", "coin_boost=3", "ship=door_unlocked"],
    "characters with no hints": ["character_shuffle=on", "hints=off"],
    "every shuffle": [f"shuffle_{name}=on" for name in SHUFFLES.split()],
}
TABLES = (tables.ITEMS, tables.ENEMIES, tables.CHARACTERS, tables.SUMMONS, tables.ENEMY_ELEMENTS, tables.ABILITIES)
SPANS = {
    "Djinn": (tables.DJINN_MAP.offset, tables.DJINN_MAP.size),
    "encounters": (0xCA0B8, 1),
    "icons": (0xFFAA00, 0x1600),
    "icon pointers": (0x3D4DC, 0x600),
    "engine": (hooks.MAP_LOAD_POINTER.offset + 4, tables.PATCHED_SIZE),
}


def run_peer(peer: Path, rom: bytes, world) -> tuple[bytes, dict[str, str]]:
    mended = bytearray(rom)
    map_code.edit_files(mended, [edit for edit in story.map_edits(world) if edit.as_stored])
    maps = {file: map_code.read_file(mended, file).hex() for file in map_code.FILES}
    djinn = [entry for element in story.djinn_map(world) for entry in element]
    with tempfile.TemporaryDirectory() as name:
        Path(name, "rom").write_bytes(rom)
        Path(name, "given.json").write_text(json.dumps(world.settings | {"maps": maps, "djinn": djinn}))
        subprocess.run(["node", "-e", RUN_THE_PEER, peer, name], check=True, cwd=name)
        return Path(name, "patched").read_bytes(), json.loads(Path(name, "maps.json").read_text())


def changed_columns(table, rom: bytes, image: bytes) -> set[int]:
    """Return the offsets within a row at which any row differs. A number's high byte counts with its low one."""
    row = table.layout.subcon.sizeof()
    return {at % row & ~1 for at in range(table.size) if rom[table.offset + at] != image[table.offset + at]}


def compare(peer: Path, rom: bytes, settings: list[str]) -> list[str]:
    pearl = pearls_of(generate_seed(load_requests(game="golden_sun", overrides=settings), 1).seed)[0]
    ours = PATCHER.build(Job(pearl, [rom], engine=[peer]))
    theirs, maps = run_peer(peer, rom, pearl.world)
    differences = [
        f"map code {file}" for file in map_code.FILES if map_code.read_file(ours, file).hex() != maps[str(file)]
    ]
    if pearl.world.settings["shuffle_summon_costs"]:
        return differences + [
            t.name for t in TABLES if changed_columns(t, rom, ours) != changed_columns(t, rom, theirs)
        ]
    spans = SPANS | {table.name: (table.offset, table.size) for table in TABLES}
    differences += [name for name, (at, size) in spans.items() if ours[at : at + size] != theirs[at : at + size]]
    if pearl.world.settings["skip_cutscenes"]:
        listed = re.search(r"cutsceneSkipFlags = \[(.*?)\]", (peer / "randomiser/randomiser.js").read_text(), re.DOTALL)
        if {int(flag, 16) for flag in listed[1].split(",")} | {0x985, 0} != set(tables.START_FLAGS.read(ours)):
            differences.append("start flags")
    return differences


def run_new_party(peer: Path, rom: bytes) -> bool:
    """Run the real engine's start of a party and our routine after it, and note what reaches the game's functions."""
    requests = load_requests(game="golden_sun", overrides=["starting_items=Reveal,Black Crystal"])
    image = PATCHER.build(Job(pearls_of(generate_seed(requests, 1).seed)[0], [rom], engine=[peer]))
    cpu, calls = Uc(UC_ARCH_ARM, UC_MODE_THUMB), []
    cpu.mem_map(0x02000000, 0x40000)
    cpu.mem_map(tables.BUS, 0x2000000)
    cpu.mem_write(tables.BUS, image)

    def stub(cpu, address, size, _):
        """The game's own functions return at once. The first is entered with a return address on the stack."""
        calls.append((address, cpu.reg_read(arm_const.UC_ARM_REG_R0), cpu.reg_read(arm_const.UC_ARM_REG_R1)))
        cpu.reg_write(
            arm_const.UC_ARM_REG_PC, 0x09000807 if address == 0x080AE0FA else cpu.reg_read(arm_const.UC_ARM_REG_LR)
        )
        if address == 0x080AE0FA:
            cpu.reg_write(arm_const.UC_ARM_REG_SP, cpu.reg_read(arm_const.UC_ARM_REG_SP) + 4)

    cpu.hook_add(UC_HOOK_CODE, stub, begin=tables.BUS, end=0x08F00000)
    cpu.reg_write(arm_const.UC_ARM_REG_SP, 0x02030000)
    cpu.emu_start(0x09000801, 0x080ADF4A, count=100_000)
    given = [(first, second) for _, first, second in calls[-2:]]
    is_balanced = cpu.reg_read(arm_const.UC_ARM_REG_SP) == 0x02030000
    return is_balanced and given == [(4, ITEMS["Reveal"].code & 0xFF), (ITEMS["Black Crystal"].code, 4)]


def main() -> None:
    peer, rom = Path(sys.argv[1]).resolve(), stand_in_rom()
    verdicts = {name: compare(peer, rom, settings) for name, settings in CASES.items()}
    verdicts["starting items through the real engine"] = [] if run_new_party(peer, rom) else ["what Felix is given"]
    for name, differences in verdicts.items():
        print(f"{name}: {'differs in ' + ', '.join(differences) if differences else 'the same'}")
    sys.exit(any(verdicts.values()))


if __name__ == "__main__":
    main()
