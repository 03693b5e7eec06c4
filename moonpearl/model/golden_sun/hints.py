"""Who gives hints, and in what words. The patcher words a claim anew where the game cannot spell a name."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from moonpearl.model.golden_sun.tables import ITEMS
from moonpearl.model.seed import Claim


class Informant(NamedTuple):
    dungeon: str
    locations: tuple[str, ...]
    called: str
    """How a hint names those locations."""


INFORMANTS = {
    "Master Poi": Informant("Gaia Rock", ("Shrine of the Sea God - Right Prong",), "atop the Shrine of the Sea God"),
    "Master Maha": Informant("Air's Rock", ("Air's Rock - Reveal",), "at the heart of Air's Rock"),
    "Akafubu": Informant("Magma Rock", ("Gabomba Catacombs - Tomegathericon",), "at the end of the Gabomba Catacombs"),
    "King Hydros": Informant("Aqua Rock", ("Champa - Trident",), "at the forge in Champa"),
    "Corn Seller": Informant(
        "Jupiter Lighthouse",
        ("Contigo - Carry Stone", "Contigo - Lifting Gem", "Contigo - Orb of Force", "Contigo - Catch Beads"),
        "in the packs of Isaac's party",
    ),
    "Prox Elder": Informant("Mars Lighthouse", ("Mars Lighthouse - Mars Star",), "with the dragons of Mars Lighthouse"),
}

_UNITS = "zero one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_NUMBERS = f"{_UNITS} {_TEENS}".split()


def spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else " ".join(_NUMBERS[int(digit)] for digit in str(number))


def wording(spot: str, kind: str, claim: Claim, name_of: Callable[[int], str]) -> str:
    if kind == "count":
        amount = {0: "no key items", 1: "one key item"}.get(claim.count or 0, f"{spelled(claim.count or 0)} key items")
        return f"{claim.area} holds {amount}."
    if kind == "location":
        amount = "a" if any(part.count for part in (claim, *claim.also)) else "no"
        return f"There is {amount} key item {INFORMANTS[spot].called}."
    item = f"{name_of(claim.owner)}'s {claim.item}" if claim.owner else claim.item
    area = "the Overworld" if claim.area == "Overworld" else claim.area
    if claim.world:
        return f"Look for your {item} in {name_of(claim.world)}'s world, in {area}."
    return f"Look for {item} in {area}."


def claim_in(text: str, names: Mapping[int, str]) -> Claim:
    """Undo `wording` for an item hint, as a race's world carries no claims. `names` are the other players'."""
    body = text.removeprefix("Look for ").removesuffix(".")
    for slot, name in names.items():
        item, found, area = body.partition(f" in {name}'s world, in ")
        if found:
            return Claim(item=item.removeprefix("your "), area=area, world=slot)
    item, _, area = body.rpartition(" in ")
    for slot, name in sorted(names.items(), key=lambda each: -len(each[1])):
        if item.startswith(f"{name}'s ") and item not in ITEMS:
            return Claim(item=item.removeprefix(f"{name}'s "), area=area, owner=slot)
    return Claim(item=item, area=area)
