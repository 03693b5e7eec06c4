"""Opens a finished race, and proves the seed and each `.pearl` beside it."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from moonpearl.model.errors import BadInput
from moonpearl.model.files import refuse_existing, write_together
from moonpearl.model.seed import Seed
from moonpearl.model.storage import decode_seed, read_pearl
from moonpearl.seeds.pearls import pearls_of, plando_settings
from moonpearl.seeds.races import open_files
from moonpearl.seeds.stored_seeds import SEALED_FILE, SEED_FILE
from moonpearl.seeds.verification import verify_seed


@dataclass(frozen=True)
class Unsealed:
    seed: Seed
    commitment: str
    files: list[Path]
    pearls: list[Path]
    """Those that were checked."""
    plandos: list[str]
    """A sentence for each world in which the organiser fixed something."""
    faults: list[str]


def _pearl_faults(seed: Seed, paths: list[Path]) -> list[str]:
    true = {pearl.world.slot: (pearl.world, pearl.players, pearl.race) for pearl in pearls_of(seed)}
    faults = []
    for path in paths:
        try:
            pearl = read_pearl(path)
        except BadInput as error:
            faults.append(error.cause)
            continue
        if pearl.seed_id != seed.id:
            faults.append(f"{path} is from another seed, {pearl.seed_id}.")
        elif (pearl.world, pearl.players, pearl.race) != true.get(pearl.world.slot):
            faults.append(f"{path} differs from the world that was sealed.")
    return faults


def unseal_race(
    race: Path, *, key: Path | None = None, commitment: str | None = None, out: Path | None = None, force: bool = False
) -> Unsealed:
    """`race` is a folder or its sealed file. The files are written even if there are faults, as evidence."""
    sealed = race / SEALED_FILE if race.is_dir() else race
    files, folder = open_files(sealed, key, commitment), out or sealed.parent
    seed = decode_seed(files[SEED_FILE], str(sealed))
    for name, data in files.items():
        if not ((folder / name).is_file() and (folder / name).read_bytes() == data):
            refuse_existing(folder / name, force)
    write_together(folder, files)
    pearls = sorted(path for path in sealed.parent.iterdir() if path.suffix.lower() == ".pearl")
    plandos = [
        f"{world.name}'s world had a plando: {' and '.join(names)}."
        for world in seed.worlds
        if (names := plando_settings(world))
    ]
    return Unsealed(
        seed=seed,
        commitment=hashlib.sha256(files[SEED_FILE]).hexdigest(),
        files=[folder / name for name in files],
        pearls=pearls,
        plandos=plandos,
        faults=[*verify_seed(seed), *_pearl_faults(seed, pearls)],
    )
