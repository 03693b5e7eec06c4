"""Where the logic stops vouching for Link's own shape inside a building that a bunny can also enter.

Without the Moon Pearl, the reference logic credits Link in each room only for the nearest of the doors that stand in
one place. Players' trackers follow it, so we are as cautious.
"""

from collections.abc import Iterator, Mapping

from moonpearl.generator.alttp.map import DOOR_REGIONS, INTERIOR_REGIONS, LOGIC, is_dark

PASSAGES = {
    door: door.partition(" > ")[2]
    for region in LOGIC.regions.values()
    for door in region.names("doors")
    if " > " in door
}
"""Each passage, with the room that it leads to."""

_LINKS = [(door.partition(" > ")[0], room) for door, room in PASSAGES.items()]
_BEFORE = {room: [a for a, b in _LINKS if b == room] for link in _LINKS for room in link}
_SAME_PLACE = {
    **dict.fromkeys(("Bush Covered Lawn", "Bomb Hut Yard", "Potion Shop Area", "Waterfall Shallows"), "Light World"),
    "Castle Garden": "Castle Courtyard",
    "Red Shield Shop Yard": "West Dark World",
    "West Dark Mountain": "Dark Summit",
}
_SAVES_A_KEY = "Skull Woods First Section (Right) > Skull Woods First Section"

Path = tuple[str, ...]


def _reached_from(rooms: list[str]) -> list[str]:
    rooms = list(dict.fromkeys(rooms))
    for room in rooms:
        rooms += [b for a, b in _LINKS if a == room and b not in rooms]
    return rooms


def _nearest(room: str, shared: list[str], doors: Mapping[str, list[str]]) -> dict[str, Path]:
    """For each place where Link has his shape, return the rooms back from `room` to its nearest door, then the door."""
    paths: dict[str, Path] = {}
    trails, seen = list[Path]([(room,)]), {room}
    for trail in trails:
        for earlier in _BEFORE[trail[-1]]:
            if earlier not in seen:
                seen.add(earlier)
                if earlier in shared:
                    trails.append((*trail, earlier))
                else:
                    paths[earlier] = (*trail, earlier)
        for door in doors.get(trail[-1], ()):
            paths.setdefault(_SAME_PLACE.get(DOOR_REGIONS[door], DOOR_REGIONS[door]), (*trail, f"door {door}"))
    return paths


def unsure_doors(entrances: Mapping[str, str], inverted: bool) -> Iterator[str]:
    """Yield the doors and passages past which Link needs the Moon Pearl to count as himself."""
    as_link: dict[str, list[str]] = {}
    as_bunny = []
    for door, interior in entrances.items():
        if (room := INTERIOR_REGIONS.get(interior, "")) in _BEFORE:
            if is_dark(door) == inverted:
                as_link.setdefault(room, []).append(door)
            else:
                as_bunny.append(room)
    shared = _reached_from(as_bunny)
    paths = {room: _nearest(room, shared, as_link) for room in shared}
    for room in shared:
        steps = {path[1] for path in paths[room].values()}
        yield from (door for door in as_link.get(room, ()) if f"door {door}" not in steps)
        for earlier in _BEFORE[room]:
            for place, path in paths.get(earlier, {}).items():
                nearest = paths[room].get(place, ("", ""))
                # A longer way from the same door gains nothing, unless it saves a key.
                gains = nearest[-1] != path[-1] or f"{earlier} > {room}" == _SAVES_A_KEY
                if room not in path and nearest[1] != earlier and gains:
                    yield f"{earlier} > {room}"
