"""What the signs, tablets and characters say about this seed."""

from collections.abc import Iterator

from msgspec.structs import replace

from moonpearl.generator.alttp import wording
from moonpearl.generator.alttp.items import BOOTS, BOW, hidden_triforces, start_inventory
from moonpearl.generator.alttp.rolls import pieces_required
from moonpearl.generator.hints.claims import claim_about
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot
from moonpearl.model.alttp.spoken import DUNGEONS
from moonpearl.model.seed import Claim, Hint, Settings, World
from moonpearl.model.text import counted

_ENGRAVINGS = {
    "mastersword_pedestal_translated": ("Master Sword Pedestal", "Three pendants will draw {} from this stone."),
    "tablet_ether_book": ("Ether Tablet", "This tablet guards {}."),
    "tablet_bombos_book": ("Bombos Tablet", "This tablet guards {}."),
}


def _crystals(count: int) -> str:
    return f"{count or 'no'} crystal{'' if count == 1 else 's'}"


def _goal_texts(settings: Settings) -> dict[str, str]:
    crystals, pieces = _crystals(settings["ganon_crystals"]), pieces_required(settings)
    hunt = f"Take {counted(pieces, 'Triforce piece')} to Murahdahla at the castle." if pieces else ""
    goal = {
        "ganon": f"Ganon can be hurt once his tower is cleared to the top and you hold {crystals}.",
        "fast_ganon": f"Ganon can be hurt once you hold {crystals}.",
        "all_dungeons": "Ganon can be hurt once every dungeon is cleared and Agahnim is beaten twice.",
        "pedestal": "Ganon cannot be hurt. The Triforce waits in the pedestal in the woods.",
        "triforce_hunt": f"Ganon cannot be hurt. {hunt}".strip(),
    }[settings["goal"]]
    if hidden_triforces(settings):
        goal += " A whole Triforce is hidden, and finding it wins."
    texts = {
        "sign_ganons_tower": f"The seal on this tower takes {_crystals(settings['tower_crystals'])}.",
        "sign_ganon": goal,
        "ganon_fall_in_alt": f"You came too soon. {goal}",
        "ganon_phase_3_alt": f"Swing all you like. {goal}",
    }
    if pieces:
        texts["murahdahla"] = f"Bring me {counted(pieces, 'Triforce piece')} and I will make the Triforce whole."
    return texts


def _hint(spot: str, kind: str, text: str, claims: list[Claim]) -> Hint:
    return Hint(spot, kind, text, replace(claims[0], also=tuple(claims[1:])) if claims else Claim())


def _prize_texts(world: World, multiverse: Multiverse) -> Iterator[Hint]:
    spots = {placed.item: (world.slot, name) for name, placed in world.placements.items() if placed.owner == world.slot}
    green, fifth, sixth = (
        claim_about(spots[prize], world.slot, multiverse, area=True)
        for prize in ("Green Pendant", "Crystal 5", "Crystal 6")
    )
    yield _hint(
        "sahasrahla_bring_courage",
        "prize",
        f"My gift is for the green pendant of {DUNGEONS[str(green.area)]}.",
        [green],
    )
    dungeons = " and ".join(DUNGEONS[str(claim.area)] for claim in (fifth, sixth))
    text = f"I will sell a bigger bomb once you have the crystals of {dungeons}."
    yield _hint("bomb_shop", "prize", text, [fifth, sixth])


def own_spots(world: World, multiverse: Multiverse, *items: str) -> list[Spot]:
    return [spot for spot in multiverse.spots_of(world.slot) if multiverse.at(spot).item in items]


def _boots_text(world: World, multiverse: Multiverse) -> Hint:
    spots = [] if BOOTS in start_inventory(world.settings) else own_spots(world, multiverse, BOOTS)[:1]
    if spots:
        text = f"You can get the Pegasus Boots from {wording.place(spots[0], world.slot, multiverse)}."
    elif BOOTS in start_inventory(world.settings):
        text = "Looking for the Pegasus Boots? Look down."
    else:
        text = "There are no Pegasus Boots to be had."
    return _hint(
        "sign_east_of_links_house", "item", text, [claim_about(spot, world.slot, multiverse) for spot in spots]
    )


def _silver_texts(world: World, multiverse: Multiverse) -> Iterator[Hint]:
    """Ganon names the bow that Link has not found. The game tells the two apart only if one is marked."""
    bows = own_spots(world, multiverse, "Silver Arrows", "Silver Bow") or own_spots(world, multiverse, BOW)
    marked = (world.slot, world.rolls["alt_bow_location"])
    told_apart = marked in bows and len(bows) == 2
    for spot, is_marked in (("ganon_phase_3_no_silvers", True), ("ganon_phase_3_no_silvers_alt", False)):
        named = [bow for bow in bows if (bow == marked) == is_marked or not told_apart][:2]
        places = " or ".join(wording.place(bow, world.slot, multiverse) for bow in named)
        text = f"No silver arrows? You could have had them from {places}." if named else "Steel will have to do, then."
        yield _hint(spot, "silver", text, [claim_about(bow, world.slot, multiverse) for bow in named])


def seed_texts(world: World, multiverse: Multiverse) -> list[Hint]:
    sign = "The telepathic tiles can have hints!" if world.settings["hints"] else "The tiles know nothing today."
    texts = [Hint("sign_north_of_links_house", "sign", sign)]
    texts += [Hint(spot, "goal", text) for spot, text in _goal_texts(world.settings).items()]
    for name, (location, text) in _ENGRAVINGS.items():
        spot = (world.slot, location)
        said = text.format(wording.item_at(spot, world.slot, multiverse))
        texts.append(Hint(name, "location", said, claim_about(spot, world.slot, multiverse)))
    if world.settings["boots_hint"]:
        texts.append(_boots_text(world, multiverse))
    return [*texts, *_prize_texts(world, multiverse), *_silver_texts(world, multiverse)]
