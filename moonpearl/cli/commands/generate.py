import gc
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

OBJECTS_BETWEEN_COLLECTIONS = 1_000_000
"""Generation leaves no cycles behind, so the collector would only go through a large seed in vain."""


def generate(
    out: Annotated[Path, Option(metavar="DIR", help="The folder to write.")],
    settings: Annotated[
        list[Path] | None, Argument(help="Settings files, ours or another tool's, or a folder.")
    ] = None,
    game: Annotated[str | None, Option(help="The game, if no settings file names it.")] = None,
    preset: Annotated[str | None, Option(help="A preset; `moonpearl options GAME` lists them.")] = None,
    overrides: Annotated[list[str] | None, Option("--set", metavar="KEY=VALUE", help="Change one setting.")] = None,
    random_settings: Annotated[str | None, Option(metavar="TABLE", help="Roll secret settings from a table.")] = None,
    players: Annotated[int | None, Option(metavar="N", help="Make N worlds alike.")] = None,
    seed: Annotated[int | None, Option(metavar="N", help="The seed number. Random if left out.")] = None,
    permalink: Annotated[str | None, Option(help="Rebuild the seed that a permalink stands for.")] = None,
    rom: Annotated[list[Path] | None, Option(help="Also patch this ROM, for each world of the first game.")] = None,
    engine: Annotated[list[Path] | None, Option(help="With --rom: the engine, in place of a download.")] = None,
    race: Annotated[bool, Option("--race", help="Seal the seed and its spoilers under a key.")] = False,
    key: Annotated[
        Path | None, Option(metavar="FILE", help="With --race: the key's file, or with --count their folder.")
    ] = None,
    count: Annotated[int | None, Option(metavar="N", help="Write DIR/<number>/ for N seeds in a row.")] = None,
    jobs: Annotated[int | None, Option(min=1, max=61, help="With --count: processes. Default: every core.")] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="With --count: run on a Dask cluster.")] = None,
    playthrough: Annotated[bool, Option("--playthrough", help="Prune it even above five worlds.")] = False,
    force: Annotated[bool, Option("--force", help="Replace the seed, spoilers and .pearl files in DIR.")] = False,
) -> None:
    """Make a seed that is proved beatable."""
    from moonpearl.cli import generate_report as report
    from moonpearl.cli.flags import only_with, refuse_together
    from moonpearl.cli.progress import terminal_progress
    from moonpearl.cli.wording import flag_of
    from moonpearl.seeds.making import SeedOrder, make_seed_folder
    from moonpearl.seeds.settings import load_requests

    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    only_with("--rom", rom, engine=engine)
    only_with("--race", race, key=key)
    only_with("--count", count, jobs=jobs, scheduler=scheduler)
    refuse_together("--scheduler", scheduler, jobs=jobs)
    refuse_together("--count", count, rom=rom, permalink=permalink)
    refuse_together(
        "--permalink", permalink, game=game, preset=preset, set=overrides, players=players, seed=seed, race=race,
        random_settings=random_settings, SETTINGS=settings,
    )  # fmt: skip
    requests = []
    if permalink is None:
        requests = load_requests(
            settings or (), game=game, preset=preset, overrides=overrides or (), players=players,
            random_settings=random_settings, label_of=flag_of,
        )  # fmt: skip

    if count is not None:
        from moonpearl.seeds.batches import generate_batch

        with terminal_progress() as progress:
            batch = generate_batch(
                requests, out, count, seed, race=race, keys=key, jobs=jobs, scheduler=scheduler, force=force,
                playthrough=playthrough, progress=progress,
            )  # fmt: skip
        return report.show_batch(batch, out, race, key)

    order = SeedOrder(requests, seed, race, permalink)
    if rom:
        from moonpearl.roms.patching import identify_roms, patch_first_game

        # A wrong ROM is refused before the long work.
        identify_roms(order.first_game, rom)
    with terminal_progress() as progress:
        generated, written = make_seed_folder(
            order, out, force=force, playthrough=playthrough, key=key, progress=progress
        )
    report.show_seed(generated, written, out)
    if not rom:
        return report.show_next_step(generated.seed, written, out)
    with terminal_progress() as progress:
        patched = patch_first_game(generated.seed, rom, out, engine=engine or (), force=force, progress=progress)
    report.show_patched(patched)
