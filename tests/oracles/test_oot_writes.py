"""Our tables against the bytes that OoT Randomizer 8.2 wrote."""

import gzip
import json

import pytest

from moonpearl.model.oot import CATALOG
from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.oot.tables import ITEMS, LOCATIONS, STONES, Key
from moonpearl.patcher.oot import entrances
from moonpearl.patcher.oot.blank import blank_image
from moonpearl.rom_layouts.oot import messages, scenes, tables, text
from tests.support.needs import oracle

FOLDER = oracle("oot")
IDS = json.loads(gzip.decompress((FOLDER / "ids.json.gz").read_bytes()))
VECTORS = json.loads((FOLDER / "tables.json").read_bytes())
# The oracle's image held only the first of each blue warp's four indices.
LATER_BLUE_WARPS = {each.index + time for each in ENTRANCES.values() if each.kind == "BlueWarp" for time in (1, 2, 3)}


@pytest.fixture(scope="module")
def blank():
    return bytes(blank_image())


def key_of(location):
    key = tables.KEY.parse(bytes.fromhex(IDS["locations"][location]["key"]))
    return Key(key.scene, key.type, key.flag)


def override_of(case):
    return tables.Override(IDS["items"][case["item"]], case["player"], IDS["items"].get(case["looks_like"], 0))


def test_ids():
    assert {name: place.key for name, place in LOCATIONS.items()} == {name: key_of(name) for name in LOCATIONS}
    assert {name: item.id for name, item in ITEMS.items()}.items() <= IDS["items"].items()
    assert dict(STONES) == {each["location"]: (each["message_id"], each["plando_name"]) for each in IDS["stones"]}
    assert list(CATALOG.icons) == IDS["hash_icons"]
    sides = {side["name"]: side["index"] for entrance in IDS["entrances"] for side in entrance["sides"]}
    assert {name: entrance.index for name, entrance in ENTRANCES.items()} == sides


@pytest.mark.parametrize("case", VECTORS["overrides"], ids=lambda case: case["location"])
def test_override(case):
    fields = key_of(case["location"])._asdict() | override_of(case)._asdict()
    assert tables.OVERRIDE.build(fields).hex() == case["bytes"]


def test_override_table(blank):
    image = bytearray(blank)
    table = {key_of(case["location"]): override_of(case) for case in VECTORS["overrides"]}
    tables.write_overrides(image, table)
    assert tables.OVERRIDES.offset == 0x34ABDD8
    assert tables.OVERRIDES.read(image) == bytes.fromhex(VECTORS["override_table"]).ljust(tables.OVERRIDES.size, b"\0")
    assert tables.read_overrides(image) == table


@pytest.mark.parametrize("case", VECTORS["messages"], ids=lambda case: str(case["message_id"]))
def test_message(case):
    image = bytearray(messages.TABLE.offset + messages.TABLE.size)
    messages.write_empty_table(image)
    messages.write_messages(image, {case["message_id"]: text.encode(case["text"], case["colors"], markup=True)})
    expected = bytes.fromhex(case["bytes"])
    assert image[0x8EB000 : 0x8EB000 + len(expected)] == expected
    assert messages.read_messages(image) == {case["message_id"]: expected}
    assert image[0xB808AC : 0xB808AC + 8].hex() == case["table_entry"]


def test_each_character_wraps_at_its_width():
    for code, width in IDS["glyph_width"].items():
        if 0x20 < int(code, 16) < 0x7E:
            assert text.width_of(int(code, 16)) == width, code


@pytest.mark.parametrize("case", VECTORS["entrances"], ids=lambda case: case["id"])
def test_entrances(case, blank):
    connections = {name: target for name, target in case["connections"].items() if ENTRANCES[name].kind != "BlueWarp"}
    assert connections | entrances.moved_blue_warps(connections) == case["connections"]
    original = scenes.exit_slots(blank)
    edits = entrances.edits(connections, original, blank)
    image = bytearray(blank)
    entrances.write_entrances(image, connections, original)

    slots = {index: at for index, (at,) in original.items()}
    now = {index: scenes.halfword(at).read(image) for index, at in slots.items() if index not in LATER_BLUE_WARPS}
    assert {f"{old:04x}": f"{new:04x}" for old, new in now.items() if old != new} == case["exit_values"]

    holes = {place: at for place, (at,) in scenes.grotto_holes(blank).items()}
    actors = {
        f"{scene:02x}:{content:02x}": image[at : at + 4].hex() for (scene, content), at in holes.items() if at in edits
    }
    assert actors == case["grotto_actors"]

    loads = edits.pop(tables.GROTTO_LOADS.offset, None)
    assert (loads and loads.hex()) == case["grotto_load_table"]
    fixed = edits.keys() - slots.values() - set(holes.values())
    assert {f"{at:08x}": edits[at].hex() for at in fixed} == case["fixed_writes"]

    read = entrances.read_entrances(image, list(connections), original)
    assert read.keys() == connections.keys()
    for name, target in connections.items():
        # Only a one-way entrance can have a destination with two names.
        assert ENTRANCES[read[name]].child_index == ENTRANCES[target].child_index
        assert read[name] == target or ENTRANCES[name].reverse is None
