"""Archipelago's own text client in our room.

MOONPEARL_ARCHIPELAGO names a checkout, and MOONPEARL_ARCHIPELAGO_PYTHON a Python that has its requirements.
"""

import asyncio
import os
import sys
from contextlib import asynccontextmanager

import pytest
from msgspec.structs import replace

from moonpearl.multiworld import limits
from tests.support.room_clients import hosting, run_async, until
from tests.support.seeds import generated

CHECKOUT = os.environ.get("MOONPEARL_ARCHIPELAGO") or pytest.skip("no checkout of Archipelago", allow_module_level=True)
# Left to itself, it would first look for package updates.
SCRIPT = """
import ModuleUpdate, logging, sys
ModuleUpdate.update_ran = True
import CommonClient
logging.basicConfig(level=logging.INFO, force=True)
CommonClient.run_as_textclient("--nogui", "--connect", sys.argv[1])
"""


@asynccontextmanager
async def text_client(link):
    """Give a function that types a line, and waits for some words."""
    python, pipe = os.environ.get("MOONPEARL_ARCHIPELAGO_PYTHON", sys.executable), asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        python,
        "-u",
        "-c",
        SCRIPT,
        str(link),
        "--nogui",
        cwd=CHECKOUT,
        stdin=pipe,
        stdout=pipe,
        stderr=asyncio.subprocess.STDOUT,
    )

    async def ask(line, wanted):
        process.stdin.write(f"{line}\n".encode() if line else b"")
        while wanted not in (answer := (await process.stdout.readline()).decode()):
            assert answer, "The client has ended."
        return answer

    try:
        yield ask
    finally:
        process.kill()
        await process.wait()


@run_async
async def test_it_waits_for_a_name_and_then_hints_and_moderates(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PING_SECONDS", 0.2)
    seed = generated("entrances=crossed").seed
    async with hosting(tmp_path, seed, {"hint_cost": 0}, password="secret") as hosted, text_client(hosted.link) as ask:
        await ask("", "Enter slot name")
        await asyncio.sleep(5 * limits.PING_SECONDS)
        monkeypatch.setattr(limits, "PING_SECONDS", 20)
        await ask("Player1", "is watching")
        assert ", by " in await ask("!hint_location library", "Hint: ")
        await ask(f"!admin login {hosted.links.moderator.password}", "You are a moderator")
        await ask("!admin send Player1: boots", "Pegasus Boots")
        await ask("/item_groups", "Swords")


@run_async
async def test_a_racers_own_link_logs_it_in(tmp_path):
    seed = generated().seed
    seed = replace(seed, race=True, worlds=[replace(seed.worlds[0], name="Zoë B")])
    async with hosting(tmp_path, seed, password="secret") as hosted, text_client(hosted.links.own(1)):
        await until(lambda: hosted.room.everyone())
