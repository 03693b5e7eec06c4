"""Make a seed: each player's settings, and the button."""

import re
from dataclasses import replace

from moonpearl.games import GAMES
from moonpearl.generator.settings.choices import presets_of
from moonpearl.generator.settings.common import options_of
from moonpearl.model.errors import BadInput
from moonpearl.model.names import check_names
from moonpearl.model.seed import MOST_WORLDS
from moonpearl.seeds.generation import LARGEST_NUMBER, fresh_number
from moonpearl.seeds.settings import game_named, load_requests
from moonpearl.seeds.tables import roll_table
from moonpearl.web import fields, library, shelves
from moonpearl.web.desk import Desk
from moonpearl.web.drafts import Draft, fresh_stamp
from moonpearl.web.making import make_and_keep
from moonpearl.web.page import Call, Context, Page, Query, Refused, Reply, beside
from moonpearl.web.remedies import worded
from moonpearl.web.rendering import address


def _context(desk: Desk, query: Query) -> Context:
    draft = desk.shown_draft
    return {
        "games": GAMES,
        "draft": draft,
        "options": options_of(draft.generator),
        "texts": draft.texts(),
        "presets": presets_of(draft.generator),
        "tables": {name: table for name, table in shelves.tables().items() if table.game == draft.game},
    }


PAGE = Page("make", _context)


def _stamped(desk: Desk, stamp: str | None) -> Draft:
    for draft in desk.drafts:
        if draft.stamp == stamp:
            return draft
    raise BadInput("This form was changed in another tab, and now shows those settings. Try again.")


def _posted(call: Call) -> Draft:
    """Return the player whose form this is, brought up to date with it."""
    draft = call.desk.shown_draft = _stamped(call.desk, call.text("stamp"))
    draft.name = call.text("name")
    draft.update(fields.posted_texts(draft.generator, call.fields))
    return draft


def _swap(desk: Desk, old: Draft, new: Draft) -> Reply:
    new.stamp = fresh_stamp()
    desk.drafts[desk.drafts.index(old)] = desk.shown_draft = new
    return Reply(new.errors())


def _check_room_for(desk: Desk, more: int) -> None:
    if len(desk.drafts) + more > MOST_WORLDS:
        raise BadInput(f"A seed has 1 to {MOST_WORLDS} worlds, and this asks for {len(desk.drafts) + more}.")


@PAGE.action
async def change(call: Call) -> Reply:
    draft, chosen = _posted(call), call.text("by").removeprefix(fields.PREFIX)
    errors = draft.errors()
    if call.text("by") in errors or chosen not in draft.texts():
        return Reply(errors)
    reaction = draft.react(chosen)
    texts = draft.texts()
    if reaction.clash:
        errors.setdefault(fields.field_named_in(reaction.clash, texts), reaction.clash)
    return Reply(errors, reaction.notices, {fields.PREFIX + name: texts[name] for name in reaction.changes})


@PAGE.action
async def choose_game(call: Call) -> Reply:
    draft = _posted(call)
    return _swap(call.desk, draft, Draft(game_named(call.text("game")), draft.name))


@PAGE.action
async def choose_preset(call: Call) -> Reply:
    draft, preset = _posted(call), call.text("preset")
    with beside("preset"):
        preset = str(load_requests(game=draft.game, preset=preset)[0].preset) if preset else ""
    return _swap(call.desk, draft, replace(draft, preset=preset, changes={}))


def _with_table(draft: Draft, name: str) -> Draft:
    table = shelves.table_named(name) if name else None
    if name:
        load_requests(game=draft.game, random_settings=library.kept_table(name))
    kept = {key: text for key, text in draft.changes.items() if not (table and key in table.settings)}
    return replace(draft, table_name=name, table=table, changes=kept)


@PAGE.action
async def choose_table(call: Call) -> Reply:
    draft = _posted(call)
    with beside("table"):
        return _swap(call.desk, draft, _with_table(draft, call.text("table")))


@PAGE.action
async def load_table(call: Call) -> Reply:
    draft = _posted(call)
    with beside("table_file"):
        load_requests(game=draft.game, random_settings=str(call.file("table_file")))
        return _swap(call.desk, draft, _with_table(draft, library.keep_table(call.file("table_file"))))


