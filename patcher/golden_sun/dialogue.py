"""Every line of text that is rewritten. Each has wordings to fall back on, because not all text can be coded."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from types import MappingProxyType

from msgspec.structs import replace

from moonpearl.model.errors import BadInput
from moonpearl.model.golden_sun import CATALOG
from moonpearl.model.golden_sun.hints import claim_in, spelled, wording
from moonpearl.model.identity import hash_icons
from moonpearl.model.seed import Hint, Pearl
from moonpearl.patcher.golden_sun.story import GUIDE_LINES
from moonpearl.patcher.golden_sun.typesetting import FINDER, PRICE, WARE, plain, running_text, typeset
from moonpearl.rom_layouts.golden_sun.text import ABILITY_NAMES, ASK, CLOSE, END, UNUSED, Text, write_lines
from moonpearl.rom_layouts.table import Image

HINT_LINES = {
    "Master Poi": (6055,),
    "Master Maha": (6797,),
    "Akafubu": (8191,),
    "King Hydros": (10362,),
    "Corn Seller": (10455, 11238),
    "Prox Elder": (11623,),
}

_NO_HINT = "I have nothing to tell you."
_SILENCE = "..."
_WELCOME, _RETREAT, _INFORMANTS = GUIDE_LINES
_MESSAGES = {
    3640: "A gift from another world has come!",
    5792: f"{FINDER} found something for another player!",
    _WELCOME + 1: "If you are ever stuck, hold L and Start as you choose your save.",
    _RETREAT: "Retreat now works in towns. On the world map, it takes you to any place you have been.",
    _RETREAT + 1: "Why walk?",
    _INFORMANTS: "Six people have a hint for you. Ask Master Poi, Master Maha and Akafubu. "
    "Then ask King Hydros, the corn seller in Contigo and the elder of Prox.",
    _INFORMANTS + 1: "They never tell me anything.",
    0x1305: "It is ready. My wife has it for you.",
    0x1306: "It is ready. My wife has it for you.",
    0x1308: "Bring me something to forge.",
}
_QUESTIONS = {
    0x140: "Is the puzzle done?",
    0x1311: f"I ask {PRICE} coins for the {WARE}. Will you take it?",
}
_MESSAGES_BY_SETTING = {
    "skip_cutscenes": {
        0x2186: "Your bags are full, so the reward is in the pot by the house.",
        0x266E: "That is one prong.",
        0x2678: "That is two prongs.",
        0x2B5D: "The two parties are now one.",
    },
    "character_shuffle": {0x2B5E: "It will not move until Jupiter Lighthouse is lit."},
}
_SKIPPED_SCENE_QUESTIONS = {
    0x1B67: "Are you ready for Briggs?",
    0x261E: "Are you ready for Avimander?",
    0x2ACD: "Are you ready for Agatio and Karst?",
    0x2D8C: "Are you ready for the Doom Dragon?",
}
_LABELS = {ABILITY_NAMES + 57: "Starburst", 4226: "Crit Rate"}


def hint_wordings(hint: Hint, pearl: Pearl) -> Iterator[str]:
    """Yield the hint's text, and then ever vaguer ones that are still true."""
    yield plain(hint.text)
    if hint.kind == "item":
        names = {player.slot: player.name for player in pearl.players if player.slot != pearl.world.slot}
        claim = claim_in(hint.text, names)
        items = (claim.item, "key item" if claim.owner or claim.world else "a key item")
        namings = (names, {slot: f"player {spelled(slot)}" for slot in names})
        for area, item, naming in product((claim.area, "some far place"), items, namings):
            yield plain(wording(hint.spot, hint.kind, replace(claim, item=item, area=area), naming.__getitem__))
    yield _NO_HINT


def _first_codable(text: Text, wordings: Iterable[str], ending: str = CLOSE) -> str:
    for words in (*wordings, _SILENCE):
        if line := typeset(text, words, ending):
            return line
    raise BadInput("The ROM's text cannot spell even the plainest message. Use an unmodified ROM.")


def signs_of(seed_id: str) -> list[str]:
    return [CATALOG.icons[index] for index in hash_icons(seed_id, len(CATALOG.icons))]


def _first_codable_label(text: Text, wordings: Iterable[str]) -> str:
    """A description is one row, so its words are not laid out again. Saying nothing is better than what is untrue."""
    return next((words for words in wordings if text.can_code(END + words + END)), UNUSED)


def write_dialogue(
    image: bytearray, pearl: Pearl, descriptions: Mapping[int, Sequence[str]] = MappingProxyType({})
) -> None:
    text, settings = Text(image), pearl.world.settings
    messages = _MESSAGES.copy()
    for setting, more in _MESSAGES_BY_SETTING.items():
        messages |= more if settings.get(setting) else {}
    questions = _QUESTIONS | (_SKIPPED_SCENE_QUESTIONS if settings.get("skip_cutscenes") else {})
    lines = {number: label for number, label in _LABELS.items() if typeset(text, label, "") == label}
    lines |= {number: _first_codable(text, [words]) for number, words in messages.items()}
    lines |= {number: _first_codable(text, [words, "Yes or no?"], ASK) for number, words in questions.items()}
    lines |= {number: _first_codable_label(text, wordings) for number, wordings in descriptions.items()}
    credit = "This game runs on the randomiser engine by Karanum."
    signs = f"The signs of this seed are {', '.join(signs_of(pearl.seed_id))}."
    lines[_WELCOME] = _first_codable(text, [f"{signs} {credit}", signs, credit])
    for hint in pearl.world.hints:
        if hint.spot not in HINT_LINES:
            raise BadInput(f"Nobody called {hint.spot[:80]!r} gives hints. Get a fresh copy of the world.")
        lines |= dict.fromkeys(HINT_LINES[hint.spot], _first_codable(text, hint_wordings(hint, pearl)))
    write_lines(image, lines)


def read_hints(image: Image) -> dict[str, str]:
    """Return what each informant says, be it a hint or the game's own line."""
    text = Text(image)
    return {
        spot: " / ".join(dict.fromkeys(running_text(text.line(number)) for number in numbers))
        for spot, numbers in HINT_LINES.items()
    }


def says(found: str, hint: Hint, pearl: Pearl) -> bool:
    """Say whether a line that was read back is one of the hint's wordings."""
    return any(found.lower().split() == words.lower().split() for words in (*hint_wordings(hint, pearl), _SILENCE))
