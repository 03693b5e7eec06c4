"""Make a seed: each player's settings, and the button."""

import json
import re
from copy import deepcopy

from moonpearl.games import GAMES, generator_of
from moonpearl.generator.settings.choices import presets_of
from moonpearl.generator.settings.nodes import LARGEST_FILE
from moonpearl.generator.settings.request import resolve
from moonpearl.model.errors import BadInput
from moonpearl.model.files import read_limited
from moonpearl.model.names import check_names
from moonpearl.model.seed import check_world_count
from moonpearl.model.streams import Stream
from moonpearl.seeds.generation import LARGEST_NUMBER, fresh_number
from moonpearl.seeds.imports.ootr.settings_string import is_settings_string
from moonpearl.seeds.settings import game_named, load_requests
from moonpearl.web import fields, kept_tables
from moonpearl.web.app_state import AppState
from moonpearl.web.drafts import Draft, fresh_id
from moonpearl.web.loading import NeedsAnswer, Upload, drafts_in
from moonpearl.web.make_form import MakeForm
from moonpearl.web.making import make_and_keep
from moonpearl.web.page import Call, Context, Page, Query, Refused, Reply, beside
from moonpearl.web.remedies import worded
from moonpearl.web.rendering import address


def _context(app: AppState, query: Query) -> Context:
    draft = app.form.shown(query.get("player"))
    return {
        "games": GAMES,
        "form": app.form,
        "names": app.form.names(),
        "draft": draft,
        "layout": fields.layout_of(draft.generator),
        "texts": draft.texts(),
        "presets": presets_of(draft.generator),
        "tables": [name for name, table in kept_tables.tables().items() if table.game == draft.game],
    }


PAGE = Page("make", _context, after_action=lambda app: app.form.write())


def _posted(call: Call) -> Draft:
    """Return the player whose form this is. Only the fields that were touched count, since another tab may be newer."""
    form, touched = call.app.form, call.text("touched").split()
    typed = {name: text for name, text in call.fields.items() if name in touched}
    form.number = typed.get("number", form.number).strip()
    form.race = call.ticked("race") if "race" in touched else form.race
    draft = form.find(call.text("draft"))
    if draft is None or draft.game != call.text("draft_game"):
        raise BadInput("This player was changed or removed in another tab. The form now shows how things stand.")
    form.last_shown = draft.id
    draft.name = typed.get("name", draft.name).strip()
    if draft.text and "text" in typed:
        draft.text = typed["text"].replace("\r\n", "\n").strip() + "\n"
    draft.update(fields.posted_texts(draft.generator, typed))
    return draft


def _showing(form: MakeForm, draft: Draft, *say: str) -> Reply:
    form.last_shown = draft.id
    return Reply(draft.errors(), list(say), show=address("make", player=draft.id))


def _replaced(call: Call, step: str, draft: Draft, *say: str) -> Reply:
    call.app.form.replace(step, draft)
    return _showing(call.app.form, draft, *say)


@PAGE.action
async def keep(call: Call) -> None:
    _posted(call)


@PAGE.action
async def change(call: Call) -> Reply:
    draft, chosen = _posted(call), call.text("by").removeprefix(fields.PREFIX)
    errors = draft.errors()
    if call.text("by") in errors or chosen not in draft.texts():
        return Reply(errors)
    resolution = draft.resolve_conflicts(chosen)
    texts = draft.texts()
    if resolution.clash:
        errors.setdefault(fields.field_named_in(resolution.clash, texts), resolution.clash)
    return Reply(errors, resolution.notices, {fields.PREFIX + name: texts[name] for name in resolution.changes})


@PAGE.action
async def choose_game(call: Call) -> Reply:
    draft = _posted(call)
    return _replaced(call, "changing the game", Draft(game_named(call.text("game")), draft.name, id=draft.id))


@PAGE.action
async def choose_preset(call: Call) -> Reply:
    draft, preset = deepcopy(_posted(call)), call.text("preset")
    with beside("preset"):
        draft.preset = str(load_requests(game=draft.game, preset=preset)[0].preset) if preset else ""
    draft.changes, draft.set_aside = {}, {}
    return _replaced(call, "choosing the preset", draft)


def _with_table(call: Call, draft: Draft, name: str) -> Reply:
    if name:
        load_requests(game=draft.game, random_settings=kept_tables.source_of(name))
    draft.choose_table(name)
    return _showing(call.app.form, draft)


@PAGE.action
async def choose_table(call: Call) -> Reply:
    draft = _posted(call)
    with beside("table"):
        return _with_table(call, draft, call.text("table"))


@PAGE.action
async def load_table(call: Call) -> Reply:
    draft = _posted(call)
    with beside("table_file"):
        load_requests(game=draft.game, random_settings=str(call.file("table_file")))
        return _with_table(call, draft, kept_tables.keep_table_file(call.file("table_file")))


