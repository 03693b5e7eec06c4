"""What a player finds out: where doors lead, the two medallions, the bosses, and which shops sell keys."""

from itertools import cycle, islice

import msgspec

from moonpearl.generator.alttp.items import start_inventory
from moonpearl.generator.alttp.layout import split_layout
from moonpearl.generator.alttp.map import DOOR_REGIONS, LOGIC, MEDALLIONS, PRIZE_SPOTS, SEALS
from moonpearl.generator.alttp.modes import mode_of
from moonpearl.generator.alttp.rolls import SPARE_CAVES, pieces_required
from moonpearl.generator.tracking.rules import Door, Guess, Knowledge, Question, Side, TrackerRules
from moonpearl.model.alttp.bosses import ARENAS, BOSSES, Boss
from moonpearl.model.alttp.rolls import Medallions, Rolls, Shops, Ware
from moonpearl.model.alttp.rulesets import has_rupee_bow, has_universal_keys
from moonpearl.model.seed import Settings

SEAL_QUESTIONS = {key: Question(f"{name} medallion", MEDALLIONS) for key, name in SEALS.items()}

_TAKE_ANY = ("Old Man Sword Cave", *(f"Take-Any #{number}" for number in range(1, 5)))
_SHOPS = [
    door.removeprefix("Keys at ")
    for region in LOGIC.regions.values()
    for door in region.names("doors")
    if door.startswith("Keys at ")
]
_ARROW_SHOP = "Red Shield Shop"
_KEY, _ARROW = Ware("Small Key (Universal)", 0), Ware("Single Arrow", 0)


def _side(name: str, outside: bool) -> Side:
    if outside:
        return Side(name, DOOR_REGIONS[name])
    return Side(name.replace(" Exit", ""), name.partition(" Exit")[0])


def _known_shops(known: Knowledge) -> Shops:
    shops: Shops = {shop: [_KEY, _ARROW] for shop in _SHOPS if known.answers.get(shop) == "yes"}
    return {_ARROW_SHOP: [_ARROW], **shops}


def hardest_seals(known: Knowledge) -> list[dict[str, str]]:
    """At worst, every seal that the player has not seen wants a medallion that they lack."""
    pairs = dict.fromkeys(tuple(known.answers.get(key, medallion) for key in SEALS) for medallion in MEDALLIONS)
    return [dict(zip(SEALS, pair, strict=True)) for pair in pairs]


def _hardest_bosses(known: Knowledge) -> list[dict[str, Boss]]:
    """At worst, every room that the player has not seen has a boss that they cannot beat."""
    if known.settings["boss_shuffle"] == "none":
        return [{}]
    noted = {arena: boss for arena in ARENAS for boss in BOSSES if known.answers.get(f"{arena} boss") == boss}
    deals = [
        {name: boss if boss in arena.allowed else arena.boss for name, arena in ARENAS.items()} | noted
        for boss in BOSSES
    ]
    return deals if len(noted) < len(ARENAS) else deals[:1]


class AlttpTrackerRules(TrackerRules):
    def doors(self, settings: Settings) -> dict[str, Door]:
        if settings["entrances"] == "none":
            return {}
        mode, doors = mode_of(settings["world"], settings["entrances"]), {}
        for pool in [*mode.pools, *filter(None, [mode.exit_pool])]:
            inward = pool is not mode.exit_pool
            leads = {target: _side(target, not inward) for target in pool.targets}
            if settings["world"] == "retro" and inward and leads.keys() & SPARE_CAVES:
                leads |= {cave: Side(cave, cave) for cave in _TAKE_ANY}
            for source in pool.sources:
                side = _side(source, inward)
                doors[source] = Door(side if inward else side._replace(name=f"Out of {side.name}"), leads)
        return doors

    def questions(self, settings: Settings) -> dict[str, Question]:
        questions = dict(SEAL_QUESTIONS)
        if has_universal_keys(settings) or has_rupee_bow(settings):
            ware = "keys" if has_universal_keys(settings) else "the quiver"
            questions |= {shop: Question(f"{shop} sells {ware}", ("yes", "no")) for shop in _SHOPS}
        if settings["boss_shuffle"] != "none":
            questions |= {
                f"{name} boss": Question(f"{name} boss", tuple(arena.allowed)) for name, arena in ARENAS.items()
            }
        return questions

    def guesses(self, known: Knowledge) -> list[Guess]:
        settings = known.settings
        entrances: dict[str, str] = {}
        exits: dict[str, str] = {}
        if settings["entrances"] != "none":
            entrances, exits = split_layout(mode_of(settings["world"], settings["entrances"]), known.links)
        guesses = []
        all_seals, all_bosses = hardest_seals(known), _hardest_bosses(known)
        count = max(len(all_seals), len(all_bosses))
        for seals, bosses in islice(zip(cycle(all_seals), cycle(all_bosses)), count):
            rolls = Rolls(
                msgspec.convert(seals, Medallions),
                _known_shops(known),
                start_inventory=start_inventory(settings),
                triforce_pieces_required=pieces_required(settings),
                bosses=bosses,
            )
            guesses.append(Guess(entrances, exits, msgspec.to_builtins(rolls)))
        return guesses

    def first_note(self, settings: Settings) -> str:
        if settings["world"] != "inverted":
            return ""
        return "Link's House and the Dark Sanctuary have moved too. Start by noting the doors that you come out at."

    def starting_items(self, settings: Settings) -> list[str]:
        return start_inventory(settings)

    def done_with(self, location: str) -> str | None:
        return location.removesuffix("Prize") + "Boss" if location in PRIZE_SPOTS else None


TRACKER_RULES = AlttpTrackerRules()
