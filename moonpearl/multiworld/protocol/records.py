"""The values inside packets. Records carry a `class` key, from which the official client builds its tuples."""

import base64
from enum import IntEnum, IntFlag

from msgspec import Struct

DEFAULT_PORT = 38281
SERVER_SLOT = 0
SERVER_GAME = "Archipelago"
SERVER_LOCATIONS = {"Cheat Console": -1, "Server": -2}
DEATH_LINK = "DeathLink"

RACE_KEY = "_read_race_mode"
PROGRESS_KEY = "_read_moonpearl_progress"
"""Our own addition: a list of `Progress`. Other rooms answer with null."""


def hints_key(team: int, slot: int) -> str:
    return f"_read_hints_{team}_{slot}"


def status_key(team: int, slot: int) -> str:
    return f"_read_client_status_{team}_{slot}"


def login_name(rom_name: bytes) -> str:
    return base64.b64encode(rom_name).decode("ascii")


class ItemsHandling(IntFlag):
    OTHER_WORLDS = 1
    OWN_WORLD = 2
    START_INVENTORY = 4


class ClientStatus(IntEnum):
    UNKNOWN = 0
    CONNECTED = 5
    READY = 10
    PLAYING = 20
    GOAL = 30


class HintStatus(IntEnum):
    UNSPECIFIED = 0
    NO_PRIORITY = 10
    AVOID = 20
    PRIORITY = 30
    FOUND = 40


class Permission(IntEnum):
    DISABLED = 0
    ENABLED = 1
    GOAL = 2
    AUTO = 6
    AUTO_ENABLED = 7

    def allows(self, finished: bool) -> bool:
        return bool(self & Permission.ENABLED or (self & Permission.GOAL and finished))

    @property
    def automatic(self) -> bool:
        return self >= Permission.AUTO


class Record(Struct, tag=True, tag_field="class", frozen=True, gc=False):
    pass


class Version(Record, frozen=True, order=True):
    major: int
    minor: int
    build: int


PROTOCOL_VERSION = Version(0, 6, 7)
OLDEST_CLIENT = Version(0, 5, 0)


class NetworkItem(Record, frozen=True):
    item: int
    location: int
    player: int
    """The finder, except in `LocationInfo`, where it is the receiver."""
    flags: int = 0


class NetworkPlayer(Record, frozen=True):
    team: int
    slot: int
    alias: str
    name: str


class NetworkSlot(Record, frozen=True):
    name: str
    game: str
    type: int = 1
    group_members: tuple[int, ...] = ()


class Hint(Record, frozen=True):
    receiving_player: int
    finding_player: int
    location: int
    item: int
    found: bool
    entrance: str = ""
    item_flags: int = 0
    status: int = HintStatus.UNSPECIFIED


class Part(Struct, frozen=True, omit_defaults=True, gc=False):
    """A piece of a printed line. With a `type` that ends in `_id`, the text is a number to look up."""

    text: str = ""
    type: str | None = None
    player: int | None = None
    flags: int | None = None
    hint_status: int | None = None


class GameData(Struct, frozen=True):
    item_name_to_id: dict[str, int]
    location_name_to_id: dict[str, int]
    checksum: str = ""


class Progress(Struct, frozen=True):
    slot: int
    name: str
    game: str
    checked: int
    locations: int
    """0 if the number is a secret."""
    online: bool
    finished: bool
    seconds: float | None = None
    """How long they took to finish."""
