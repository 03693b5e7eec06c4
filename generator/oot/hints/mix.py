"""A mix of hints: how many of each kind, about what, and on which stones."""

from msgspec import Struct

from moonpearl.generator.hints.plan import Plan

LOCATION_GROUPS = ("song", "minigame", "overworld", "dungeon", "sometimes")
KINDS = (
    "trial",
    "always",
    "dual_always",
    "entrance_always",
    "woth",
    "goal",
    "foolish",
    "item",
    "named_item",
    *LOCATION_GROUPS,
    "dual",
    "entrance",
    "important_check",
    "random",
    "junk",
)
"""What a mix can ask for. A seed calls `named_item` `named-item`, and in a Triforce Hunt `woth` `path_of_gold`."""
DUNGEON_LIMITS = {"woth": 2, "foolish": 1}
"""The most dungeons that hints of a kind name, unless the mix says otherwise."""

ByKind = dict[str, list[str]]


class ItemGoal(Struct, forbid_unknown_fields=True):
    """A path that leads to so many copies of each of some items."""

    name: str
    path: str
    items: dict[str, int]
    minimums: dict[str, int] = {}
    """Where fewer copies than in `items` are in reach, the path leads to all of those, if they are at least so many."""
    unhinted: list[str] = []
    """Items that are never said to be on this path."""


class GoalStage(Struct, forbid_unknown_fields=True):
    name: str
    goals: list[ItemGoal]
    priority: int
    """Its place among the stages, the lowest first."""
    enough: int = 1
    """A player who starts with so many of the goals met gets no path to the others."""


class Mix(Plan, Struct):
    classic_lists: bool = False
    """Which locations and entrances are hinted follows OoT Randomizer 5.1, and not 8.2."""
    added: ByKind = {}
    """Locations, or for the two kinds of dual hint the names of pairs."""
    removed: ByKind = {}
    """As `added`. For foolish hints they are areas."""
    added_items: ByKind = {}
    """Items whose locations count as added. For `named_item`, the items to name."""
    removed_items: ByKind = {}
    phrases: dict[str, str] = {}
    first_stones: ByKind = {}
    barred_stones: ByKind = {}
    junk_stones: list[str] = []
    stone_groups: list[list[str]] = []
    """Stones that count as one, and all say the same."""
    usual_goals: bool = True
    left_out_goals: list[str] = []
    goal_stages: list[GoalStage] = []
    pairs_up: bool = False
    """A hint about one location of a pair tells of both."""
    vague_items: bool = False
    """A named item's hint gives its area and keeps its name back."""
    joins_trials: bool = False

    def deals(self, kind: str) -> bool:
        return kind in self.weights or any(step.kind == kind for step in self.steps)
