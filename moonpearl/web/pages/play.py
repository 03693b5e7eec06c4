"""Play: the links to the game and the room, the feed, chat and hints."""

from moonpearl.client.devices.places import parse_place
from moonpearl.games import catalog_of
from moonpearl.multiworld.protocol.links import JoinLink
from moonpearl.playing.connectors import emulator_named, write_connector
from moonpearl.playing.doctor import diagnose
from moonpearl.web.app_state import AppState
from moonpearl.web.page import Call, Context, Page, Query, Refused, Reply, beside
from moonpearl.web.player import Connection
from moonpearl.web.remedies import worded


def _context(app: AppState, query: Query) -> Context:
    player = app.player
    game, pearl = player.status.game, player.tracked().pearl if player.is_fed else None
    return {
        "player": player,
        "status": player.status,
        "item_names": sorted([*catalog_of(game).item_ids, *catalog_of(game).item_groups]) if game else [],
        "start_hints": pearl.world.start_hints if pearl else [],
        "is_race": pearl is not None and pearl.race,
        # How many checks there are would tell which shuffles were rolled.
        "hides_total": pearl is None or pearl.world.secret_settings,
    }


PAGE = Page("play", _context, live=True)


@PAGE.action
async def connect(call: Call) -> None:
    connection = Connection(call.text("link"), call.text("device"), call.ticked("death_link"))
    if connection.link:
        with beside("link"):
            JoinLink.parse(connection.link)
    if connection.device:
        with beside("device"):
            parse_place(connection.device)
    await call.app.player.start(connection)


@PAGE.action
async def reconnect(call: Call) -> None:
    await call.app.player.start(call.app.player.connection)


@PAGE.action
async def disconnect(call: Call) -> None:
    await call.app.player.stop()


@PAGE.action
async def say(call: Call) -> Reply:
    if call.text("text"):
        with beside("text"):
            call.app.player.connected().say(call.text("text"))
    return Reply(values={"text": ""})


@PAGE.action
async def hint(call: Call) -> Reply:
    if not call.text("item"):
        raise Refused({"item": "Name one of your items."})
    with beside("item"):
        call.app.player.connected().say(f"!hint {call.text('item')}")
    return Reply(values={"item": ""})


@PAGE.action
async def stuck(call: Call) -> None:
    await call.app.player.ask_if_stuck()


@PAGE.action
async def connector(call: Call) -> Reply:
    return Reply(say=list(map(worded, write_connector(emulator_named(call.text("emulator"))))))


@PAGE.action
async def doctor(call: Call) -> None:
    player = call.app.player
    call.progress("Testing each link", 0, 0)
    async with player.paused():
        diagnosis = await diagnose(player.connection.link or None, player.connection.device or None)
    player.diagnosis = diagnosis
