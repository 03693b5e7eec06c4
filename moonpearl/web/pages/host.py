"""Host: open a seed's room, watch it, and use the host's controls."""

import asyncio

from moonpearl.multiworld.protocol.records import DEFAULT_PORT, Permission
from moonpearl.multiworld.rules import Rules
from moonpearl.rooms.hosting import ROOM_FILE, Listening, with_advice
from moonpearl.web import library, shelves
from moonpearl.web.desk import Desk
from moonpearl.web.guards import HOST
from moonpearl.web.page import Call, Context, Page, Query, Reply, beside
from moonpearl.web.player import Connection
from moonpearl.web.rendering import address

_EVERY_INTERFACE = "0.0.0.0"


def _context(desk: Desk, query: Query) -> Context:
    hosted = desk.host.hosted
    if hosted is None:
        return {
            "hosted": None,
            "seeds": shelves.recent_seeds(),
            "chosen": query.get("seed"),
            "port": DEFAULT_PORT,
            "rules": Rules(),
            "permissions": list(Permission),
        }
    catalogs = {slot.catalog.game: slot.catalog for slot in hosted.room.slots.values()}.values()
    return {
        "hosted": hosted,
        "room": hosted.room,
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


def _listening(call: Call) -> Listening:
    bind, port = _EVERY_INTERFACE if call.text("who") == "others" else HOST, call.number("port", 0, 65535)
    public, password = call.text("address") or None, call.text("password") or None
    with beside("address"):
        Listening(address=public)
    with beside("password"):
        return Listening(bind, port, public, password)


@PAGE.action
async def start(call: Call) -> None:
    listening, cost = _listening(call), call.number("hint_cost", 0, 100)
    rules = Rules.parse(call.text("release"), call.text("collect"), call.text("remaining"), cost)
    with beside("seed"):
        seed = await asyncio.to_thread(library.kept_seed, call.text("seed"))
    if call.ticked("advice"):
        with beside("advice"):
            rules = with_advice(rules, seed)
    await call.desk.host.start(seed, library.seed_folder(seed.id) / ROOM_FILE, listening, rules)


@PAGE.action
async def stop(call: Call) -> None:
    await call.desk.host.stop()


@PAGE.action
async def join(call: Call) -> Reply:
    player = call.desk.player
    await player.start(Connection(str(call.desk.host.own_link), player.connection.device, player.connection.death_link))
    return Reply(go="play")


@PAGE.action
async def say(call: Call) -> Reply:
    if call.text("text"):
        call.desk.host.room.say(call.text("text"))
    return Reply(values={"text": ""})


@PAGE.action
async def send_item(call: Call) -> Reply:
    with beside("item"):
        call.desk.host.room.send_item(call.text("player"), call.text("item"))
    return Reply(say=["Sent."], values={"item": ""})


@PAGE.action
async def void_check(call: Call) -> Reply:
    with beside("location"):
        call.desk.host.room.void_check(call.text("player"), call.text("location"))
    return Reply(say=["Taken back."], values={"location": ""})


@PAGE.action
async def release(call: Call) -> Reply:
    call.desk.host.room.release_player(call.text("player"))
    return Reply(say=["Released."])
