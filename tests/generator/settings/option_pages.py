"""Rewrites docs/options/ and the list of tricks: python -m tests.generator.settings.option_pages"""

from importlib.util import find_spec
from pathlib import Path

from moonpearl.cli.commands.options import markdown_page
from moonpearl.games import GAMES
from moonpearl.generator.oot.options.rules import TRICKS

FOLDER = Path(__file__).parents[3] / "docs" / "options"
TRICKS_PAGE = FOLDER.with_name("oot-tricks.md")


def games_with_a_generator():
    return [game for game in GAMES if find_spec(f"moonpearl.generator.{game}")]


def tricks_page():
    rows = "".join(f"| `{name}` | {line} |\n" for name, line in TRICKS.items())
    return (
        "# Ocarina of Time: tricks\n\nThe logic expects only the tricks that `allowed_tricks` lists. The names are OoT "
        "Randomizer's. This page is made from `generator/oot/options/tricks.yaml`.\n\n"
        "| Trick | What it asks |\n|---|---|\n"
    ) + rows


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    TRICKS_PAGE.write_text(tricks_page(), encoding="utf-8", newline="\n")
    for game in games_with_a_generator():
        (FOLDER / f"{game}.md").write_text(markdown_page(game), encoding="utf-8", newline="\n")
