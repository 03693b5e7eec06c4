"""Patch: a `.pearl` and the player's ROM become a game to save, to share or to send to a cart."""

import asyncio
from pathlib import Path

from moonpearl.games import adapter_of, patcher_of
from moonpearl.model.errors import BadInput
from moonpearl.model.files import read_limited
from moonpearl.model.seed import Pearl
from moonpearl.patcher.options import Option, Value
from moonpearl.patcher.remembered import remembered_paths
from moonpearl.patcher.roms import LARGEST_ROM
from moonpearl.roms import patching
from moonpearl.roms.patching import Patchable, PatchRequest
from moonpearl.roms.uploading import upload_rom
from moonpearl.web import library, listings
from moonpearl.web.app_state import AppState
from moonpearl.web.page import Call, Context, Page, Query, Refused, Reply, beside
from moonpearl.web.remedies import worded
from moonpearl.web.rendering import address

_PREFIX = "option."
_SHARED_SUFFIXES = {"share": ".bps", "page": ".html"}


def _game_of(world: Patchable) -> str:
    game = patching.game_of(world)
    if game is None:
        raise BadInput("This BPS patch is another tool's, and names no game. The `moonpearl patch` command applies it.")
    return game


def _output(world: Patchable, kind: str = "") -> Path:
    """A kept patch's name begins with its seed, like a `.pearl`'s ROM."""
    path = library.patched_path(patching.default_name(world))
    return path.with_suffix(_SHARED_SUFFIXES[kind]) if kind in _SHARED_SUFFIXES else path


def _options_of(world: Patchable) -> list[Option]:
    if not isinstance(world, Pearl):
        return []
    # A browser hands over files, and never a folder's path.
    options = [option for option in patcher_of(world.world.game).options if option.kind != "folder"]
    return [option for option in options if not (world.race and option.changes_speed)]


def _context(app: AppState, query: Query) -> Context:
    if "world" not in query:
        return {"name": None, "recent": listings.recent_worlds(query.get("seed")), "is_one_seed": "seed" in query}
    world = library.kept_world(query["world"])
    game, known = _game_of(world), remembered_paths()
    sources = patcher_of(game).sources
    return {
        "name": query["world"],
        "game": game,
        "pearl": world if isinstance(world, Pearl) else None,
        "console": adapter_of(game).console,
        "roms": {rom.title: rom.title in known and Path(known[rom.title]).is_file() for rom in sources},
        "options": _options_of(world),
        "file_name": _output(world).name,
        "is_built": _output(world).is_file(),
        "icons": patching.icons_of(world),
        "briefing": patching.briefing_of(world),
    }


PAGE = Page("patch", _context)


@PAGE.action
async def choose(call: Call) -> Reply:
    with beside("pearl"):
        path = call.file("pearl")
        worlds: list[Patchable] = [*library.pearls_in_bundle(path)] or [patching.read_patchable(path)]
        patcher_of(_game_of(worlds[0]))
        names = list(map(library.keep_world, worlds))
    if len(names) > 1:
        return Reply(go=address("patch", seed=patching.seed_id_of(worlds[0])))
    return Reply(go=address("patch", world=names[0]))


@PAGE.action
async def keep_rom(call: Call) -> None:
    game = _game_of(library.kept_world(call.text("world")))
    with beside("rom"):
        call.file("rom")
        await asyncio.to_thread(library.keep_roms, game, call.files["rom"])


def _chosen(call: Call, world: Patchable) -> dict[str, Value]:
    given: dict[str, Value] = {}
    for option in _options_of(world):
        field = _PREFIX + option.name
        with beside(field):
            if option.kind == "file":
                given[option.name] = call.file(field) if field in call.files else None
            elif call.text(field):
                given[option.name] = option.parse(call.text(field))
    return given


async def _build(call: Call, kind: str = "") -> Path:
    """Patch with the form as it stands, unless the game that is there was made just so."""
    world = library.kept_world(call.text("world"))
    options, output = _chosen(call, world), _output(world)
    recipe = [
        read_limited(Path(world.source), LARGEST_ROM, "patch") if not isinstance(world, Pearl) else world,
        {name: value.read_bytes() if isinstance(value, Path) else value for name, value in options.items()},
    ]
    if not kind and output.is_file() and call.app.last_patched == recipe:
        return output
    request = PatchRequest(
        world=world,
        out=output,
        options=options,
        engine=call.files.get("engine", ()),
        share=_output(world, kind) if kind == "share" else None,
        page=_output(world, kind) if kind == "page" else None,
        commitment=call.text("commitment") or library.commitment_of(patching.seed_id_of(world))
        if kind == "page"
        else None,
        force=True,
    )
    call.progress("Patching", 0, 0)
    call.app.last_patched = None
    try:
        await asyncio.to_thread(patching.patch, request, call.progress)
    except BadInput as error:
        if error.field == "rom":
            raise BadInput("Moonpearl's copy of your ROM is damaged or gone. Choose your ROM again, above.") from error
        named = (field for field, paths in call.files.items() if any(str(path) in error.cause for path in paths))
        raise Refused({next(named, error.field): worded(error.message)}) from error
    call.app.last_patched = recipe
    return _output(world, kind)


@PAGE.action
async def build(call: Call) -> Reply:
    await _build(call)
    return Reply(say=["Patched, and read back to make sure that it matches the seed."])


@PAGE.action
async def save(call: Call) -> Reply:
    await _build(call, call.text("kind"))
    return Reply(download=address("patch/rom", world=call.text("world"), kind=call.text("kind")))


@PAGE.download
def rom(app: AppState, query: Query) -> tuple[str, bytes]:
    output = _output(library.kept_world(query.get("world", "")), query.get("kind", ""))
    return output.name, read_limited(output, LARGEST_ROM, "patched ROM")


@PAGE.action
async def send(call: Call) -> Reply:
    output = await _build(call)
    call.progress("Looking for your cart", 0, 0)
    async with call.app.player.paused():
        uploaded = await upload_rom(
            output, call.text("device") or None, force=call.ticked("force"), progress=call.progress
        )
    lines = list(map(worded, uploaded.lines))
    if uploaded.needs_watching:
        await call.app.player.keep_cart_saves(call.text("device") or None)
        lines.append("The cart forgets the save when it loses power, so leave Moonpearl running: it stores each one.")
    return Reply(say=lines)
