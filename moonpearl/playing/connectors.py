"""Writes out the script that an emulator runs to let the client in."""

from pathlib import Path

from moonpearl.client.devices.connector import SCRIPT_NAMES, Emulator, default_folder, script_text
from moonpearl.model.errors import BadInput
from moonpearl.model.files import write_whole
from moonpearl.model.remedies import Change, Message, Run
from moonpearl.model.text import loose

_STEPS: dict[Emulator, tuple[str, ...]] = {
    "bizhawk": (
        "In BizHawk 2.8 or later, load your ROM, then open this script in Tools > Lua Console.",
        "Under Config > Customize, turn on Run in background.",
    ),
    "project64": (
        "Put it in the Scripts folder of Project64 3, and in the settings turn on Advanced > Enable debugger.",
        "Set the game's memory size to 8 MB, load your ROM, then run the script from Debugger > Scripts.",
    ),
}
_FIRST_WORDS = "Moonpearl's connector"


def emulator_named(text: str) -> Emulator:
    for emulator in SCRIPT_NAMES:
        if emulator == loose(text).replace("_", ""):
            return emulator
    raise BadInput(f"There is no script for {text[:40]!r}. Only bizhawk and project64 need one.")


def write_connector(emulator: Emulator, out: Path | None = None, folder: Path | None = None) -> list[Message]:
    """Write the script to `out`, a file or a folder, and return the steps that start it, as sentences.

    `folder` is where script and client meet: two emulators on one machine need one each.
    """
    meeting = folder or default_folder(emulator)
    text = script_text(emulator, meeting)
    out = out or meeting
    path = out if out.suffix and not out.is_dir() and out != meeting else out / SCRIPT_NAMES[emulator]
    try:
        if path.exists():
            with path.open(errors="replace") as file:
                if _FIRST_WORDS not in file.readline(200):
                    raise BadInput(f"{path} exists, and is not a connector.", Change("out"), field="out")
        meeting.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot use {error.filename}: {error.strerror}. Choose another folder.") from error
    write_whole(path, text.encode(), force=True)
    play = Run("play", device="" if folder is None else f"{emulator}:{meeting.resolve()}", when="When it is running")
    return [Message(f"Wrote {path}"), *map(Message, _STEPS[emulator]), Message("", play)]
