"""Every packet, and how a message is split into them."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from moonpearl.model.storage import JSON_ERRORS
from moonpearl.multiworld.protocol.records import GameData, NetworkItem, NetworkPlayer, NetworkSlot, Part, Version


class Packet(Struct, tag=True, tag_field="cmd"):
    pass


class Request(Packet):
    """From a client."""


class Reply(Packet):
    """From a room."""


class Connect(Request):
    name: str
    password: str | None
    version: Version
    game: str | None = None
    uuid: Any = None
    items_handling: int | None = None
    tags: list[str] = []
    slot_data: bool = True


class ConnectUpdate(Request):
    items_handling: int | None = None
    tags: list[str] | None = None


class GetDataPackage(Request):
    games: list[str] | None = None


class Sync(Request):
    pass


class LocationChecks(Request):
    locations: list[int]


class LocationScouts(Request):
    locations: list[int]
    create_as_hint: int | bool = 0


class CreateHints(Request):
    locations: list[int]
    player: int | None = None
    status: int | None = None


class UpdateHint(Request):
    player: int
    location: int
    status: int | None = None


class StatusUpdate(Request):
    status: int


class Say(Request):
    text: str


class Bounce(Request):
    games: list[str] = []
    slots: list[int] = []
    tags: list[str] = []
    data: Any = None


class Get(Request):
    keys: list[str]


class Operation(Struct):
    operation: str
    value: Any = None


class Set(Request):
    key: str
    operations: list[Operation]
    default: Any = 0
    want_reply: bool = False


class SetNotify(Request):
    keys: list[str]


class Moderate(Request):
    """Our own addition: one of the host's commands. It needs no login."""

    command: str
    proof: str


class Moderated(Reply):
    done: bool
    text: str


class RoomInfo(Reply):
    version: Version
    generator_version: Version
    tags: list[str]
    password: bool
    games: list[str]
    permissions: dict[str, int]
    hint_cost: int
    location_check_points: int
    datapackage_checksums: dict[str, str]
    seed_name: str
    time: float
    challenge: str | None = None
    """Our own addition: what a client proves its password on."""


class Games(Struct):
    games: dict[str, GameData]


class DataPackage(Reply):
    data: Games


class ConnectionRefused(Reply):
    errors: list[str] = []


class Connected(Reply):
    team: int
    slot: int
    players: list[NetworkPlayer]
    missing_locations: list[int]
    checked_locations: list[int]
    slot_info: dict[int, NetworkSlot]
    hint_points: int = 0
    slot_data: Any = UNSET


class ReceivedItems(Reply):
    index: int
    items: list[NetworkItem]


class LocationInfo(Reply):
    locations: list[NetworkItem]


class RoomUpdate(Reply):
    hint_points: int | UnsetType = UNSET
    checked_locations: list[int] | UnsetType = UNSET
    players: list[NetworkPlayer] | UnsetType = UNSET
    permissions: dict[str, int] | UnsetType = UNSET
    hint_cost: int | UnsetType = UNSET


class PrintJSON(Reply, omit_defaults=True):
    data: list[Part]
    type: str | None = None
    receiving: int | None = None
    item: NetworkItem | None = None
    found: bool | None = None
    team: int | None = None
    slot: int | None = None
    message: str | None = None
    tags: list[str] | None = None
    countdown: int | None = None
    bulk: bool = False
    """Our own addition: one item of a release or a collect, which another line has summed up."""


class Bounced(Reply):
    games: list[str] = []
    slots: list[int] = []
    tags: list[str] = []
    data: Any = None


class Retrieved(Reply):
    keys: dict[str, Any]


class SetReply(Reply):
    key: str
    value: Any


class InvalidPacket(Reply):
    type: str
    text: str
    original_cmd: str | None = None


P = TypeVar("P", bound=Packet)

REQUESTS = {kind.__name__: kind for kind in Request.__subclasses__()}
REPLIES = {kind.__name__: kind for kind in Reply.__subclasses__()}

encode = msgspec.json.Encoder().encode


class Malformed(Exception):
    def __init__(self, text: str, command: str | None = None) -> None:
        super().__init__(text)
        self.command = command


class _Named(Struct):
    cmd: str


def join(packets: Iterable[bytes]) -> bytes:
    return b"[%b]" % b",".join(packets)


def split(message: str | bytes) -> list[Raw]:
    try:
        return msgspec.json.decode(message, type=list[Raw])
    except JSON_ERRORS as error:
        raise Malformed(f"A message must be a JSON list of packets: {error}") from error


def decode(raw: Raw, known: Mapping[str, type[P]]) -> P | None:
    """Return None for a command that is not known, as the protocol grows by adding them."""
    command = None
    try:
        command = msgspec.json.decode(raw, type=_Named).cmd
        return msgspec.json.decode(raw, type=known[command]) if command in known else None
    except JSON_ERRORS as error:
        raise Malformed(str(error)[:200], command) from error
