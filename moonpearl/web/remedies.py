"""Remedies in the page's words: its fields and buttons."""

from moonpearl.model.remedies import Change, Give, LeaveOut, Message, Remedy, Run

UNEXPECTED = "Moonpearl met a fault of its own. Please report it, with what its terminal window shows."

_GIVE = {
    "engine": "choose it under “No internet?”",
    "commitment": "enter it under “Share it”",
    "game": "choose the game",
    "key": "choose it together with its key",
    "link": "connect with the host's whole join link",
    "rom": "choose its file",
}
_SETTABLE = {"device": "Device", "cart": "Cart"}
_CHANGEABLE = {"port": "port", "number": "seed number"}
_LEAVE_OUT = {
    "advice": "untick it",
    "page": "save the game alone",
    "racers": "leave Racers empty",
    "death_link": "untick DeathLink",
    "force": "untick Replace",
    "key": "choose it alone",
    "number": "leave the number empty",
}
_RUN = {
    "connector": "press the emulator's Set up button on the Play page",
    "doctor": "press “Find the problem” on the Play page",
    "generate": "make a seed on the Make page",
    "patch": "make the game on the Patch page",
    "play": "connect on the Play page",
    "upload": "send the game from the Patch page",
    "watch_saves": "stay connected on the Play page",
}


def _wording(remedy: Remedy) -> str | None:
    match remedy:
        case Give(field, value) if field in _SETTABLE:
            return f"set {_SETTABLE[field]} to {value}"
        case Give(field):
            return _GIVE.get(field)
        case Change(field, ()):
            return f"choose another {_CHANGEABLE[field]}" if field in _CHANGEABLE else None
        case Change(_, choices):
            return f"choose from {', '.join(choices)}"
        case LeaveOut(field):
            return _LEAVE_OUT.get(field, f"leave {field.replace('_', ' ').capitalize()} as it was")
        case Run("play", device=device) if device:
            return f"connect on the Play page with the device {device}"
        case Run(workflow):
            return _RUN.get(workflow)
    return "tick Replace under Cart options"


def worded(message: Message | str) -> str:
    return message if isinstance(message, str) else message.worded(_wording)
