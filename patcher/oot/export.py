"""A seed as input for OoT Randomizer."""

import json
from collections.abc import Sequence
from pathlib import Path

from moonpearl.model.seed import Pearl
from moonpearl.patcher.game import Export
from moonpearl.patcher.oot.plando import for_export


def export_to_ootr(pearls: Sequence[Pearl], out: Path) -> Export:
    """Return a settings file and, beside it, the plando that it names."""
    settings, plando = for_export(pearls)
    # The reference reads a relative path from its own folder.
    plando_path = out.absolute().parent / f"{out.stem}-plando.json"
    files = {plando_path: plando, out: settings | {"distribution_file": str(plando_path)}}
    return Export(
        {path: json.dumps(content, indent=1).encode() + b"\n" for path, content in files.items()},
        f"python OoTRandomizer.py --settings {out.absolute()}",
    )
