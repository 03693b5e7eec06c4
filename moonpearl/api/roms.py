"""From a `.pearl` to a playable ROM."""

from collections.abc import Mapping
from pathlib import Path

from moonpearl.api import StrPath
from moonpearl.model.errors import BadInput
from moonpearl.model.progress import Progress, no_progress
from moonpearl.model.storage import decode_pearl, read_pearl
from moonpearl.roms import patching


def patch(
    pearl: StrPath | bytes,
    *roms: StrPath,
    out: StrPath,
    options: Mapping[str, str | bool | Path] | None = None,
    engine: StrPath | None = None,
    share: StrPath | None = None,
    blank: bool = False,
    force: bool = False,
    progress: Progress | None = None,
) -> Path:
    """Write the playable ROM of a `.pearl` file, given by its path or as its bytes, and return where it is.

    If `out` is a folder, the file in it is named for the seed and the player. A ROM that is left out is looked for
    where this user last had it. With `blank`, the same tables go into an empty image, which is not playable.
    """
    world = decode_pearl(pearl, "The .pearl") if isinstance(pearl, bytes) else read_pearl(Path(pearl))
    if blank and roms:
        raise BadInput("A blank image takes the place of the ROM. Pass one or the other.")
    file = Path(out) / patching.default_name(world, blank) if Path(out).is_dir() else Path(out)
    share_file = None if share is None else Path(share)
    if not isinstance(pearl, bytes):
        patching.refuse_replacing(Path(pearl), file, share_file)
    patching.patch_world(
        world,
        [] if blank else patching.identify_roms(world.world.game, [Path(rom) for rom in roms]),
        file,
        options=options,
        engine=[] if engine is None else [Path(engine)],
        share=share_file,
        force=force,
        progress=progress or no_progress,
    )
    return file
