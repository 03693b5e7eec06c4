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

    from moonpearl.cli.progress import terminal_progress
    from moonpearl.model.errors import BadInput, CheckFailed
    from moonpearl.model.files import write_whole
    from moonpearl.model.storage import read_pearl
    from moonpearl.model.text import printable
    from moonpearl.roms import playtest_suite, playtesting

    if suite:
        if only:
            raise BadInput("--only is for one world, since the kinds of step differ by seed. Leave it out, or --suite.")
        reports, results, written = [], [], out / "report.txt"
        with terminal_progress() as progress:
            for played in playtest_suite.play_suite(
                files, engine=engine or (), core=core, screenshots=out, progress=progress
            ):
                reports.append(played.report)
                results.append(played)
                # The suite is long, so what it has found survives an interruption.
                write_whole(written, playtest_suite.suite_text(results, core).encode(), force=True)
        answer: object = {"passed": all(report.passed for report in reports), "seeds": reports}
        text = f"{playtest_suite.suite_text(results, core)}Wrote {written}. It holds no game data, so you can send it."
    else:
        if len(files) != 2:
            raise BadInput("Pass a .pearl and the ROM that was patched from it, or --suite and your original ROMs.")
        if engine:
            raise BadInput("A patched ROM already holds its engine. Leave out --engine.")
        world, rom = sorted(files, key=lambda path: path.suffix.lower() != ".pearl")
        pearl = read_pearl(world)
        image = playtesting.read_patched(rom, pearl.world.game)
        with terminal_progress() as progress:
            pictures = out / f"{pearl.seed_id}-{pearl.world.slot}"
            answer = report = playtesting.playtest_world(
                pearl, image, core=core, screenshots=pictures, kinds=only or (), progress=progress
            )
        reports, lines = [report], playtest_suite.summary_of(report)
        if any(step.screenshot for step in report.steps):
            lines.append(f"Screenshots are in {pictures}.")
        text = "\n".join(filter(None, [*lines, report.caveat]))
    passed = all(report.passed for report in reports)
    if as_json:
        print(msgspec.json.encode(answer).decode())
        raise Exit(0 if passed else 1)
    if not passed:
        raise CheckFailed(f"The game differs from its world.\n{text}")
    print(printable(text))
