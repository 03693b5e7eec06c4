"""The plain-text spoiler."""

from collections.abc import Iterator, Sequence

from moonpearl.seeds.spoilers.report import Report, Row, WorldReport


def _table(rows: Sequence[Row], joint: str = " ") -> list[str]:
    width = max([len(left) for left, _ in rows])
    return [f"  {left.ljust(width)} {joint} {right}" for left, right in rows]


def _section(title: str, rows: Sequence[Row], joint: str = " ") -> list[str]:
    return ["", title, *_table(rows, joint)] if rows else []


def _world(world: WorldReport) -> Iterator[str]:
    yield from ("", f"== {world.name}: {world.title} ==")
    if not world.proved:
        yield "UNPROVED: this world has no logic, and may be impossible."
    yield from _section("Settings", world.settings)
    yield from _section("Rolls", world.rolls)
    yield from _section("Entrances", world.entrances, ">")
    yield from _section("Exits", world.exits, ">")
    hints = [
        (spot, " ".join(text.split()) + (f"  [{meaning}]" if meaning else "")) for spot, text, meaning in world.hints
    ]
    yield from _section("Hints", hints)
    for area, rows in world.areas.items():
        yield from _section(f"Locations: {area}", rows)


def as_text(report: Report) -> str:
    lines = [f"Moonpearl {report.version} spoiler for seed {report.id} (number {report.number})", ""]
    lines.append("== Playthrough ==" if report.pruned else "== Playthrough, with every progression item ==")
    doors = iter(report.doors)
    for number, sphere in enumerate(report.spheres, 1):
        lines += ["", f"Sphere {number}"]
        for row in _table(sphere):
            lines += [row, *(f"      by {door}" for door in next(doors, []))]
    for world in report.worlds:
        lines += _world(world)
    return "\n".join(lines) + "\n"
