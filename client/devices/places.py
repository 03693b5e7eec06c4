"""The URIs that name a device."""

import os
import re
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from moonpearl.model.errors import BadInput, suggestion
from moonpearl.model.remedies import Run

LOOPBACK = "127.0.0.1"

_NETWORK_KINDS = ("usb2snes", "retroarch", "nwa")
_PATH_KINDS = ("fxpak", "sc64", "ed64", "bizhawk", "project64")
_ALIASES = {
    "sni": "usb2snes",
    "qusb2snes": "usb2snes",
    "ws": "usb2snes",
    "sd2snes": "fxpak",
    "fxpakpro": "fxpak",
    "summercart64": "sc64",
    "everdrive": "ed64",
    "pj64": "project64",
}
_SEARCHED = "usb2snes,fxpak,sc64,retroarch,nwa,bizhawk,project64"
_HOST = re.compile(r"[\w-]{1,63}(\.[\w-]{1,63})*|[0-9a-f:]+", re.ASCII)


@dataclass(frozen=True)
class Place:
    kind: str
    host: str = LOOPBACK
    port: int | None = None
    path: str | None = None
    """A serial port, a connector's folder, or part of the name of a bridge's device."""

    def __str__(self) -> str:
        if self.kind in _PATH_KINDS:
            return f"{self.kind}:{self.path}" if self.path else self.kind
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.kind}://{host}{f':{self.port}' if self.port else ''}{f'/{self.path}' if self.path else ''}"


def parse_place(uri: str) -> Place:
    if not uri.strip().isprintable():
        raise BadInput(f"The device {uri[:80]!r} has a control character in it. Type it again.")
    word, _, rest = uri.strip().partition(":")
    kind = _ALIASES.get(word.casefold(), word.casefold())
    rest = rest.removeprefix("//")
    if kind in _PATH_KINDS:
        if kind == "ed64" and not rest:
            raise BadInput(
                "Name the EverDrive's port, as in ed64:COM3 or ed64:/dev/ttyUSB0, since many other adapters have the "
                "same USB ids.",
                Run("doctor", when="To list the ports"),
                field="device",
            )
        return Place(kind, path=rest or None)
    if kind not in _NETWORK_KINDS:
        if re.fullmatch(r"/dev/.+|com\d+", word, re.IGNORECASE):
            raise BadInput(f"Say which cart is on that port: fxpak:{word}, sc64:{word} or ed64:{word}.")
        kinds = _NETWORK_KINDS + _PATH_KINDS
        raise BadInput(f"{word[:40]!r} is no kind of device.{suggestion(word, kinds)} They are {', '.join(kinds)}.")
    misspelt = BadInput(f"Cannot read the address in {uri[:80]!r}. Write it as {kind}://HOST:PORT.")
    try:
        parts = urlsplit(f"//{f':{rest}' if rest.isdecimal() else rest}")
        host, port = parts.hostname or LOOPBACK, parts.port
    except ValueError:
        raise misspelt from None
    name = unquote(parts.path.removeprefix("/"))
    if port == 0 or not _HOST.fullmatch(host) or (name and kind != "usb2snes"):
        raise misspelt
    # The emulators listen on IPv4 alone, and localhost may resolve to ::1 first.
    return Place(kind, LOOPBACK if host == "localhost" else host, port, name or None)


def search_places() -> list[Place]:
    """Where to look when no device is named, best first. `MOONPEARL_DEVICES` replaces the list."""
    listed = os.environ.get("MOONPEARL_DEVICES") or _SEARCHED
    return [parse_place(uri) for uri in listed.split(",") if uri.strip()]
