"""Writes a seed as input for a reference generator."""

import json
from pathlib import Path

from moonpearl.games import generator_of, patcher_of
from moonpearl.generator.settings.common import options_of
from moonpearl.model.errors import BadInput
from moonpearl.model.files import refuse_existing, write_together
from moonpearl.model.storage import read_seed
from moonpearl.model.text import loose
from moonpearl.patcher.game import Export
from moonpearl.seeds.imports.ootr.settings_string import encode
from moonpearl.seeds.pearls import pearls_of
from moonpearl.seeds.stored_seeds import seed_file


def settings_string(export: Export, program: str, out: Path) -> str | None:
    """Return the exported settings as the program's settings string, if it has those."""
    return encode(json.loads(export.files[out])) if loose(program) == "ootr" else None


def export_seed(path: Path, program: str, out: Path, *, force: bool = False) -> Export:
    source = seed_file(path)
    seed = read_seed(source)
    games = dict.fromkeys(world.game for world in seed.worlds)
    exporters = {name: exporter for game in games for name, exporter in patcher_of(game).exporters.items()}
    if loose(program) not in exporters:
        remedy = f"Choose {' or '.join(exporters)}." if exporters else "No game of this seed has an export."
        raise BadInput(f"{source} cannot be exported to {program[:40]!r}. {remedy}", field="to")
    for world in seed.worlds:
        # The other program has settings that name files and addresses, and a seed may come from a stranger.
        if unknown := world.settings.keys() - {option.name for option in options_of(generator_of(world.game))}:
            raise BadInput(f"This Moonpearl does not know the seed's setting {min(unknown)[:60]!r}. Upgrade Moonpearl.")
    export = exporters[loose(program)](pearls_of(seed), out)
    for file in export.files:
        if file.resolve() == source.resolve():
            raise BadInput(f"{source} is the input, which is never replaced. Choose another name.")
        refuse_existing(file, force)
    write_together(out.parent, {file.name: data for file, data in export.files.items()})
    return export
