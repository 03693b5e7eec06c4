"""The one link that a player needs: `ws://name:password@host:port/room`."""

import ipaddress
from dataclasses import dataclass, field, replace
from urllib.parse import quote, unquote, urlsplit

from moonpearl.model.errors import BadInput
from moonpearl.multiworld.protocol.records import DEFAULT_PORT

_SCHEMES = {"ws": "ws", "wss": "wss", "http": "ws", "https": "wss", "archipelago": None, "": None}
_WEB_PORTS = {"wss": 443, "https": 443, "http": 80}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


@dataclass(frozen=True)
class JoinLink:
    scheme: str | None
    """None if the link does not say whether the room uses TLS."""
    host: str
    port: int
    path: str = ""
    password: str | None = field(default=None, repr=False)
    name: str = ""
    """Whose own link it is. Archipelago's clients log in with it."""

    @classmethod
    def parse(cls, text: str, default_port: int = DEFAULT_PORT) -> "JoinLink":
        """Also takes a bare `host:port`, and a link still wrapped in the quotes or brackets it was pasted with."""
        text = text.strip().strip("<>\"'")
        try:
            parts = urlsplit(text if "://" in text else f"//{text}")
            scheme, host, port = _SCHEMES[parts.scheme], parts.hostname or "", parts.port
            if not host or not text.isprintable() or " " in host or not host.encode("idna"):
                raise ValueError(host)
        except (KeyError, ValueError):
            raise BadInput(
                f"That is not a room's address. Use the link that the host printed, like ws://example.org:{DEFAULT_PORT}."
            ) from None
        # Behind a TLS proxy or a tunnel, the web's own ports apply.
        if port is None:
            port = _WEB_PORTS.get(parts.scheme, default_port)
        path = quote(unquote(parts.path.rstrip("/")))
        # The link to a room's page has its password after the #.
        password = unquote(parts.password or parts.fragment) or None
        return cls(scheme, host, port, path, password, unquote(parts.username or "") if password else "")

    def with_path(self, name: str) -> "JoinLink":
        return replace(self, path=f"{self.path}/{name}")

    @property
    def urls(self) -> list[str]:
        """What to connect to, in the order to try."""
        either = ["wss", "ws"] if self.password else ["ws", "wss"]
        return [replace(self, scheme=scheme).address for scheme in ([self.scheme] if self.scheme else either)]

    @property
    def address(self) -> str:
        """The link without its password, safe to show on a stream."""
        return str(replace(self, password=None))

    def __str__(self) -> str:
        scheme = f"{self.scheme}://" if self.scheme else ""
        secret = f"{quote(self.name, safe='')}:{quote(self.password, safe='')}@" if self.password else ""
        host = f"[{self.host}]" if ":" in self.host else self.host
        # The port is always there, since Archipelago's clients take 38281 for granted.
        return f"{scheme}{secret}{host}:{self.port}{self.path}"
