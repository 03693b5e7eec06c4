"""The tracker: items, checks in logic, the notebook of doors, and what the player has learned."""

from collections import Counter, defaultdict

from moonpearl.games import tracker_display_of
from moonpearl.generator.settings.choices import base_choices
from moonpearl.generator.settings.values import Weighted
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Pearl
from moonpearl.model.storage import read_pearl
from moonpearl.playing.notes import DEAD_END
from moonpearl.playing.tracking import Tracking, View
from moonpearl.web import door_map, fields, library, listings, tracker_map
from moonpearl.web.app_state import AppState
from moonpearl.web.page import Call, Context, Page, Query, Refused, Reply, beside
from moonpearl.web.rendering import render


def _tabs(tracking: Tracking) -> dict[str, str]:
    tabs = ({"map": "Map"} if tracking.settings else {}) | {"checks": "Checks"}
    if tracking.doors:
        tabs |= {"doors": "Doors", "routes": "Routes"}
    if tracking.questions:
        tabs["clues"] = "Clues"
    if tracking.pearl.world.secret_settings:
        tabs["settings"] = "Settings"
    return tabs


def _by_class(tracking: Tracking, items: Counter[str]) -> dict[str, list[tuple[str, int]]]:
    by_class = defaultdict(list)
    for item, count in sorted(items.items()):
        by_class[str(tracking.game.catalog.item_classes.get(item, "filler"))].append((item, count))
    return by_class


def _tab_context(tab: str, tracking: Tracking, view: View, query: Query) -> Context:
    if tab == "doors":
        unnoted = sorted(tracking.doors.keys() - tracking.links.keys(), key=lambda door: tracking.doors[door].side.name)
        return {
            "open_doors": [door for door in unnoted if door in view.open_doors],
            "maybe_doors": [door for door in unnoted if door in view.maybe_doors],
            "other_doors": [door for door in unnoted if door not in view.open_doors and door not in view.maybe_doors],
            "connections": tracking.connections()[::-1],
        }
    if tab == "map":
        display = tracker_display_of(tracking.pearl.world.game)
        tiles = tracker_map.tiles_of(display, tracking, view)
        return {"maps": tracker_map.maps_of(display, tiles), "chosen": tiles.get(query.get("place", ""))}
    if tab == "routes":
        drawn = door_map.lay_out((start, end) for _, start, end in tracking.connections() if end)
        return {"map": drawn, "sizes": (door_map.WIDTH, door_map.HEAD, door_map.LINE)}
    if tab == "settings":
        game = tracking.game
        known = {**base_choices(game, None), **(tracking.notes.settings or {})}
        return {"layout": fields.layout_of(game), "texts": fields.texts_of(game, known)}
    return {"areas": sorted(view.areas, key=lambda area: (not area.in_logic, not area.maybe, not area.others))}


def _context(app: AppState, query: Query) -> Context:
    player, tracking = app.player, app.player.tracking
    shared = {"player": player, "status": player.status, "tracking": tracking}
    if tracking is None:
        return shared | {"recent": listings.recent_worlds()}
    tabs, view = _tabs(tracking), player.view()
    tab = query["tab"] if query.get("tab") in tabs else next(iter(tabs))
    squares, others = tracker_map.item_grid(tracker_display_of(tracking.pearl.world.game), view.items)
    shown = {"tabs": tabs, "tab": tab, "view": view, "squares": squares, "items": _by_class(tracking, others)}
    shown["has_logic"] = tracking.gives_logic and not (player.is_fed and player.status.unnamed)
    return shared | shown | _tab_context(tab, tracking, view, query)


PAGE = Page("tracker", _context, live=True)


@PAGE.action
async def choose(call: Call) -> None:
    with beside("pearl"):
        world = library.kept_world(call.text("world")) if call.text("world") else read_pearl(call.file("pearl"))
        if not isinstance(world, Pearl):
            raise BadInput("A patch holds no world to track. Choose a .pearl file.")
        call.app.player.track(world)
        library.keep_world(world)


@PAGE.action
async def put_away(call: Call) -> None:
    call.app.player.tracking = None


@PAGE.action
async def open_door(call: Call) -> Reply:
    tracking, door = call.app.player.tracked(), call.text("door")
    leads = sorted(tracking.free_leads(door).items(), key=lambda lead: (lead[0] != tracking.doors[door].usual, lead[1]))
    return Reply(
        dialog=render(
            "tracker/door",
            key=door,
            door=tracking.doors[door],
            leads=leads,
            dead_end=DEAD_END,
            is_noted=door in tracking.links,
        )
    )


@PAGE.action
async def note_door(call: Call) -> None:
    call.app.player.tracked().note_door(call.text("door"), call.text("target"))


@PAGE.action
async def forget_door(call: Call) -> None:
    call.app.player.tracked().forget_door(call.text("door"))


@PAGE.action
async def answer(call: Call) -> None:
    question = call.text("by")
    call.app.player.tracked().answer(question.removeprefix("clue."), call.text(question) or None)


@PAGE.action
async def enter_settings(call: Call) -> Reply:
    tracking = call.app.player.tracked()
    defaults = fields.texts_of(tracking.game, base_choices(tracking.game, None))
    posted = fields.posted_texts(tracking.game, call.fields)
    texts = {name: text for name, text in posted.items() if text != defaults[name]}
    choices, errors = fields.read_texts(tracking.game, texts)
    errors |= {fields.PREFIX + name: "Give one value." for name in choices if isinstance(choices[name], Weighted)}
    if errors:
        raise Refused(errors)
    try:
        tracking.enter_settings(dict(choices))
    except BadInput as error:
        raise Refused({fields.field_named_in(str(error), texts): str(error)}) from error
    return Reply(say=["The tracker now goes by these settings. Change them as you learn more."])
