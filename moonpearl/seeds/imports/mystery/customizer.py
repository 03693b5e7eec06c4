"""The `customizer` part of mystery weights, which counts only where entrances are not shuffled."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from moonpearl.seeds.imports.alttpr import pool, rules
from moonpearl.seeds.imports.alttpr.names import BOTTLES, item_name
from moonpearl.seeds.imports.data import as_number
from moonpearl.seeds.imports.mystery.weights import Sets, by_weight, ends_of, in_range
from moonpearl.seeds.imports.ruleset import Odds, Reading

_PICKS = {
    "progressivebow": ([], ["Silver Arrows"], ["Bow"], ["Silver Bow"]),
    "boomerang": ([], ["Blue Boomerang"], ["Red Boomerang"], ["Blue Boomerang", "Red Boomerang"]),
    "ocarina": ([], ["Flute"], ["Activated Flute"]),
    **{f"bottle{number}": ([], *([bottle] for bottle in BOTTLES.values())) for number in range(1, 5)},
}
"""Starting equipment whose number picks an item, and is no count."""
_RUPEES = {
    300: "Rupees (300)",
    100: "Rupees (100)",
    50: "Rupees (50)",
    20: "Rupees (20)",
    5: "Rupees (5)",
    1: "Rupee (1)",
}
_WILD = ("region.wildmaps", "region.wildcompasses", "region.wildkeys", "region.wildbigkeys")


def _equipment(key: str, value: object) -> Counter[str]:
    number = as_number(int(value) if isinstance(value, bool) else value or 0, f"customizer.eq.{key}")
    if picks := _PICKS.get(key.lower()):
        return Counter(picks[as_number(number, f"customizer.eq.{key}", 0, len(picks) - 1)])
    if key.lower() != "rupees":
        return +Counter({item_name(key): number})
    coins: Counter[str] = Counter()
    for worth, item in _RUPEES.items():
        coins[item], number = divmod(number, worth)
    return +coins


class Customizer:
    def __init__(self, sets: Sets, drawn: Mapping[str, str]) -> None:
        """`drawn` names the draw of each plain key, before any rule changes it."""
        self._sets, self._ruleset = sets, sets.ruleset
        self._entrances, self._goal, self._world = drawn["entrance_shuffle"], drawn["goals"], drawn["world_state"]
        self._spellings = sets.keys_at("customizer", "custom")
        self._custom = {key: self._draw("custom", key) for key in self._spellings}

    def _draw(self, *path: str, how: Callable[[Any, str], object] = by_weight) -> str:
        def value(read: Reading) -> object:
            given = self._sets.at(read, "customizer", *path)
            return how(given, path[-1]) if given is not None and read(self._entrances) == "none" else None

        return self._sets.define(" ".join(path[-2:]) if path[0] == "timed_ohko" else path[-1], value)

    def rolled(self, read: Reading, key: str) -> Any:
        return read(self._custom[key]) if key in self._custom else None

    def sets_dungeon_items(self, read: Reading) -> bool:
        is_drawn = any(self._sets.at(read, "customizer", "custom", key) is not None for key in _WILD)
        return is_drawn and read(self._entrances) == "none"

    def _is_timed(self, read: Reading) -> bool:
        return bool(self.rolled(read, "rom.timermode") == "countdown_ohko")

    def _is_a_hunt(self, read: Reading) -> bool:
        return bool(read(self._goal) == "triforce_hunt")

    def define_switches(self) -> None:
        """Define each key under `custom`, with those that the bot sets because of others."""
        self._ruleset.spell({f"custom.{key}": f"customizer.custom.{name}" for key, name in self._spellings.items()})
        is_used = {key: any(value for value, _ in self._ruleset.chances_of(draw)) for key, draw in self._custom.items()}
        rules.refuse_unknown(self._ruleset, is_used.items())
        timed = {"rom.timerstart": self._draw("timed_ohko", "timerstart", how=in_range)}
        for colour in rules.CLOCKS:
            timed[f"item.value.{colour}clock"] = self._draw(
                "timed_ohko", "clock", f"{colour}clock", "value", how=in_range
            )
        required = self._draw("triforce_hunt", "goal", how=in_range)

        def value(key: str, read: Reading) -> object:
            if key == "item.goal.required":
                return self._is_a_hunt(read) and read(required)
            if key in timed and self._is_timed(read) and read(timed[key]) is not None:
                return read(timed[key])
            if (rolled := self.rolled(read, key)) is None:
                if key == "rom.maponpickup":
                    return bool(self.rolled(read, "region.wildmaps"))
                if key == "rom.dungeoncount" and self.rolled(read, "region.wildcompasses"):
                    return "pickup"
                return rules.CUSTOM_DEFAULTS[key]
            return True if key == "prize.crossworld" and read(self._goal) in ("pedestal", "dungeons") else rolled

        for key in rules.CUSTOM_DEFAULTS:
            self._ruleset.define(f"custom.{key}", partial(value, key))

    def _pieces(self, read: Reading) -> object:
        """At least `min_difference` more than are needed."""
        given = self._sets.at(read, "customizer", "triforce_hunt", "pool")
        if given is None or not (required := read("custom.item.goal.required")):
            return None
        lowest, highest = ends_of(given, "pool")

        def beyond(gap: object) -> Odds:
            least = required + as_number(gap or 0, "min_difference")
            start = least if lowest + least - required < required else lowest
            return Odds.evenly(max(each, least) for each in range(start, max(highest, start) + 1))

        gaps = by_weight(self._sets.at(read, "customizer", "triforce_hunt", "min_difference"), "min_difference")
        return Odds([(beyond(gap), amount) for gap, amount in gaps.weights]) if isinstance(gaps, Odds) else beyond(gaps)

    def _define_equipment(self) -> list[str]:
        sources: dict[str, list[tuple[str, str]]] = {}
        for key, spelling in self._sets.keys_at("customizer", "eq").items():
            draw = self._draw("eq", key)
            for item in {
                item: None for value, _ in self._ruleset.chances_of(draw) for item in _equipment(spelling, value)
            }:
                sources.setdefault(item, []).append((spelling, draw))
        if "Activated Flute" in sources:
            sources.setdefault("Flute", [])

        def count(item: str, read: Reading) -> int:
            return sum(_equipment(key, read(draw))[item] for key, draw in sources.get(item, ()))

        def held(item: str, read: Reading) -> int:
            # In Standard the flute must not fly Link out of the rain.
            if (
                item in ("Flute", "Activated Flute")
                and count("Activated Flute", read)
                and read(self._world) == "standard"
            ):
                return int(item == "Flute")
            return count(item, read)

        for item in sources:
            self._ruleset.define(f"start {item}", partial(held, item))
        return list(sources)

    def add_pool(self) -> None:
        started = self._define_equipment()
        counts = {
            item_name(name): self._draw("pool", key) for key, name in self._sets.keys_at("customizer", "pool").items()
        }
        clocks = {
            f"{colour.title()} Clock": self._draw("timed_ohko", "clock", f"{colour}clock", "pool", how=in_range)
            for colour in rules.CLOCKS
        }

        def hidden(item: str, read: Reading) -> object:
            if item in clocks and self._is_timed(read) and read(clocks[item]) is not None:
                return read(clocks[item])
            count = read(counts[item]) if item in counts else None
            kinds = [each for each in started if pool.pool_name(each) == item]
            if count is None and not (item in pool.USUAL_GEAR and kinds and len(kinds) == 1):
                return None
            held = sum(read(f"start {each}") for each in kinds)
            return max((pool.USUAL[item] if count is None else as_number(count, f"the count of {item}")) - held, 0)

        counted = dict.fromkeys([*counts, *clocks, *map(pool.pool_name, started)])
        counted.pop(pool.PIECE, None)
        for item in counted:
            self._ruleset.define(f"hidden {item}", partial(hidden, item))
        self._ruleset.define(f"hidden {pool.PIECE}", self._pieces)
        pool.add_rules(self._ruleset, started, counted)
        if started or counts:
            self._ruleset.rule("options", self._filler)

    def _filler(self, read: Reading) -> dict[str, object]:
        filler = item_name(self._sets.at(read, "options", "fillitempoolwith") or "Nothing")
        if filler == pool.FILLER or not self._sets.at(read, "customizer"):
            return {}
        return read.note(f"Twenty rupees, and not {filler[:40]}, take the place of an item that leaves the pool.")
