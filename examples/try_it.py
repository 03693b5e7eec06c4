"""The `moonpearl` command with the example game added: python examples/try_it.py generate --game lantern --out run"""

from importlib import import_module
from pathlib import Path

from moonpearl import games
from moonpearl.cli import main

# This does for one run what copying the folders into the project and naming the game in `GAMES` does for good.
for layer in ("model", "generator", "rom_layouts", "patcher", "client"):
    import_module(f"moonpearl.{layer}").__path__.append(str(Path(__file__).with_name(layer)))
games.GAMES = (*games.GAMES, "lantern")

if __name__ == "__main__":
    main()
