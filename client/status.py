"""What a player sees of a session."""

from dataclasses import dataclass

from moonpearl.model.remedies import Message, Remedy
from moonpearl.model.text import counted
from moonpearl.multiworld.protocol.names import NamedHint
from moonpearl.multiworld.protocol.records import Progress


@dataclass(frozen=True)
class LinkState:
    up: bool
    detail: str
    """What is at the other end, or why nothing is."""
    remedies: tuple[Remedy | str, ...] = ()

    @property
    def message(self) -> Message:
        return Message(self.detail, *self.remedies)


@dataclass(frozen=True)
class Status:
    device: LinkState = LinkState(False, "Looking for a device.")
    room: LinkState = LinkState(False, "It is joined once a patched ROM is running.")
    game: str | None = None
    """The key of the game that was last recognised. The fields below are about that game."""
    title: str = ""
    seed_id: str | None = None
    """None for a ROM that Archipelago made."""
    slot: int | None = None
    player: str = ""
    in_room: bool = False
    """Whether this ROM has a room to be in, be that link up or down."""
    playing: bool = False
    paused: bool = False
    """A save is loaded, and the game is not running."""
    checked: frozenset[str] = frozenset()
    """The locations that the save being played has emptied."""
    local_checks: frozenset[str] = frozenset()
    """Those that no room hears of, such as dungeon prizes."""
    local_items: frozenset[str] = frozenset()
    locations: int | None = None
    """How many the world has, which only a room knows."""
    received: tuple[str, ...] = ()
    """The items from elsewhere that the game has been handed."""
    unnamed: int = 0
    """How many more it has been handed, which only the room can name."""
    waiting: int = 0
    """How many more the room has for it."""
    goal: bool = False
    hints: tuple[NamedHint, ...] = ()
    hint_points: int = 0
    hint_price: int = 0
    players: tuple[Progress, ...] = ()
    """As of the last `Session.refresh_players`. Empty in an Archipelago room."""

    def progress(self) -> str:
        if self.game is None:
            return "Game: none recognised. Start a patched ROM."
        who = [
            self.title,
            self.seed_id and f"seed {self.seed_id}",
            self.player or (self.slot and f"player {self.slot}"),
        ]
        checks = len(self.checked)
        counts = [
            f"{checks} of {self.locations} checks" if self.locations else counted(checks, "check"),
            f"{counted(len(self.received) + self.unnamed, 'item')} received",
            self.waiting and f"{self.waiting} on the way",
            "goal reached" if self.goal else not self.playing and ("paused" if self.paused else "not in play"),
        ]
        return f"Game: {', '.join(str(part) for part in who + counts if part)}"
