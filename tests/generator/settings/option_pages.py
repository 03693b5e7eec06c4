"""Rewrites docs/options/: python -m tests.generator.settings.option_pages"""

from importlib.util import find_spec
from pathlib import Path

from moonpearl.games import GAMES, generator_of
from moonpearl.generator.settings.reference import markdown

FOLDER = Path(__file__).parents[3] / "docs" / "options"


def games_with_a_generator():
    return [game for game in GAMES if find_spec(f"moonpearl.generator.{game}")]


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for game in games_with_a_generator():
        (FOLDER / f"{game}.md").write_text(markdown(generator_of(game)), encoding="utf-8", newline="\n")
