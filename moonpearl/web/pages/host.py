"""Host: open a seed's room, watch it, and use the host's controls."""

import asyncio
from collections.abc import Callable

import msgspec

from moonpearl.model.errors import BadInput
from moonpearl.model.names import split_names
from moonpearl.multiworld import controls
from moonpearl.multiworld.protocol.links import is_loopback
from moonpearl.multiworld.protocol.records import Permission
from moonpearl.multiworld.results import results_csv, results_in
from moonpearl.multiworld.room import Room
from moonpearl.multiworld.room_file import stored_settings
from moonpearl.multiworld.rules import RuleChanges, Rules, read_rules
from moonpearl.rooms.hosting import stored_endpoint
from moonpearl.rooms.links import page_of
from moonpearl.rooms.listening import LOOPBACK, Endpoint, Listening
from moonpearl.web import library, listings
from moonpearl.web.app_state import AppState
from moonpearl.web.page import Call, Context, Page, Query, Reply, beside
from moonpearl.web.player import Connection
from moonpearl.web.rendering import address

_EVERY_INTERFACE = "0.0.0.0"


def _closed_context(query: Query) -> Context:
    seeds = listings.recent_seeds()
    by_id = {seed.name: seed for seed in seeds}
    chosen = by_id.get(query.get("seed", "")) or max(seeds, key=lambda seed: seed.hosted_at, default=None)
    try:
        stored = stored_settings(library.room_file(chosen.name)) if chosen else {}
        rules = msgspec.convert(stored.get("rules", {}), Rules)
    except (BadInput, msgspec.ValidationError):
        # Opening the room says what is wrong with its file.
        stored, rules = {}, Rules()
    endpoint = Endpoint.stored(stored.get("endpoint"))
    return {
        "seeds": seeds,
        "chosen": chosen,
        "endpoint": endpoint,
        "lets_others_in": not is_loopback(endpoint.bind),
        "rules": rules,
        "racers": stored.get("racers", []),
    }


def _context(app: AppState, query: Query) -> Context:
    hosted = app.host.hosted
    shared = {"hosted": hosted, "permissions": list(Permission)}
    if hosted is None:
        return shared | _closed_context(query)
    catalogs = {slot.catalog.game: slot.catalog for slot in hosted.room.slots.values()}.values()
    return shared | {
        "room": hosted.room,
        "rules": hosted.room.rules,
        "links": hosted.links,
        "page_of": page_of,
        "item_names": sorted({name for catalog in catalogs for name in catalog.item_ids}),
        "location_names": sorted({name for catalog in catalogs for name in catalog.location_ids}),
    }


PAGE = Page("host", _context, live=True)


@PAGE.action
async def load(call: Call) -> Reply:
    with beside("seed_files"):
        call.file("seed_files")
        paths = sorted(call.files["seed_files"], key=lambda path: path.stat().st_size, reverse=True)
        # A key is one short line.
        seed_id = await asyncio.to_thread(library.keep_seed_file, paths[0], paths[-1] if paths[1:] else None)
    return Reply(go=address("host", seed=seed_id))


def _listening(call: Call, stored: Endpoint) -> Listening:
    bind = LOOPBACK
    if call.text("who") == "others":
        bind = _EVERY_INTERFACE if is_loopback(stored.bind) else stored.bind
    return Listening(bind, call.number("port", 0, 65535), call.text("address"), call.text("password") or None)


def _rules(call: Call) -> RuleChanges:
    typed = {name: call.text(name) for name in ("release", "collect", "remaining", "hint_cost")}
    return read_rules(**typed, advice=call.ticked("advice"))


@PAGE.action
async def start(call: Call) -> None:
    with beside("seed"):
        seed = await asyncio.to_thread(library.kept_seed, call.text("seed"))
        file = library.room_file(seed.id)
        stored = stored_endpoint(file)
    await call.app.host.start(seed, file, _listening(call, stored), _rules(call), split_names(call.text("racers")))


@PAGE.action
async def stop(call: Call) -> Reply:
    hosted = call.app.host.hosted
    await call.app.host.stop()
    return Reply(show=address("host", seed=hosted.room.seed_id) if hosted else "")


@PAGE.action
async def join(call: Call) -> Reply:
    player, link = call.app.player, call.app.host.link_from_here(call.text("racer"))
    await player.start(Connection(str(link), player.connection.device, player.connection.death_link))
    return Reply(go="play")


@PAGE.action
async def say(call: Call) -> Reply:
    if call.text("text"):
        controls.say(call.app.host.room, call.text("text"))
    return Reply(values={"text": ""})


def _control(call: Call, deed: Callable[[Room, str, str], str], field: str) -> Reply:
    with beside(field):
        answer = deed(call.app.host.room, call.text("player"), call.text(field))
    return Reply(say=[answer], values={field: ""})


@PAGE.action
async def send_item(call: Call) -> Reply:
    return _control(call, controls.send_item, "item")


@PAGE.action
async def hint(call: Call) -> Reply:
    return _control(call, controls.hint, "item")


@PAGE.action
async def void_check(call: Call) -> Reply:
    return _control(call, controls.void_check, "location")


@PAGE.action
async def release(call: Call) -> Reply:
    return Reply(say=[controls.release(call.app.host.room, call.text("player"))])


@PAGE.action
async def collect(call: Call) -> Reply:
    return Reply(say=[controls.collect(call.app.host.room, call.text("player"))])


@PAGE.action
async def countdown(call: Call) -> Reply:
    return Reply(say=[controls.count_down(call.app.host.room, call.text("seconds"))])


@PAGE.action
async def change_rules(call: Call) -> Reply:
    return Reply(say=call.app.host.room.change_rules(_rules(call)) or ["Nothing changed."])


@PAGE.download
def results(app: AppState, query: Query) -> tuple[str, bytes]:
    room = app.host.room
    return f"{room.seed_id}-results.csv", results_csv(results_in(room.file.settings))
