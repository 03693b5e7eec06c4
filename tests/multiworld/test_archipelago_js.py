import asyncio
import json
import subprocess
from pathlib import Path

from tests.support.needs import missing, program
from tests.support.room_clients import hosting, run_async

FOLDER = Path(__file__).parent / "archipelago_js"


@run_async
async def test_archipelago_js_plays_in_our_room(tmp_path):
    node = program("node")
    if not (FOLDER / "node_modules").is_dir():
        missing("archipelago.js is not installed: run .ci/setup/archipelago-js.sh")
    async with hosting(tmp_path, password="secret") as hosted:
        command = [node, FOLDER / "play.js", hosted.link.address, "secret"]
        played = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True, timeout=40)
        assert played.returncode == 0, played.stderr
        assert json.loads(played.stdout) == {
            "first": ["Hookshot", "Ann", "Link's House", True],
            "line": "Ann sent Hookshot to Bob (Link's House)",
            "scouted": ["Progressive Sword", "Bob"],
            "hint": ["Sanctuary", False],
            "stored": 3,
            "cause": "Ann fell.",
            "received": ["Hookshot", "Progressive Sword", "Progressive Sword"],
        }
        assert hosted.room.progress()[0].finished
