"""Answers that players and the host both ask for."""

from moonpearl.multiworld.clock import duration
from moonpearl.multiworld.room import Room


def status_report(room: Room) -> str:
    rows = []
    for player in room.progress():
        checks = f"{player.checked}/{player.locations}" if player.locations else str(player.checked)
        row = f"{player.name} ({player.game}): {checks} checks, {'online' if player.online else 'offline'}"
        if player.finished:
            row += ", finished" if player.seconds is None else f", finished in {duration(player.seconds)}"
        rows.append(row)
    return "\n".join(rows)


def rules_report(room: Room) -> str:
    rows = [f"{name.replace('_', '-')}: {value}" for name, value in room.rules.spelled().items()]
    if room.race:
        rows.append("This is a race: there are no hints or scouts.")
    return "\n".join(rows)