@PAGE.action
async def roll(call: Call) -> Reply:
    """Roll as a secret roll would, so that the table's draws follow the player's own settings."""
    draft = _posted(call)
    if errors := draft.errors() or ({} if draft.table or draft.text else {"table": "Choose a table to roll from."}):
        raise Refused(errors)
    with beside("table"):
        stream = Stream("roll", fresh_number())
        request = load_requests([draft.file_text()], numbered=False)[0].drawn(stream)
        settings, _ = resolve(request, generator_of(request.game), stream)
    rolled = Draft(
        request.game, request.name or "", request.preset or "",
        file_name=draft.file_name, notices=draft.notices, id=draft.id,
    )  # fmt: skip
    rolled.update(fields.texts_of(rolled.generator, settings))
    said = f"Rolled from {draft.table_name or draft.file_name}. The form now shows the roll, so it is no secret."
    return _replaced(call, "the roll", rolled, said)


@PAGE.action
async def add_player(call: Call) -> Reply:
    form, added = call.app.form, deepcopy(_posted(call))
    check_world_count(len(form.drafts) + 1)
    added.id, added.name, added.file_name = fresh_id(), "", ""
    form.drafts.append(added)
    return _showing(form, added)


@PAGE.action
async def show_player(call: Call) -> Reply:
    _posted(call)
    return _showing(call.app.form, call.app.form.shown(call.text("player")))


@PAGE.action
async def remove_player(call: Call) -> Reply:
    form, draft = call.app.form, _posted(call)
    index = form.drafts.index(draft)
    if len(form.drafts) > 1:
        form.change(f"removing {form.names()[index]}", form.drafts[:index] + form.drafts[index + 1 :])
    return _showing(form, form.drafts[max(0, index - 1)])


@PAGE.action
async def start_over(call: Call) -> Reply:
    form, draft = call.app.form, _posted(call)
    form.change("starting over", [Draft(draft.game)])
    return _showing(form, form.drafts[0])


@PAGE.action
async def undo(call: Call) -> Reply:
    _posted(call)
    return _showing(call.app.form, call.app.form.take_back())


def _load(form: MakeForm, upload: Upload) -> Reply:
    form.upload = None
    try:
        loaded = drafts_in(upload)
    except NeedsAnswer as question:
        upload.question, upload.needs_preset, form.upload = question.cause, question.needs_preset, upload
        return Reply()
    form.load(loaded)
    return _showing(form, loaded[0], f"Loaded {', '.join(name for name, _ in upload.files)}.")


@PAGE.action
async def load(call: Call) -> Reply:
    _posted(call)
    with beside("files"):
        call.file("files")
        files = [(path.name, read_limited(path, LARGEST_FILE, "settings file")) for path in call.files["files"]]
        return _load(call.app.form, Upload(files))


@PAGE.action
async def answer_upload(call: Call) -> Reply | None:
    _posted(call)
    upload, call.app.form.upload = call.app.form.upload, None
    if upload is None or call.text("answer") != "load":
        return None
    if upload.needs_preset:
        upload.preset = call.text("upload_preset") or None
    else:
        upload.is_lenient = True
    with beside("files"):
        return _load(call.app.form, upload)


@PAGE.action
async def save(call: Call) -> Reply:
    draft = _posted(call)
    if errors := draft.errors():
        raise Refused(errors)
    return Reply(download=address("make/settings_file", player=draft.id))


@PAGE.download
def settings_file(app: AppState, query: Query) -> tuple[str, bytes]:
    draft = app.form.shown(query.get("player"))
    return f"{draft.name or draft.game}.yaml", draft.file_text().encode()


@PAGE.download
def names(app: AppState, query: Query) -> tuple[str, bytes]:
    """These run to thousands, so they are fetched only when their field is used."""
    found = fields.names_for(generator_of(query.get("game", "")), query.get("list", ""), query.get("part") == "2")
    return "names.json", json.dumps(found).encode()


def _number(text: str) -> int | None:
    if not text:
        return None
    if not re.fullmatch("[0-9]{1,31}", text) or int(text) > LARGEST_NUMBER:
        raise Refused({"number": "A seed number is a whole number from 0 to 10^30. Choose one in that range."})
    return int(text)


def _first_unusable(form: MakeForm) -> Reply | None:
    names = form.names()
    for slot, draft in enumerate(form.drafts, 1):
        if draft.errors():
            return _showing(form, draft)
        try:
            check_names(names[:slot])
        except BadInput as error:
            reply = _showing(form, draft)
            reply.errors = {"name": error.cause}
            return reply
    return None


@PAGE.action
async def generate(call: Call) -> Reply:
    form, draft = call.app.form, _posted(call)
    form.write()
    if refusal := _first_unusable(form):
        return refusal
    players, number = [(each.file_text(), each.notices) for each in form.drafts], _number(form.number)
    try:
        return Reply(go=address("seed", id=await make_and_keep(call.progress, players, number, form.race)))
    except BadInput as error:
        for name, each in zip(form.names(), form.drafts, strict=True):
            if error.cause.startswith((f"{name}: ", f"For {name}, ")):
                draft = each
        reply = _showing(form, draft)
        reply.errors = {error.field or fields.field_named_in(error.cause, draft.changes): worded(error.message)}
        return reply


@PAGE.action
async def rebuild(call: Call) -> Reply:
    with beside("permalink"):
        if is_settings_string(call.text("permalink")):
            return _load(call.app.form, Upload([("the settings string", call.text("permalink").encode())]))
        return Reply(go=address("seed", id=await make_and_keep(call.progress, permalink=call.text("permalink"))))
