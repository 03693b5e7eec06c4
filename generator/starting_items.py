"""The `starting_items` setting, which every game applies in the same way."""

from collections import Counter
from collections.abc import Iterable

from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings


def starting_items(settings: Settings) -> list[str]:
    """Return one name for each copy, whether the game stores a list or a map of counts."""
    return list(Counter(settings.get("starting_items", ())).elements())


def start_with(pool: Iterable[str], settings: Settings, junk: str) -> list[str]:
    """Return the pool with `junk` in the place of each starting item."""
    items, wanted = list(pool), Counter(starting_items(settings))
    for item, count in wanted.items():
        if count > items.count(item):
            raise BadInput(
                f"starting_items has {count} of {item}, but these settings put {items.count(item)} in the item pool. "
                "Start with fewer, or shuffle more."
            )
    for item in wanted.elements():
        items[items.index(item)] = junk
    return items
