"""Templates, which escape every value, and the words in which they show names."""

import re
from fractions import Fraction
from urllib.parse import urlencode

import jinja2

from moonpearl.client.devices.discovery import SETUP_STEPS
from moonpearl.client.status import LinkState
from moonpearl.games import catalog_of
from moonpearl.generator.settings.values import ScalarOption, spelled, values_of
from moonpearl.multiworld.clock import duration
from moonpearl.web.remedies import worded

_WORD_BREAK = re.compile(r"_|(?<=[a-z])(?=[A-Z])")


def label(name: str) -> str:
    """Write a setting's name, or a value, as words."""
    words = _WORD_BREAK.sub(" ", {"true": "on", "false": "off"}.get(name, name))
    return words.capitalize() if re.search("[aeiouy]", words) else words.upper()


def _within(location: str, area: str) -> str:
    """Leave out the area's name where a location's begins with it."""
    head, _, rest = location.partition(" - ")
    return rest if rest and head.replace("'", "") == area.replace("'", "") else location


def _percent(chance: Fraction) -> str:
    """Only what is certain reads as 100%, and what is rare reads as odds."""
    if 0 < chance < Fraction(1, 10_000):
        return f"1 in {round(1 / chance):,}"
    text = f"{float(chance * 100):.3g}"
    return "over 99.9%" if text == "100" and chance < 1 else f"{text}%"


def _link_detail(link: LinkState) -> str:
    """The page has its own list of devices to set up."""
    if link.detail == SETUP_STEPS:
        return "No device was found. Get your emulator or cart ready, as Play shows."
    return worded(link.message)


def address(page: str, **query: object) -> str:
    return f"{page}?{urlencode(query)}" if query else page


_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters |= {
    "label": label,
    "worded": worded,
    "link_detail": _link_detail,
    "duration": duration,
    "within": _within,
    "percent": _percent,
    "game_title": lambda game: catalog_of(game).title,
    "kind": lambda option: type(option).__name__.lower(),
    "spellings": lambda option: [spelled(value) for value in values_of(option)],
}
_TEMPLATES.tests["scalar"] = lambda option: isinstance(option, ScalarOption)
_TEMPLATES.globals["address"] = address


def render(template: str, **context: object) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(context)
