from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option


def playtest(
    files: Annotated[
        list[Path],
        Argument(metavar="WORLD.pearl ROM", help="A .pearl and its patched ROM. With --suite, your original ROMs."),
    ],
    suite: Annotated[bool, Option("--suite", help="Make, patch and play a spread of seeds for each game.")] = False,
    core: Annotated[Path | None, Option(help="A libretro core, in place of the playtest extra's.")] = None,
    only: Annotated[list[str] | None, Option(metavar="KIND", help="Play only such steps. May be repeated.")] = None,
    out: Annotated[Path, Option(help="The folder for screenshots and the suite's report.")] = Path("playtest"),
    engine: Annotated[
        list[Path] | None, Option(help="With --suite: an engine's file or folder, in place of a download.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print every step as JSON.")] = False,
) -> None:
    """Play a patched ROM in an emulator, and compare the running game with its world."""
    import msgspec

    from moonpearl.cli.flags import only_with, refuse_together
    from moonpearl.cli.progress import terminal_progress
    from moonpearl.model.errors import BadInput, CheckFailed
    from moonpearl.model.text import printable
    from moonpearl.roms.playtest_reports import playtest_files, playtest_originals

    refuse_together("--suite", suite, only=only)
    only_with("--suite", suite, engine=engine)
    if not suite and len(files) != 2:
        raise BadInput("Pass a .pearl and the ROM that was patched from it, or --suite and your original ROMs.")
    with terminal_progress() as progress:
        if suite:
            outcome = playtest_originals(files, out, engine=engine or (), core=core, progress=progress)
        else:
            outcome = playtest_files(files, out, kinds=only or (), core=core, progress=progress)
    if as_json:
        answer = {"passed": outcome.passed, "seeds": outcome.reports} if suite else outcome.reports[0]
        print(msgspec.json.encode(answer).decode())
        raise Exit(0 if outcome.passed else 1)
    if not outcome.passed:
        raise CheckFailed(f"The game differs from its world.\n{outcome.text}")
    print(printable(outcome.text))
