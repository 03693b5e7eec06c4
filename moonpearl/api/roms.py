"""From a `.pearl` to a playable ROM."""

from collections.abc import Mapping
from pathlib import Path

from moonpearl.api import StrPath
from moonpearl.model.progress import Progress, no_progress
from moonpearl.roms import patching


def patch(
    pearl: StrPath | bytes,
    *roms: StrPath,
    out: StrPath,
    options: Mapping[str, str | bool | Path] | None = None,
    engine: StrPath | None = None,
    share: StrPath | None = None,
    page: StrPath | None = None,
    blank: bool = False,
    force: bool = False,
    progress: Progress | None = None,
) -> Path:
    """Write the playable ROM of a `.pearl` file or a patch, given by its path or as its bytes, and return where it is.

    If `out` is a folder, the file in it is named for the seed and the player. A ROM that is left out is looked for
    where this user last had it. With `blank`, the same tables go into an empty image, which is not playable.
    """
    if isinstance(pearl, bytes):
        source, world = None, patching.decode_patchable(pearl, "game.pearl")
    else:
        source, world = Path(pearl), patching.read_patchable(Path(pearl))
    request = patching.PatchRequest(
        world=world,
        source=source,
        roms=[Path(rom) for rom in roms],
        out=None if Path(out).is_dir() else Path(out),
        folder=Path(out),
        blank=blank,
        options=options or {},
        engine=[] if engine is None else [Path(engine)],
        share=None if share is None else Path(share),
        page=None if page is None else Path(page),
        force=force,
    )
    return patching.patch(request, progress or no_progress).path
