"""Player names, which become file names on any system."""

import re
import unicodedata
from collections.abc import Iterable

from moonpearl.model.errors import BadInput

LONGEST_NAME = 16
_DEVICE_NAME = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\..*)?", re.IGNORECASE)


def name_fault(name: str) -> str | None:
    """Say what is wrong with a player's name, if anything."""
    if not 1 <= len(name) <= LONGEST_NAME:
        return f"must be 1 to {LONGEST_NAME} characters long"
    if unseen := [char for char in name if not char.isprintable()]:
        return f"has the invisible character U+{ord(unseen[0]):04X}, as pasted text and joined emoji can"
    if any(char in '<>:"/\\|?*' for char in name):
        return 'cannot be a file name on Windows: leave out < > : " / \\ | ? *'
    if name != name.strip(" ."):
        return "must not start or end with a space or a dot"
    if _DEVICE_NAME.fullmatch(name):
        return "is the name of a device on Windows, so no file can have it"
    return None


def check_names(names: Iterable[str]) -> None:
    seen: dict[str, str] = {}
    for name in names:
        if fault := name_fault(name):
            raise BadInput(f"The player name {name[:40]!r} {fault}. Choose another.")
        folded = unicodedata.normalize("NFC", name).casefold()
        if folded in seen:
            raise BadInput(f"Two players are named {seen[folded]!r} and {name!r}. Names must differ by more than case.")
        seen[folded] = name


def split_names(text: str) -> list[str]:
    """Read a list of names that has commas between them."""
    return [name.strip() for name in text.split(",") if name.strip()]
