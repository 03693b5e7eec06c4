"""SahasrahBot's mystery weights for alttpr.com, drawn in the order in which its library pyz3r draws them."""

from collections.abc import Callable
from functools import partial

from moonpearl.model.text import loose
from moonpearl.seeds.imports.alttpr import rules
from moonpearl.seeds.imports.data import NOT_HERE, as_list, shown, word
from moonpearl.seeds.imports.mystery.customizer import Customizer
from moonpearl.seeds.imports.mystery.weights import Sets, by_weight, loosened
from moonpearl.seeds.imports.ruleset import Player, Reading, Ruleset

_ENEMIES = {"enemy_shuffle": "none", "enemy_damage": "default", "enemy_health": "default"}
_PATHS = {
    "glitches_required": "glitches",
    "goals": "goal",
    "tower_open": "crystals.tower",
    "ganon_open": "crystals.ganon",
    "world_state": "mode",
    "entrance_shuffle": "entrances",
    "item_pool": "item.pool",
    "item_functionality": "item.functionality",
    **{key: key for key in ("item_placement", "dungeon_items", "accessibility", "hints", "weapons", "pseudoboots")},
    **{key: f"enemizer.{key}" for key in ("boss_shuffle", *_ENEMIES, "pot_shuffle")},
}
"""Each key, with its path in a preset."""
_DEFAULTS = rules.DEFAULTS | {"item_placement": "advanced", "mode": "open", "hints": False}
_NOT_DRAWN = ("description", "subweights", "customizer", "rules", "options", "allow_quickswap", "custom_instructions")
_SWITCHED_OFF = (False, None, "none", "vanilla", "default")


class _Draws:
    """Each key's draw, as it stands after the steps so far."""

    def __init__(self, sets: Sets) -> None:
        self._sets = sets
        self.now = {key: sets.draw(key, how=partial(self._or_default, _DEFAULTS[path])) for key, path in _PATHS.items()}

    @staticmethod
    def _or_default(default: object, given: object, key: str) -> object:
        return default if given in (None, {}) else by_weight(given, key)

    def change(self, key: str, applies: Callable[[Reading], object], value: object) -> None:
        before = self.now[key]
        self.now[key] = self._sets.define(key, lambda read: value if applies(read) else read(before))

    def apply_bots_rules(self, customizer: Customizer) -> None:
        self.change("dungeon_items", customizer.sets_dungeon_items, "standard")
        for key, usual in {"enemy_shuffle": "none", "enemy_damage": "default", "pot_shuffle": False}.items():
            self.change(key, lambda read: customizer.rolled(read, "item.require.lamp"), usual)
        drawn = self.now.copy()

        def needs_a_sword(read: Reading) -> bool:
            is_unarmed = (
                read(drawn["weapons"]) not in ("vanilla", "assured") and read(drawn["world_state"]) == "standard"
            )
            return is_unarmed and any(read(drawn[key]) != usual for key, usual in _ENEMIES.items())

        self.change("weapons", needs_a_sword, "assured")

    def apply_rule(self, given: object, owners: list[str]) -> None:
        """`owners` are the sets of weights that have this rule."""
        rule = loosened(given, "a rule")
        wanted = []
        for condition in (loosened(each, "a condition") for each in as_list(rule.get("conditions"), "conditions")):
            key = loose(str(condition.get("key")))
            if (key := "glitches_required" if key == "glitches" else key) not in self.now:
                return self._sets.ruleset.refuse("rules", f"a condition reads {key[:60]}, which is not drawn here")
            wanted.append((self.now[key], word(condition.get("value"))))
        holds = self._sets.define(
            "rule", lambda read: read("subweights") in owners and all(read(draw) == value for draw, value in wanted)
        )
        for key, value in loosened(rule.get("actions"), "actions").items():
            if (key := "glitches_required" if key == "glitches" else key) in self.now:
                self.change(key, lambda read: read(holds), by_weight(value, key))
            else:
                self._sets.ruleset.refuse("rules", f"an action sets {shown(key)}, which is not drawn here")
        return None


def _refuse_unknown(sets: Sets) -> None:
    for weights in sets.all.values():
        for key, given in weights.items():
            values = [value for value, amount in given.items() if amount] if isinstance(given, dict) else [given]
            if key not in (*_PATHS, *_NOT_DRAWN) and any(word(each) not in _SWITCHED_OFF for each in values):
                sets.ruleset.refuse(key, NOT_HERE)
        if word(loosened(weights.get("options"), "options").get("force_doors")):
            sets.ruleset.refuse("options.force_doors", "there is no door randomizer here")


def _rules_in(sets: Sets) -> list[tuple[object, list[str]]]:
    """Return each list's rules in order, with the sets of weights that share that list."""
    lists: dict[str, tuple[list[object], list[str]]] = {}
    for name, weights in sets.all.items():
        listed = as_list(weights.get("rules"), "rules")
        lists.setdefault(repr(listed), (listed, []))[1].append(name)
    return [(rule, owners) for listed, owners in lists.values() for rule in listed]


def players_in(data: object, preset: str | None) -> list[Player]:
    document = loosened(data, "the file")
    ruleset = Ruleset("alttp")
    ruleset.spell({path: key for key, path in _PATHS.items()})
    sets = Sets(ruleset, document)
    _refuse_unknown(sets)
    draws = _Draws(sets)
    customizer = Customizer(sets, draws.now)
    customizer.define_switches()
    draws.apply_bots_rules(customizer)
    for rule, owners in _rules_in(sets):
        draws.apply_rule(rule, owners)
    for key, path in _PATHS.items():
        ruleset.define(path, partial(lambda draw, read: read(draw), draws.now[key]))
    rules.add_rules(ruleset)
    customizer.add_pool()
    return [Player.alone(ruleset, document.get("description"), secret=True)]
