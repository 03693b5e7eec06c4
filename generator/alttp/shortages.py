"""Refuses settings that leave out an item without which the goal, or a promised location, cannot be reached."""

from collections.abc import Iterator

from moonpearl.generator.alttp.items import all_items, start_inventory
from moonpearl.generator.alttp.map import LOCATIONS, PRIZE_SPOTS
from moonpearl.generator.alttp.prizes import prize_locations
from moonpearl.generator.alttp.rolls import pieces_required, roll_shops, usable_medallions
from moonpearl.generator.alttp.wiring import Wired
from moonpearl.model.alttp.rolls import Medallions, Rolls
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings
from moonpearl.model.streams import Stream


def _out_of_reach(settings: Settings) -> str | None:
    """Judge the world with its doors and bosses where they were, and every item in hand."""
    settings = settings | {"entrances": "none"}
    medallion = usable_medallions(settings)[0]
    rolls = Rolls(
        Medallions(medallion, medallion),
        roll_shops(settings, Stream("any shops")),
        start_inventory=start_inventory(settings),
        triforce_pieces_required=pieces_required(settings),
    )
    start, items = Wired(settings, {}, {}, rolls).search, all_items(settings)
    reached = set(start.copy().collect(items.elements()))
    lost = [prize for prize, spots in prize_locations(settings, start).items() if reached.isdisjoint(spots)]
    search = start.copy()
    search.collect(item for item in items.elements() if item not in lost)
    if not search.won:
        return "the goal"
    promised = {"locations": LOCATIONS, "items": sorted(PRIZE_SPOTS), "beatable": ()}[settings["accessibility"]]
    for location in promised:
        if location not in reached:
            return f"{location}, which accessibility: {settings['accessibility']} promises,"
    return None


def _cuts(settings: Settings) -> Iterator[tuple[str, Settings]]:
    """Yield each way in which the settings take something away, with the settings that would put it back."""
    if settings["item_pool"] == "crowd_control":
        yield "item_pool: crowd_control, which has no Cape or Cane of Byrna", {"item_pool": "normal"}
    for name in ("item_limits", "item_counts"):
        left = dict(settings[name])
        # Additions go first, which leaves room for what is put back.
        for item, count in sorted(left.items(), key=lambda entry: -entry[1]):
            del left[item]
            yield f"{item}: {count} in {name}", {name: dict(left)}


def refuse_shortages(settings: Settings) -> None:
    if settings["logic"] == "none" or not any(_cuts(settings)) or not (missed := _out_of_reach(settings)):
        return
    for cut, restored in _cuts(settings):
        settings = settings | restored
        try:
            still_missed = _out_of_reach(settings)
        except BadInput:
            continue
        if still_missed != missed:
            raise BadInput(f"With {cut}, {missed} cannot be reached. Put the item back, or ask for less.")
    raise BadInput(f"With these item_counts and item_limits, {missed} cannot be reached.")
