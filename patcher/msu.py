"""MSU-1 music packs. A cart or an emulator finds a pack's files only if they are named for the ROM."""

import re
from pathlib import Path

from moonpearl.model.errors import BadInput
from moonpearl.model.files import refuse_existing
from moonpearl.patcher.options import Option

MSU_PACK = Option("msu_pack", "An MSU-1 music pack, to be linked beside the ROM under its name.", kind="folder")

_TRACK = re.compile(r"(?P<pack>.+)-(?P<number>\d+)\.pcm", re.IGNORECASE)


def _packs_in(folder: Path) -> dict[str, dict[str, Path]]:
    """Return each pack's files, by how their names end."""
    try:
        files = sorted(folder.iterdir())
    except OSError as error:
        raise BadInput(
            f"Cannot read the music pack {folder}: {error.strerror}. Name the folder of its .pcm files.",
            field=MSU_PACK.name,
        ) from error
    packs: dict[str, dict[str, Path]] = {}
    for file in files:
        if track := _TRACK.fullmatch(file.name):
            packs.setdefault(track["pack"], {})[f"-{int(track['number'])}.pcm"] = file
    for file in files:
        if file.suffix.lower() == ".msu" and file.stem in packs:
            packs[file.stem][".msu"] = file
    return {name: pack for name, pack in packs.items() if ".msu" in pack}


def names_for(folder: Path, rom: Path, force: bool) -> dict[Path, Path]:
    """Return each name that the ROM needs beside it, with the pack's file that it stands for."""
    packs = _packs_in(folder)
    if not packs:
        raise BadInput(f"{folder} has no music pack: a NAME.msu with NAME-1.pcm and so on.", field=MSU_PACK.name)
    pack, *others = packs.values()
    # An earlier ROM in the pack's own folder has left the same files under its name.
    if not all(other[".msu"].samefile(pack[".msu"]) for other in others):
        raise BadInput(f"{folder} has several music packs. Give each a folder of its own.", field=MSU_PACK.name)
    names = {rom.with_name(rom.stem + ending): file for ending, file in pack.items()}
    missing = {name: file for name, file in names.items() if not (name.exists() and name.samefile(file))}
    for name in missing:
        refuse_existing(name, force)
    return missing
