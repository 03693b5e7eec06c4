"""Our bytes against those recorded from the reference generator."""

import json

import pytest

from moonpearl.model.alttp import CATALOG
from moonpearl.model.identity import rom_name
from moonpearl.model.seed import Pearl, Placement, Player, World
from moonpearl.patcher.alttp import PATCHER
from moonpearl.patcher.alttp.image import world_writes
from moonpearl.patcher.game import Job
from moonpearl.patcher.options import resolve_options
from moonpearl.rom_layouts.alttp import entrances, items, switches, text
from tests.support.needs import oracle

FOLDER = oracle("alttp")
TABLES = json.loads((FOLDER / "tables.json").read_bytes())
VECTORS = json.loads((FOLDER / "text.json").read_bytes())
CASES = {path.stem: json.loads(path.read_bytes()) for path in sorted((FOLDER / "writes").glob("*.json"))}
PLAYERS = [
    pytest.param(case, player, id=f"{name}-{player['player']}")
    for name, case in CASES.items()
    for player in case["players"]
]
GOALS = {"crystals": "fast_ganon", "dungeons": "all_dungeons", "triforcehunt": "triforce_hunt"}
ROLLS = ("medallions", "shops", "take_any", "start_inventory", "triforce_pieces_required", "alt_bow_location")


def pearl_of(case, player):
    theirs, slot = case["settings"], player["player"]
    shuffled = theirs["entrances"] != "vanilla"
    settings = {
        "world": "retro" if theirs["retro"] else theirs["mode"],
        "entrances": theirs["entrances"] if shuffled else "none",
        "goal": GOALS.get(theirs["goal"], theirs["goal"]),
        "tower_crystals": theirs["crystals_gt"],
        "ganon_crystals": theirs["crystals_ganon"],
        "dungeon_items": "full" if theirs["keysanity"] else "standard",
        "swords": "randomized" if theirs["swords"] == "random" else theirs["swords"],
        "item_pool": theirs["item_pool"],
        "item_functionality": theirs["item_functionality"],
    }
    world = World(
        slot,
        player["name"],
        "alttp",
        settings,
        placements={location: Placement(*placed) for location, placed in player["placements"].items()}
        | {location: Placement(prize, slot) for location, prize in player["prizes"].items()},
        entrances=player["entrances"]["doors"] if shuffled else {},
        exits=player["entrances"]["exits"] if shuffled else {},
        rolls={name: player[name] for name in ROLLS},
    )
    return Pearl(
        seed_id="oracle", world=world, players=[Player(p["player"], p["name"], "alttp") for p in case["players"]]
    )


def by_offset(runs):
    return {int(start, 16) + i: value for start, run in runs.items() for i, value in enumerate(bytes.fromhex(run))}


def span(table, value):
    return range(table.offset, table.offset + len(table.layout.build(value)))


@pytest.mark.parametrize(("case", "player"), PLAYERS)
def test_recorded_writes(case, player):
    pearl = pearl_of(case, player)
    image = PATCHER.build(Job(pearl, options=resolve_options(PATCHER.options, {})))
    writes = world_writes(pearl)
    ours = {offset for table, value in writes.items() for offset in span(table, value)}
    recorded = set()
    for group, runs in player["writes"].items():
        expected = by_offset(runs)
        recorded |= expected.keys()
        assert not expected.keys() - ours, group
        if group == "rom_name":
            # The name tells a client which randomizer made the ROM, so only its place and size are the same.
            expected = dict(zip(sorted(expected), rom_name("oracle", player["player"]), strict=True))
        if group not in player["rng_groups"] + player["reference_bugs"]:
            assert {hex(at): image[at] for at in expected} == {hex(at): byte for at, byte in expected.items()}, group

    # The recording leaves out two tables, and bytes for which the reference relies on the engine's default.
    unrecorded = {at for table in (switches.RANDOM_NUMBERS, switches.ICONS) for at in span(table, writes[table])}
    defaults = {location.owner.offset: 0 for location in items.LOCATIONS.values()}
    defaults |= {0x180022: 1, 0x180023: 2, 0x18004C: 0}
    assert not [hex(at) for at in ours - recorded - unrecorded if defaults.get(at) != image[at]]


@pytest.mark.parametrize(("case", "player"), PLAYERS)
def test_recorded_bytes_decode_to_the_recorded_world(case, player):
    pearl = pearl_of(case, player)
    image = PATCHER.blank(Job(pearl))
    for runs in player["writes"].values():
        for offset, value in by_offset(runs).items():
            image[offset] = value
    switches.ROM_NAME.write(image, rom_name("oracle", player["player"]))
    found = PATCHER.inspect(bytes(image), ())

    def rooms(doors):
        return {door: TABLES["interiors"].get(name, {}).get("entrance_id", name) for door, name in doors.items()}

    assert found.placements == pearl.world.placements
    assert rooms(found.entrances) == rooms(pearl.world.entrances)
    assert found.exits == pearl.world.exits
    assert (found.rolls["shops"], found.rolls["take_any"]) == (player["shops"], player["take_any"])


@pytest.mark.parametrize("vector", VECTORS["messages"], ids=lambda vector: vector["text"][:20])
def test_message_encoding(vector):
    ours = text.SEPARATOR + text.encode_script(vector["text"])
    assert (ours.hex() == vector["hex"]) != vector.get("reference_bug", False)


@pytest.mark.parametrize("vector", VECTORS["player_names"], ids=lambda vector: vector["name"])
def test_banner_encoding(vector):
    assert text.banner(1).layout.build(text.banner_tiles(vector["name"])).hex() == vector["hex"]


def test_tables():
    assert TABLES["items"].items() <= CATALOG.item_ids.items()
    assert list(text.HINT_SLOTS) == TABLES["hint_slots"]
    assert text.MESSAGE_IDS.items() <= {name: row["id"] for name, row in TABLES["messages"].items()}.items()
    for state, inverted in (("normal", False), ("inverted", True)):
        assert entrances.doors(inverted).keys() == {name for name, door in TABLES["doors"].items() if door[state]}
