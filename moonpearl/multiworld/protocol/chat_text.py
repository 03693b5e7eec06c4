"""What chat takes. A client asks before it sends, so that refused text is not lost."""

from moonpearl.model.errors import BadInput
from moonpearl.model.text import is_harmless

LONGEST_CHAT = 1000


def checked_chat(text: str) -> str:
    """Return the text on one line."""
    if len(text) > LONGEST_CHAT:
        raise BadInput(f"A message may have {LONGEST_CHAT} characters, and that has {len(text)}. Shorten it.")
    line = " ".join(text.replace("\t", " ").splitlines())
    for char in line:
        if not is_harmless(char):
            raise BadInput(f"Chat must be printable, and U+{ord(char):04X} is a control character. Leave it out.")
    return line
