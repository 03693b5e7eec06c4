"""The finishes in a room or a folder of rooms, whether or not they are being served."""

from pathlib import Path

from moonpearl.model.errors import BadInput
from moonpearl.multiworld.results import Result, results_in
from moonpearl.multiworld.room_file import stored_settings
from moonpearl.rooms.hosting import ROOM_FILE, room_names


def read_results(path: Path) -> list[Result]:
    """`path` is a room's file, its seed or its folder, or a folder of such folders."""
    if path.is_file():
        files = {"": path.with_name(ROOM_FILE) if path.stem == "seed" else path}
    else:
        files = {name: path / name / ROOM_FILE for name in ["", *room_names(path)]}
    results = [result for name, file in files.items() for result in results_in(stored_settings(file), name)]
    if not results:
        raise BadInput(f"{path} holds no room that has kept results. A room keeps them from when it is hosted.")
    return results