@PAGE.action
async def roll(call: Call) -> Reply:
    draft = _posted(call)
    if draft.table is None:
        raise Refused({"table": "Choose a table to roll from."})
    rolled = replace(draft, preset=draft.preset or draft.table.preset or "", table=None, table_name="")
    rolled.update(fields.texts_of(draft.generator, next(roll_table(draft.table, fresh_number()))) | draft.changes)
    reply = _swap(call.desk, draft, rolled)
    reply.say = [f"Rolled from {draft.table_name}. The form now shows the roll, so it is no secret."]
    return reply


@PAGE.action
async def add_player(call: Call) -> None:
    draft = _posted(call)
    _check_room_for(call.desk, 1)
    call.desk.shown_draft = replace(draft, name="", changes=dict(draft.changes), stamp=fresh_stamp())
    call.desk.drafts.append(call.desk.shown_draft)


@PAGE.action
async def show_player(call: Call) -> Reply:
    _posted(call)
    call.desk.shown_draft = _stamped(call.desk, call.text("player"))
    return Reply(call.desk.shown_draft.errors())


@PAGE.action
async def remove_player(call: Call) -> None:
    drafts, draft = call.desk.drafts, _posted(call)
    if len(drafts) > 1:
        index = drafts.index(draft)
        del drafts[index]
        call.desk.shown_draft = drafts[max(0, index - 1)]


@PAGE.action
async def load(call: Call) -> Reply:
    """The first file takes the place of the player shown, and each other one adds a player."""
    draft = _posted(call)
    with beside("files"):
        call.file("files")
        _check_room_for(call.desk, len(call.files["files"]) - 1)
        first, *others = map(Draft.of, load_requests(call.files["files"]))
    call.desk.drafts += others
    _swap(call.desk, draft, first)
    return Reply(say=[f"Loaded {', '.join(path.name for path in call.files['files'])}."])


@PAGE.action
async def save(call: Call) -> Reply:
    draft = _posted(call)
    if errors := draft.errors():
        raise Refused(errors)
    return Reply(download=address("make/settings_file", player=draft.stamp))


@PAGE.download
def settings_file(desk: Desk, query: Query) -> tuple[str, bytes]:
    draft = _stamped(desk, query.get("player"))
    return f"{draft.name or draft.game}.yaml", draft.file_text().encode()


def _number(call: Call) -> int | None:
    if not (text := call.text("number")):
        return None
    if not re.fullmatch("[0-9]{1,31}", text) or int(text) > LARGEST_NUMBER:
        raise Refused({"number": "A seed number is a whole number from 0 to 10^30. Choose one in that range."})
    return int(text)


def _check_players(desk: Desk) -> None:
    """Show the first player whose form cannot be used."""
    names: list[str] = []
    for slot, draft in enumerate(desk.drafts, 1):
        names.append(draft.name or f"Player{slot}")
        try:
            if errors := draft.errors():
                raise Refused(errors)
            with beside("name"):
                check_names(names)
        except Refused:
            desk.shown_draft = draft
            raise


@PAGE.action
async def generate(call: Call) -> Reply:
    desk, _ = call.desk, _posted(call)
    _check_players(desk)
    players = tuple(
        (draft.file_text(), library.kept_table(draft.table_name) if draft.table else None) for draft in desk.drafts
    )
    number = _number(call)
    try:
        return Reply(go=address("seed", id=await make_and_keep(call.progress, players, number, call.ticked("race"))))
    except BadInput as error:
        message = worded(error.message)
        for slot, draft in enumerate(desk.drafts, 1):
            name = draft.name or f"Player{slot}"
            if message.startswith((f"{name}: ", f"For {name}, ")):
                desk.shown_draft = draft
        field = error.field or fields.field_named_in(message, desk.shown_draft.changes)
        raise Refused({field: message}) from error


@PAGE.action
async def rebuild(call: Call) -> Reply:
    with beside("permalink"):
        return Reply(go=address("seed", id=await make_and_keep(call.progress, permalink=call.text("permalink"))))
