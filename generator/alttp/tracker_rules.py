"""What a player finds out: where doors lead, the two medallions, and which of Retro's shops sell keys."""

import msgspec

from moonpearl.generator.alttp.layout import split_layout
from moonpearl.generator.alttp.map import DOOR_REGIONS, LOGIC, MEDALLIONS, PRIZE_SPOTS, SEALS
from moonpearl.generator.alttp.modes import mode_of
from moonpearl.generator.alttp.rolls import SPARE_CAVES, pieces_required, start_inventory
from moonpearl.generator.tracking.rules import Door, Guess, Knowledge, Question, Side, TrackerRules
from moonpearl.model.alttp.rolls import Medallions, Rolls, Shops, Ware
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


def _retro_shops(known: Knowledge) -> Shops:
    shops: Shops = {shop: [_KEY, _ARROW] for shop in _SHOPS if known.answers.get(shop) == "yes"}
    return {_ARROW_SHOP: [_ARROW], **shops}


def hardest_seals(known: Knowledge) -> list[dict[str, str]]:
    """At worst, every seal that the player has not seen wants a medallion that they lack."""
    pairs = dict.fromkeys(tuple(known.answers.get(key, medallion) for key in SEALS) for medallion in MEDALLIONS)
    return [dict(zip(SEALS, pair, strict=True)) for pair in pairs]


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
        if settings["world"] == "retro":
            questions |= {shop: Question(f"{shop} sells keys", ("yes", "no")) for shop in _SHOPS}
        return questions

    def guesses(self, known: Knowledge) -> list[Guess]:
        settings = known.settings
        entrances: dict[str, str] = {}
        exits: dict[str, str] = {}
        if settings["entrances"] != "none":
            entrances, exits = split_layout(mode_of(settings["world"], settings["entrances"]), known.links)
        guesses = []
        for seals in hardest_seals(known):
            rolls = Rolls(
                msgspec.convert(seals, Medallions),
                _retro_shops(known) if settings["world"] == "retro" else {},
                start_inventory=start_inventory(settings),
                triforce_pieces_required=pieces_required(settings),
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
