"""Patch: a `.pearl` and the player's ROM become a game to save or to send to a cart."""

import asyncio
from pathlib import Path

from moonpearl.games import adapter_of, patcher_of
from moonpearl.model.errors import BadInput
from moonpearl.model.files import read_limited
from moonpearl.model.seed import Pearl
from moonpearl.patcher.delta import Delta
from moonpearl.patcher.options import Value
from moonpearl.patcher.remembered import remembered_paths
from moonpearl.patcher.roms import LARGEST_ROM
from moonpearl.roms import patching
from moonpearl.roms.uploading import upload_rom
from moonpearl.web import library, shelves
from moonpearl.web.desk import Desk
from moonpearl.web.page import Call, Context, Page, Query, Reply, beside
from moonpearl.web.remedies import worded
from moonpearl.web.rendering import address

_PREFIX = "option."


def _game_of(world: Pearl | Delta) -> str:
    game = patching.game_of(world)
    if game is None:
        raise BadInput("This BPS patch is not Moonpearl's, and does not say which game it is for.")
    return game


def _output(world: Pearl | Delta) -> Path:
    return library.patched_path(patching.default_name(world))


def _context(desk: Desk, query: Query) -> Context:
    if "world" not in query:
        return {"name": None, "recent": shelves.recent_worlds()}
    world = library.kept_world(query["world"])
    game, known = _game_of(world), remembered_paths()
    pearl = world if isinstance(world, Pearl) else None
    return {
        "name": query["world"],
        "game": game,
        "pearl": pearl,
        "console": adapter_of(game).console,
        "roms": {
            rom.title: rom.title in known and Path(known[rom.title]).is_file() for rom in patcher_of(game).sources
        },
        "options": patcher_of(game).options if pearl else (),
        "output": _output(world) if _output(world).is_file() else None,
        "icons": patching.icons_of(world),
    }


PAGE = Page("patch", _context)


@PAGE.action
async def choose(call: Call) -> Reply:
    with beside("pearl"):
        world = patching.read_patchable(call.file("pearl"))
        patcher_of(_game_of(world))
        return Reply(go=address("patch", world=library.keep_world(world)))


@PAGE.action
async def keep_rom(call: Call) -> None:
    game = _game_of(library.kept_world(call.text("world")))
    with beside("rom"):
        call.file("rom")
        await asyncio.to_thread(library.keep_roms, game, call.files["rom"])


def _options(call: Call, game: str) -> dict[str, Value]:
    given: dict[str, Value] = {}
    for option in patcher_of(game).options:
        field = _PREFIX + option.name
        with beside(field):
            if option.kind == "file":
                given[option.name] = call.file(field) if field in call.files else None
            elif field in call.fields:
                given[option.name] = option.parse(call.text(field))
    return given


@PAGE.action
async def build(call: Call) -> Reply:
    world = library.kept_world(call.text("world"))
    options = _options(call, _game_of(world)) if isinstance(world, Pearl) else {}
    request = patching.PatchRequest(
        world=world, out=_output(world), options=options, engine=call.files.get("engine", ()), force=True
    )
    call.progress("Patching", 0, 0)
    try:
        await asyncio.to_thread(patching.patch, request, call.progress)
    except BadInput as error:
        named = (field for field, paths in call.files.items() if any(str(path) in str(error) for path in paths))
        return Reply({next(named, ""): worded(error.message)})
    return Reply(say=["Patched, and read back to make sure that it matches the seed."])


@PAGE.download
def rom(desk: Desk, query: Query) -> tuple[str, bytes]:
    output = _output(library.kept_world(query.get("world", "")))
    return output.name, read_limited(output, LARGEST_ROM, "patched ROM")


@PAGE.action
async def send(call: Call) -> Reply:
    output = _output(library.kept_world(call.text("world")))
    call.progress("Looking for your cart", 0, 0)
    async with call.desk.player.paused():
        uploaded = await upload_rom(
            output, call.text("device") or None, force=call.ticked("force"), progress=call.progress
        )
    lines = list(map(worded, uploaded.lines))
    if uploaded.needs_watching:
        await call.desk.player.keep_cart_saves(call.text("device") or None)
        lines.append("The cart forgets the save when it loses power, so leave Moonpearl running: it stores each one.")
    return Reply(say=lines)
