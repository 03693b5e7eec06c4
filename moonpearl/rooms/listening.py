"""Where a room listens, and the links that lead there. A room remembers both."""

import socket
import ssl
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Give
from moonpearl.multiworld.protocol.links import JoinLink, is_loopback
from moonpearl.multiworld.protocol.records import DEFAULT_PORT

LOOPBACK = "127.0.0.1"
_EVERY_INTERFACE = ("0.0.0.0", "::")


class Endpoint(msgspec.Struct, frozen=True):
    bind: str = LOOPBACK
    port: int = DEFAULT_PORT
    address: str = ""
    """Where players reach the room, if a router, tunnel or proxy stands between."""
    certificate: str = ""
    certificate_key: str = ""

    @classmethod
    def stored(cls, setting: Any) -> "Endpoint":
        """A damaged one falls back to loopback, which is safe."""
        try:
            return msgspec.convert(setting or {}, cls)
        except msgspec.ValidationError:
            return cls()

    @property
    def public(self) -> bool:
        return bool(self.address) or not is_loopback(self.bind)

    @property
    def local_host(self) -> str:
        return {"0.0.0.0": LOOPBACK, "::": "::1"}.get(self.bind, self.bind)

    @property
    def link(self) -> JoinLink:
        scheme = "wss" if self.certificate else "ws"
        if self.address:
            link = JoinLink.parse(self.address, self.port)
            return replace(link, scheme=link.scheme or scheme)
        return JoinLink(scheme, socket.gethostname() if self.bind in _EVERY_INTERFACE else self.bind, self.port)

    def tls(self) -> ssl.SSLContext | None:
        if not self.certificate:
            return None
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        try:
            context.load_cert_chain(self.certificate, self.certificate_key or None)
        except OSError as error:
            raise BadInput(
                f"Cannot use {self.certificate} for TLS: {error.strerror}. Give a PEM certificate and its private key."
            ) from error
        return context

    def changes_from(self, earlier: "Endpoint") -> list[str]:
        changes = []
        if self.link != earlier.link:
            changes.append(f"The address was {earlier.link}, and is now {self.link}, so players need the new link.")
        if self.public != earlier.public:
            changes.append("Other machines can now join." if self.public else "Other machines can no longer join.")
        return changes


@dataclass(frozen=True)
class Listening:
    """What the host asks for this time. Whatever is None stays as the room has it."""

    bind: str | None = None
    port: int | None = None
    """0 lets the system choose."""
    address: str | None = None
    """Empty to forget the one that the room has."""
    password: str | None = None
    certificate: Path | None = None
    certificate_key: Path | None = None
    forget_tls: bool = False

    def __post_init__(self) -> None:
        if self.password is not None and not (self.password.strip() and self.password.isprintable()):
            cause = "The password must be printable and not empty. Leave it out to have one made up."
            raise BadInput(cause, field="password")
        if self.certificate_key and not self.certificate:
            raise BadInput("A private key needs its certificate.", Give("tls_cert"), field="tls_cert")
        if self.bind is not None and not self.bind.strip():
            remedy = Give("bind", "0.0.0.0", when="For every interface")
            raise BadInput("There is no address to listen on.", remedy, field="bind")
        if self.port is not None and not 0 <= self.port <= 65535:
            raise BadInput("A port is from 0 to 65535. Choose one in that range.", field="port")
        if self.address:
            try:
                JoinLink.parse(self.address)
            except BadInput as error:
                raise BadInput(error.cause, field="address") from None

    def over(self, stored: Endpoint) -> Endpoint:
        given: dict[str, object] = {"bind": self.bind, "port": self.port, "address": self.address}
        if self.certificate or self.forget_tls:
            files = {"certificate": self.certificate, "certificate_key": self.certificate_key}
            given |= {name: str(path.resolve()) if path else "" for name, path in files.items()}
        return msgspec.structs.replace(stored, **{name: value for name, value in given.items() if value is not None})
