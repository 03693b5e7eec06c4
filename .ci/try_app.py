"""Use the built app with no Python on the path: python .ci/try_app.py [COMMAND...]

The command starts the app, and is dist/Moonpearl/moonpearl unless one is given, as in `wine moonpearl.exe`.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from websockets.sync.client import connect

from moonpearl.games import GAMES

CHECKOUT = Path(__file__).resolve().parent.parent
SCRIPT = "import sys, zipfile, decimal, urllib.request, sibling; print(hash('a'), hasattr(sys, 'frozen'), sys.argv[1])"


class App:
    def __init__(self, command: list[str], folder: Path) -> None:
        self.command, self.folder = [shutil.which(command[0]) or command[0], *command[1:]], folder
        kept = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        self.env = kept | {"PATH": str(folder), "MOONPEARL_HOME": "home", "MOONPEARL_DEVICES": "fxpak:no-such-port"}

    def run(self, *arguments: object, status: int = 0, program: str = "moonpearl") -> str:
        *before, own = self.command
        command = [*before, str(Path(own).with_stem(program)), *map(str, arguments)]
        done = subprocess.run(command, cwd=self.folder, env=self.env, capture_output=True, text=True, timeout=300)
        expect(done.returncode == status, f"{arguments} ended with {done.returncode}: {done.stderr}")
        return done.stdout + done.stderr

    @contextmanager
    def serving(self, *arguments: str, scheme: str) -> Iterator[str]:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([*self.command, *arguments], cwd=self.folder, env=self.env, text=True, **pipes) as server:
            try:
                addresses = (re.search(rf"{scheme}://\S+", line) for line in server.stdout)
                yield next(filter(None, addresses))[0]
            finally:
                server.terminate()


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(otherwise)


def make_and_patch(app: App) -> None:
    app.run("demo")
    for game in GAMES:
        app.run("generate", "--game", game, "--seed", 1, "--out", game)
        app.run("patch", f"{game}/Player1.pearl", "--blank", "--out", f"{game}.image")
        expect(json.loads(app.run("inspect", f"{game}.image", "--json"))["placements"], f"{game} does not read back")
    app.run("generate", "--game", "alttp", "--count", 4, "--jobs", 2, "--seed", 1, "--out", "batch")
    expect(len(list(app.folder.glob("batch/*/seed.json"))) == 4, "The batch is not whole")
    expect("serial port" in app.run("doctor", "--report", status=1), "The serial driver does not load")


def run_an_engine(app: App) -> None:
    (app.folder / "script.py").write_text(SCRIPT)
    (app.folder / "sibling.py").touch()
    first, second = (app.run("script.py", "given", program="moonpearl-engine").split() for _ in range(2))
    expect(first == second and first[1:] == ["False", "given"], f"An engine's script sees {first}, and then {second}")


def serve(app: App) -> None:
    with app.serving("host", "alttp/seed.json", "--port", "0", scheme="ws") as link, connect(link, proxy=None) as room:
        expect(json.loads(room.recv(30))[0]["cmd"] == "RoomInfo", "The room does not greet")
    began, opener = time.monotonic(), urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with app.serving("ui", "--no-browser", scheme="http") as address:
        expect(b"Moonpearl" in opener.open(address).read(), "The page is not shown")
        print(f"The page was shown after {time.monotonic() - began:.1f} s.")
        expect(opener.open(f"{address}make").read(), "The Make page is empty")


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        own = CHECKOUT / "dist" / "Moonpearl" / ("moonpearl.exe" if os.name == "nt" else "moonpearl")
        app = App(sys.argv[1:] or [str(own)], Path(name))
        make_and_patch(app)
        run_an_engine(app)
        serve(app)
    print("The app runs the demo, every game's seed and patch, a batch, an engine, a room and the page.")


if __name__ == "__main__":
    main()
