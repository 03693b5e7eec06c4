"""Redirects entrances, and reads where they lead.

The game has no one table of them. "A takes B's destination" means writing B's index wherever A's stood.
"""

from collections.abc import Iterable, Mapping

from moonpearl.model.errors import BadInput, suggestion
from moonpearl.model.oot.entrances import BOSS_KINDS, BOSSES, ENTRANCES, blue_warps, leading_in
from moonpearl.rom_layouts.oot import scenes, tables
from moonpearl.rom_layouts.table import Image

Connections = Mapping[str, str]
Slots = Mapping[int, list[int]]

_MOVES_BLUE_WARPS = ("Dungeon", "DungeonSpecial", "Overworld", *BOSS_KINDS)
_FIRST_GROTTO_INDEX = 0x1000
_REDIRECTED_GROTTO = 0x20
_CUTSCENE_SLOTS = {0x0028: [0xAC95C2]}
"""Jabu-Jabu is entered by a cutscene."""
_SAVES_AT_THE_DOOR = "Dodongos Cavern Before Boss -> King Dodongo Boss Room"
"""The engine starts a game saved behind this door outside it, and behind any other at its dungeon's entrance."""
_RANCH_EXIT, _RANCH_GATE = 0x01F9, 0xD52722
FOLLOWERS = {_RANCH_EXIT: (0x028A, 0x028E, 0x0292), 0x00EA: (0x01D9,), 0x0181: (0x0311,)}
"""Under overworld shuffle, the ranch's fences and the river's water lead where the road beside them does."""


GROTTOS = [entrance.grotto for entrance in leading_in("Grotto") if entrance.grotto]


def check_names(connections: Connections) -> None:
    for name in (*connections, *connections.values()):
        if name not in ENTRANCES:
            raise BadInput(f"Ocarina of Time has no entrance {name[:100]!r}.{suggestion(name, ENTRANCES)}")


def moved_blue_warps(connections: Connections) -> dict[str, str]:
    if not any(ENTRANCES[name].kind in _MOVES_BLUE_WARPS for name in connections):
        return {}
    return blue_warps({name: connections.get(name, name) for name in ENTRANCES})


def _slots_of(index: int, slots: Slots, overworld: bool) -> list[int]:
    found = [*slots.get(index, ()), *_CUTSCENE_SLOTS.get(index, ())]
    if overworld:
        found += [slot for follower in FOLLOWERS.get(index, ()) for slot in slots.get(follower, ())]
        found += [_RANCH_GATE] if index == _RANCH_EXIT else []
    return found


def _halfwords(connections: Connections, slots: Slots) -> dict[int, int]:
    connections = {**connections, **moved_blue_warps(connections)}
    writes: dict[int, int] = {}
    for source in (entrance for entrance in ENTRANCES.values() if entrance.name in connections):
        target = ENTRANCES[connections[source.name]]
        writes |= dict.fromkeys(source.addresses, target.child_index)
        if source.grotto:
            writes |= {} if source.inward else {tables.GROTTO_EXITS_AT + 2 * source.grotto.number: target.index}
            continue
        # A blue warp has four indices: child by day and night, then adult by day and night.
        times = range(4 if source.kind == "BlueWarp" and target.index < _FIRST_GROTTO_INDEX else 1)
        for time in times:
            index = (target.child_index if time < 2 else target.index) + time
            writes |= dict.fromkeys(_slots_of(source.index + time, slots, source.kind == "Overworld"), index)
    for boss in BOSSES:
        if boss.door.name in connections:
            start = ENTRANCES[str(boss.door.reverse)] if boss.door.name == _SAVES_AT_THE_DOOR else boss.dungeon
            writes |= dict.fromkeys(ENTRANCES[connections[boss.door.name]].save_warps, start.index)
    return writes


def edits(connections: Connections, slots: Slots, image: Image) -> dict[int, bytes]:
    """Return the bytes to write, by address. `slots` come from the original, where each exit has its own index."""
    writes = {at: index.to_bytes(2) for at, index in _halfwords(connections, slots).items()}
    grottos = [entrance for entrance in leading_in("Grotto") if entrance.name in connections]
    holes = scenes.grotto_holes(image) if grottos else {}
    for entrance, grotto in ((entrance, entrance.grotto) for entrance in grottos if entrance.grotto):
        for at in holes.get((grotto.scene, grotto.content), ()):
            hole_type = scenes.hole(at).read(image).type & 0x0F | _REDIRECTED_GROTTO
            destination = ENTRANCES[connections[entrance.name]].index
            writes[at] = scenes.HOLE.build({"destination": destination, "type": hole_type})
    if grottos:
        writes[tables.GROTTO_LOADS.offset] = tables.GROTTO_LOADS.layout.build([each._asdict() for each in GROTTOS])
    return writes


def write_entrances(image: bytearray, connections: Connections, slots: Slots) -> None:
    for at, data in edits(connections, slots, image).items():
        image[at : at + len(data)] = data


def read_indices(image: Image, names: Iterable[str], slots: Slots) -> dict[str, int]:
    """Return the index that each entrance now leads to, for those that the image holds one for."""
    sources = [ENTRANCES[name] for name in names]
    holes = scenes.grotto_holes(image) if any(source.grotto for source in sources) else {}
    indices = {}
    for source in sources:
        if grotto := source.grotto:
            exit_at = tables.GROTTO_EXITS_AT + 2 * grotto.number
            places = holes.get((grotto.scene, grotto.content), []) if source.inward else [exit_at]
        else:
            places = [*source.addresses, *_slots_of(source.index, slots, overworld=False)]
        if places:
            indices[source.name] = scenes.halfword(places[0]).read(image)
    return indices


def read_entrances(image: Image, names: list[str], slots: Slots) -> dict[str, str]:
    """Name each destination. Where several share an index, the way back decides, or else the plainest is named."""
    by_index: dict[int, list[str]] = {}
    for entrance in sorted(ENTRANCES.values(), key=lambda each: each.kind in ("BlueWarp", "Spawn")):
        by_index.setdefault(entrance.child_index, []).append(entrance.name)
    choices = {name: by_index.get(index, []) for name, index in read_indices(image, names, slots).items()}
    ways_back = {
        ENTRANCES[targets[0]].reverse: ENTRANCES[name].reverse
        for name, targets in choices.items()
        if len(targets) == 1 and ENTRANCES[name].reverse
    }
    connections = {}
    for name in names:
        back = ways_back.get(name)
        targets = choices.get(name, [back] if back else [])
        if targets:
            connections[name] = next((each for each in (back, name) if each and each in targets), targets[0])
    return connections
