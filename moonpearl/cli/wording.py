"""Remedies in the command line's words: its flags and commands."""

import shlex
import subprocess
import sys

from moonpearl.model.remedies import Change, Give, LeaveOut, Message, Remedy, Run
from moonpearl.model.text import printable

_FLAGS = {"number": "--seed", "overrides": "--set"}
_COMMANDS = {"watch_saves": "save watch", "doctor": "doctor --report", "import_leniently": "import --lenient"}


def flag_of(field: str) -> str:
    return _FLAGS.get(field, "--" + field.replace("_", "-"))


def command_line(*words: object) -> str:
    """Return a command that this system's shell takes as it is printed."""
    texts = ["moonpearl", *map(str, words)]
    return subprocess.list2cmdline(texts) if sys.platform == "win32" else shlex.join(texts)


def _wording(remedy: Remedy) -> str:
    match remedy:
        case Give("link"):
            return "pass the host's whole join link"
        case Give("rom"):
            return "pass its path"
        case Give(field, value):
            return f"pass {flag_of(field)} {value}" if value else f"pass {flag_of(field)}"
        case Change(field, ()):
            return f"choose another {flag_of(field)}"
        case Change(field, choices):
            return f"pass {flag_of(field)} with one of {', '.join(choices)}"
        case LeaveOut("boot"):
            return "leave out --no-boot"
        case LeaveOut(field):
            return f"leave out {flag_of(field)}"
        case Run(workflow, subject, device):
            words = _COMMANDS.get(workflow, workflow).split()
            if subject:
                words.append(subject)
            if device:
                words += ["--device", device]
            return f"run `{command_line(*words)}`"
    return "pass --force to replace it"


def worded(message: Message | str) -> str:
    """Return the message as a terminal may show it."""
    return printable(message if isinstance(message, str) else message.worded(_wording))
