"""Rewrites docs/options/: python -m tests.generator.settings.option_pages"""

from importlib.util import find_spec
from pathlib import Path

from moonpearl.cli.commands.options import markdown_page
from moonpearl.games import GAMES

FOLDER = Path(__file__).parents[3] / "docs" / "options"


def games_with_a_generator():
    return [game for game in GAMES if find_spec(f"moonpearl.generator.{game}")]


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for game in games_with_a_generator():
        (FOLDER / f"{game}.md").write_text(markdown_page(game), encoding="utf-8", newline="\n")
