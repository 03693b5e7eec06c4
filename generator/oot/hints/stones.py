"""Writes a world's gossip stones, and what Ganondorf says."""

from msgspec.structs import replace

from moonpearl.generator.hints.claims import claim_about
from moonpearl.generator.hints.dealer import deal_hints
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot.hints.clues import Clues
from moonpearl.generator.oot.hints.distributions import plan_of
from moonpearl.generator.oot.hints.wording import area_name, plain
from moonpearl.generator.oot.hyrule import READING_CONDITION
from moonpearl.model.oot import CATALOG
from moonpearl.model.oot.tables import STONES
from moonpearl.model.seed import Hint, World
from moonpearl.model.streams import Stream

_GANONDORF = "Ganondorf Hint"


def _ganondorf(world: World, multiverse: Multiverse) -> Hint:
    arrows = [spot for spot in multiverse.spots_of(world.slot) if multiverse.at(spot).item == "Light Arrows"]
    if "Light Arrows" in world.settings["starting_items"]:
        return Hint(_GANONDORF, "light_arrows", "So you brought the #Light Arrows#. Try them, then!")
    spot = arrows[0]
    if len(arrows) > 1:
        spot = min(arrows, key=lambda each: multiverse.depths.get(each, len(multiverse.spheres)))
    host, area = multiverse.worlds[spot[0]], multiverse.puzzles[spot[0]].areas[spot[1]]
    place = f"#{area_name(area) if host.game == CATALOG.game else plain(area)}#"
    place += "" if host is world else f", in the world of {plain(host.name)}"
    text = f"You cannot hurt me without the Light Arrows, and they lie at {place}!"
    return Hint(_GANONDORF, "light_arrows", text, claim_about(spot, world.slot, multiverse, area=True))


def write_hints(world: World, multiverse: Multiverse, stream: Stream) -> None:
    settings = world.settings
    # Alone, the engine finds the arrows and writes this line itself.
    if "ganondorf" in settings["misc_hints"] and len(multiverse.worlds) > 1:
        world.texts = [_ganondorf(world, multiverse)]
    if settings["hints"] == "none":
        return
    clues = Clues(world, multiverse, stream).by_kind()
    hints = deal_hints(
        plan_of(settings), clues, STONES, world.slot, multiverse, stream.fork("deal"), reading=[READING_CONDITION]
    )
    path = "path_of_gold" if settings["triforce_hunt"] else "woth"
    world.hints = [replace(hint, kind=path) if hint.kind == "woth" else hint for hint in hints]
