"""A game's settings as the texts of form fields. They are read as a settings file is, by the same code."""

import json
import re
import textwrap
from collections.abc import Mapping

import yaml

from moonpearl.generator.game import Game
from moonpearl.generator.settings.choices import Choices
from moonpearl.generator.settings.common import OTHER_NAMES, options_of
from moonpearl.generator.settings.reference import as_yaml
from moonpearl.generator.settings.schema import Choice, Counts, Document, Names, Number, Option, Pairs, Toggle
from moonpearl.generator.settings.values import Scalar, ScalarOption, Weighted, spelled, values_of
from moonpearl.model.errors import BadInput
from moonpearl.seeds.settings import load_requests

Texts = dict[str, str]
PREFIX = "set."
"""Keeps a setting's field apart from the form's others."""

_PLACE = re.compile(r"^( *)settings:\d+: ", re.MULTILINE)


def _span_text(option: ScalarOption, span: tuple[Scalar, ...] | range) -> str:
    if len(span) == 1:
        return spelled(span[0])
    return "random" if span == values_of(option) else f"{min(span)}..{max(span)}"


def text_of(option: Option, value: object) -> str:
    if isinstance(option, Choice | Toggle | Number):
        if not isinstance(value, Weighted):
            return spelled(value)
        weights = {_span_text(option, span): weight for span, weight in value.spans}
        if list(weights.values()) == [1]:
            return next(iter(weights))
        return "{" + ", ".join(f"{span}: {weight}" for span, weight in weights.items()) + "}"
    if isinstance(option, Document):
        if not value or isinstance(value, str):
            return str(value or "")
        return yaml.safe_dump(value, allow_unicode=True, sort_keys=False).strip()
    if isinstance(value, dict):
        return "\n".join(f"{key}: {entry}" for key, entry in value.items())
    return "\n".join(value) if isinstance(value, list) else ""


def texts_of(game: Game, choices: Choices) -> Texts:
    return {each.name: text_of(each, choices[each.name]) for each in options_of(game) if each.name in choices}


def posted_texts(game: Game, fields: Mapping[str, str]) -> Texts:
    names = [option.name for option in options_of(game) if PREFIX + option.name in fields]
    return {name: fields[PREFIX + name].replace("\r\n", "\n").strip() for name in names}


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _yaml_value(option: Option, text: str) -> str:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    match option:
        case Names():
            return "".join(f"\n  - {quoted(line)}" for line in lines) or " []"
        case Counts() | Pairs():
            alone = "1" if isinstance(option, Counts) else ""
            pairs = (line.partition(": ") for line in lines)
            return "".join(f"\n  {quoted(key)}: {as_yaml(value.strip() or alone)}" for key, _, value in pairs) or " {}"
        case Document(default=str()):
            return " " + quoted(" ".join(lines))
        case Document():
            return "\n" + textwrap.indent(text, "  ") if text else " null"
    return " " + (" ".join(lines) if text.startswith("{") else as_yaml(text))


def yaml_of(game: Game, texts: Texts) -> str:
    options = [option for option in options_of(game) if option.name in texts]
    return "".join(f"{option.name}:{_yaml_value(option, texts[option.name])}\n" for option in options)


def read_alone(game: Game, text: str) -> Choices:
    """Read a part of a settings file. Its mistakes name no line, as they are shown beside their field."""
    try:
        return load_requests([f"game: {game.catalog.game}\n{text}"])[0].choices
    except BadInput as error:
        raise BadInput(_PLACE.sub(r"\1", str(error))) from error


def read_texts(game: Game, texts: Texts) -> tuple[Choices, dict[str, str]]:
    """Return the values that can be read, and a message for the field of each that cannot."""
    choices: dict[str, object] = {}
    errors = {}
    for name, text in texts.items():
        try:
            choices |= read_alone(game, yaml_of(game, {name: text}))
        except BadInput as error:
            errors[PREFIX + name] = str(error)
    return choices, errors


def field_named_in(message: str, texts: Texts) -> str:
    """Return the field of the first of these settings that a message names, or "" for the whole form."""
    return next((PREFIX + word for word in re.findall(r"\w+", message) if word in texts), "")


def _sections(game: Game) -> dict[str, list[Option]]:
    """Return the settings that take one value, under their headings, and then the lists."""
    headings = {**game.headings, "progression_balancing": "Multiworld"} if game.headings else {}
    sections: dict[str, list[Option]] = {}
    title, lists = "", list[Option]()
    for option in options_of(game):
        title = headings.get(option.name, title)
        (sections.setdefault(title, []) if isinstance(option, ScalarOption) else lists).append(option)
    return sections | {"Lists": lists}


def names_for(game: Game, name: str, is_value: bool) -> list[str]:
    """Return what may be added to a list."""
    match next((option for option in options_of(game) if option.name == name), None):
        case Names(groups=groups, valid=valid):
            return sorted([*groups, *valid])
        case Counts(valid=valid):
            return sorted(valid)
        case Pairs(keys=keys, values=values):
            return sorted(values if is_value else keys)
    raise BadInput("This game has no such list.")


def layout_of(game: Game) -> dict[str, object]:
    """Return what the template needs to lay a game's form out."""
    return {"game": game.catalog.game, "sections": _sections(game), "search_words": _search_words(game)}


def _search_words(game: Game) -> dict[str, str]:
    """Return what else finds each setting: its values, and the names that players know from elsewhere."""
    found = {}
    for option in options_of(game):
        words = [other for other, name in {**OTHER_NAMES, **game.other_names}.items() if name == option.name]
        if isinstance(option, Choice):
            words += [*map(spelled, option.values), *option.other_names]
        if re.search(r"keys?\b", f"{option.name} {option.help}"):
            words.append("keysanity")
        found[option.name] = " ".join(words).replace("_", " ")
    return found
