"""A finished seed: its files, and what to do next."""

from pathlib import Path

from moonpearl.games import catalog_of, generator_of
from moonpearl.model.errors import BadInput
from moonpearl.model.files import read_limited
from moonpearl.model.folders import race_key_path
from moonpearl.model.seed import MOST_WORLDS
from moonpearl.model.storage import LARGEST_SEED, read_sealed
from moonpearl.rooms.hosting import ROOM_FILE
from moonpearl.seeds.permalinks import permalink_of
from moonpearl.seeds.races import open_files
from moonpearl.seeds.stored_seeds import SEALED_FILE
from moonpearl.web import library
from moonpearl.web.desk import Desk
from moonpearl.web.page import Call, Context, Page, Query, Reply
from moonpearl.web.rendering import address

_SPOILER = "spoiler.html"


def _files(seed_id: str) -> dict[str, Path]:
    paths = [*library.seed_folder(seed_id).glob("[!.]*"), race_key_path(seed_id)]
    return {path.name: path for path in paths if path.is_file() and not path.name.startswith(ROOM_FILE)}


def _context(desk: Desk, query: Query) -> Context:
    seed = library.kept_seed(query.get("id", ""))
    files = _files(seed.id)
    # A seed that was loaded from a file has not been through this machine's generator.
    made_here = any(name.endswith(".pearl") for name in files)
    told = [world for world in seed.worlds if not world.secret_settings]
    return {
        "seed": seed,
        "files": files,
        "made_here": made_here,
        "folder": library.seed_folder(seed.id),
        "notices": library.notices_of(seed.id),
        "unproved": [
            world.name for world in told if made_here and not generator_of(world.game).is_proved(world.settings)
        ],
        "has_secrets": len(told) < len(seed.worlds),
        "icons": {
            game: catalog_of(game).icons_of(seed.id) for game in dict.fromkeys(world.game for world in seed.worlds)
        },
        "permalink": permalink_of(seed) if made_here and not seed.race else None,
        "commitment": read_sealed(files[SEALED_FILE]).commitment if SEALED_FILE in files else None,
    }


PAGE = Page("seed", _context)


@PAGE.download
def file(desk: Desk, query: Query) -> tuple[str, bytes]:
    if (path := _files(query.get("id", "")).get(query.get("name", ""))) is None:
        raise BadInput("The seed has no such file.")
    return path.name, read_limited(path, LARGEST_SEED, "file")


@PAGE.action
async def unseal(call: Call) -> Reply:
    return Reply(download=address("seed/race_spoiler", id=call.text("id")))


@PAGE.download
def race_spoiler(desk: Desk, query: Query) -> tuple[str, bytes]:
    files = open_files(library.seed_folder(query.get("id", "")) / SEALED_FILE)
    if _SPOILER not in files:
        raise BadInput("The sealed seed has no spoiler in it.")
    return _SPOILER, files[_SPOILER]


@PAGE.action
async def patch(call: Call) -> Reply:
    pearl = library.pearl_in_seed(call.text("id"), call.number("slot", 1, MOST_WORLDS))
    return Reply(go=address("patch", world=library.keep_world(pearl)))
