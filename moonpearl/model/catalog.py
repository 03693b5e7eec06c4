"""A game's names, network ids and item classes."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct, field

from moonpearl.model.identity import hash_icons

ItemClass = Literal["progression", "useful", "filler", "trap"]


class Catalog(Struct, frozen=True, dict=True):
    game: str
    title: str
    network_name: str
    """The game's name in the Archipelago protocol."""
    item_ids: Mapping[str, int]
    location_ids: Mapping[str, int]
    """A placed location without an id, such as a dungeon prize, never travels over the network."""
    item_classes: Mapping[str, ItemClass]
    """Every item that a seed can place."""
    roms: tuple[str, ...] = ()
    """The retail ROMs that it is patched from. They are named here so that making a seed loads no patcher."""
    icons: tuple[str, ...] = ()
    """Names of the pictures from which the game shows a seed's hash, in the game's own order."""
    icons_shown: int = 5
    item_groups: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Names that stand for several items in a list, such as `Swords`."""
    location_groups: Mapping[str, Sequence[str]] = field(default_factory=dict)
    other_names: Mapping[str, str] = field(default_factory=dict)
    """What else the community calls an item or a location, each with our name for it."""
    spoken_names: Mapping[str, str] = field(default_factory=dict)
    """How a hint in any game words an item or a location whose own name reads like a key."""
    spoken_places: Mapping[str, str] = field(default_factory=dict)
    """The same for locations alone, where one may have an item's name."""
    former_item_names: Mapping[str, str] = field(default_factory=dict)
    """What an earlier release stored for an item, each with its present name."""
    former_settings: tuple[str, ...] = ()
    """Settings of an earlier release that every seed now meets. A file may still hold them."""

    def spoken(self, name: str) -> str:
        return self.spoken_names.get(name, name)

    def spoken_place(self, location: str) -> str:
        return self.spoken_places.get(location) or self.spoken(location)

    def icons_of(self, seed_id: str) -> list[str]:
        """Return the pictures on a seed's file screen, or nothing if the game shows none."""
        indices = hash_icons(seed_id, len(self.icons))[: self.icons_shown] if self.icons else []
        return [self.icons[index] for index in indices]
