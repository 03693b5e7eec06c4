"""A mix of hints as OoT Randomizer's files give it."""

from collections.abc import Collection, Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from moonpearl.generator.hints.plan import Share, Step
from moonpearl.generator.oot.hints.mix import KINDS, ByKind, GoalStage, ItemGoal, Mix
from moonpearl.generator.oot.hints.phrases import phrases
from moonpearl.generator.oot.places import DUNGEON_AREAS
from moonpearl.model.errors import suggestion
from moonpearl.model.oot.names import AREAS
from moonpearl.model.oot.tables import ITEMS, LOCATIONS, STONES

Count = Annotated[int, Meta(ge=0, le=100)]
Line = Annotated[str, Meta(max_length=80)]
_OUR_KINDS = {"barren": "foolish", "named-item": "named_item"}
_KINDS = {kind: kind for kind in KINDS if kind not in _OUR_KINDS.values()} | _OUR_KINDS
_STONES = {stone.plando_name: name for name, stone in STONES.items()}
_DEALT_FIRST = ("dual_always", "always", "entrance_always", "trial")


class _Kind(Struct, forbid_unknown_fields=True, omit_defaults=True):
    order: Count
    weight: Annotated[float, Meta(ge=0, le=1e6)]
    fixed: Count
    copies: Count
    remove_stones: list[str] = []
    priority_stones: list[str] = []


class _Location(Struct, forbid_unknown_fields=True, omit_defaults=True):
    location: str
    types: list[str] = []
    text: Line = ""


class _Item(Struct, forbid_unknown_fields=True):
    item: str
    types: list[str]


class _GoalItem(Struct, forbid_unknown_fields=True):
    name: str
    quantity: Annotated[int, Meta(ge=1, le=999)]
    minimum: Annotated[int, Meta(ge=0, le=999)] = 1
    hintable: bool = True


class _Goal(Struct, forbid_unknown_fields=True):
    name: Line
    hint_text: Line
    items: list[_GoalItem]
    color: str = "White"
    """Has no effect: every path has the same colour."""


class _Category(Struct, forbid_unknown_fields=True):
    category: str
    goals: list[_Goal]
    priority: int = 0
    minimum_goals: Count = 1
    lock_entrances: list[str] = []

    def __post_init__(self) -> None:
        if self.lock_entrances:
            raise ValueError("lock_entrances is not supported, as a path may use every entrance. Leave it empty")


def _check(what: str, names: Iterable[str], valid: Collection[str]) -> None:
    for name in names:
        if name not in valid:
            raise ValueError(f"there is no {what} {name[:60]!r}.{suggestion(name, valid)}".removesuffix("."))


class UserDistribution(Struct, forbid_unknown_fields=True, omit_defaults=True):
    name: str = ""
    gui_name: str = ""
    description: str = ""
    distribution: dict[str, _Kind] = {}
    add_locations: list[_Location] = []
    remove_locations: list[_Location] = []
    add_items: list[_Item] = []
    remove_items: list[_Item] = []
    disabled: list[str] = []
    groups: list[list[str]] = []
    dungeons_woth_limit: Count = 40
    dungeons_barren_limit: Count = 40
    named_items_required: bool = True
    vague_named_items: bool = False
    use_default_goals: bool = True
    excluded_goal_categories: list[str] = []
    custom_goals: list[_Category] = []
    one_hint_per_goal: bool = True
    upgrade_hints: Literal["off", "on", "limited"] | bool = "off"
    combine_trial_hints: bool = False

    def __post_init__(self) -> None:
        if not self.one_hint_per_goal:
            raise ValueError("one_hint_per_goal cannot be false, as every goal gets a hint before any gets its second")
        entries: list[_Location | _Item] = [*self.add_locations, *self.remove_locations]
        entries += [*self.add_items, *self.remove_items]
        _check("kind of hint", [*self.distribution, *(kind for each in entries for kind in each.types)], _KINDS)
        listed = [
            stone for kind in self.distribution.values() for stone in (*kind.remove_stones, *kind.priority_stones)
        ]
        _check("stone", [*listed, *self.disabled, *(stone for group in self.groups for stone in group)], _STONES)
        places = {*LOCATIONS, *phrases().pairs, *AREAS, *DUNGEON_AREAS}
        _check("location", (each.location for each in self.add_locations), places)
        goal_items = [item.name for category in self.custom_goals for goal in category.goals for item in goal.items]
        _check("item", [*(each.item for each in (*self.add_items, *self.remove_items)), *goal_items], ITEMS)


def _by_kind(entries: Iterable[tuple[str, list[str]]]) -> ByKind:
    names: ByKind = {}
    for name, kinds in entries:
        for kind in kinds:
            names.setdefault(_KINDS[kind], []).append(name)
    return names


def _stones(names: Iterable[str]) -> list[str]:
    return [_STONES[name] for name in names]


def _item_goal(goal: _Goal) -> ItemGoal:
    return ItemGoal(
        goal.name,
        goal.hint_text,
        items={item.name: item.quantity for item in goal.items},
        minimums={item.name: item.minimum for item in goal.items},
        unhinted=[item.name for item in goal.items if not item.hintable],
    )


def as_mix(given: UserDistribution) -> Mix:
    in_order = sorted(given.distribution.items(), key=lambda entry: entry[1].order)
    kinds = {_KINDS[name]: kind for name, kind in in_order if kind.order and kind.copies}
    first = [*_DEALT_FIRST, "named_item"] if given.named_items_required else _DEALT_FIRST
    return Mix(
        steps=[Step(name, None, kinds[name].copies) for name in first if name in kinds]
        + [Step(name, kind.fixed, kind.copies) for name, kind in kinds.items() if kind.fixed and name not in first],
        weights={name: Share(kind.weight, kind.copies) for name, kind in kinds.items() if kind.weight},
        quotas={"woth": given.dungeons_woth_limit, "foolish": given.dungeons_barren_limit},
        added=_by_kind((each.location, each.types) for each in given.add_locations),
        removed=_by_kind((each.location, each.types) for each in given.remove_locations),
        added_items=_by_kind((each.item, each.types) for each in given.add_items),
        removed_items=_by_kind((each.item, each.types) for each in given.remove_items),
        phrases={each.location: each.text for each in given.add_locations if each.text},
        first_stones={name: _stones(kind.priority_stones) for name, kind in kinds.items()},
        barred_stones={name: _stones(kind.remove_stones) for name, kind in kinds.items()},
        junk_stones=_stones(given.disabled),
        stone_groups=[_stones(group) for group in given.groups],
        usual_goals=given.use_default_goals,
        left_out_goals=given.excluded_goal_categories,
        goal_stages=[
            GoalStage(each.category, [*map(_item_goal, each.goals)], each.priority, each.minimum_goals)
            for each in given.custom_goals
        ],
        pairs_up=given.upgrade_hints not in ("off", False),
        vague_items=given.vague_named_items,
        joins_trials=given.combine_trial_hints,
    )
