import pytest
from msgspec.structs import replace

from moonpearl.model.seed import Placement
from moonpearl.seeds.verification import verify_seed
from tests.support.seeds import fresh, swap, where


def hint_about(world, field):
    return next(index for index, hint in enumerate(world.hints) if getattr(hint.claim, field))


def with_claim(world, field, **changes):
    index = hint_about(world, field)
    world.hints[index] = replace(world.hints[index], claim=replace(world.hints[index].claim, **changes))


def trade_doors(world, first, second):
    world.entrances[first], world.entrances[second] = world.entrances[second], world.entrances[first]
    world.exits |= {world.entrances[door]: door for door in (first, second) if world.entrances[door] in world.exits}


def door_to(world, interior):
    return next(door for door, to in world.entrances.items() if to == interior)


def put(world, item, location):
    swap(world, where(world, item), location)


BREAKS = {
    "goal": ((), lambda w: put(w, "Moon Pearl", "Ganons Tower - Validation Chest"), "the goal cannot be reached"),
    "item out of reach": ((), lambda w: put(w, "Shovel", "Flute Spot"), "Flute Spot (Shovel) cannot be reached"),
    "key behind itself": (
        ("accessibility=locations",),
        lambda w: put(w, "Big Key (Swamp Palace)", "Swamp Palace - Big Chest"),
        "Swamp Palace - Big Chest (Big Key (Swamp Palace)) cannot be reached",
    ),
    "pool": (
        (),
        lambda w: w.placements.update({where(w, "Rupees (20)"): Placement("Hookshot", 1)}),
        "1 of Hookshot, but 2",
    ),
    "unknown item": ((), lambda w: w.placements.update(Hobo=Placement("Cake", 1)), "0 of Cake"),
    "empty location": ((), lambda w: w.placements.pop("Hobo"), "Hobo holds no item"),
    "unknown location": ((), lambda w: w.placements.update(Attic=Placement("Lamp", 1)), "there is no location Attic"),
    "map outside": ((), lambda w: put(w, "Map (Ice Palace)", "Hobo"), "Hobo may not hold Map (Ice Palace)"),
    "prize outside": ((), lambda w: put(w, "Crystal 1", "Hobo"), "Hobo may not hold Crystal 1"),
    "excluded": (("excluded_locations=[Hobo]",), lambda w: put(w, "Hammer", "Hobo"), "Hobo may not hold Hammer"),
    "unarmed uncle": (("world=standard",), lambda w: put(w, "Shovel", "Link's Uncle"), "Link's Uncle may not hold"),
    "vanilla sword": (("swords=vanilla",), lambda w: put(w, "Shovel", "Blacksmith"), "Blacksmith may not hold"),
    "false item hint": ((), lambda w: with_claim(w, "item", item="Cake"), "is false"),
    "false owner": ((), lambda w: with_claim(w, "item", owner=2), "is false"),
    "false door hint": (("entrances=crossed",), lambda w: with_claim(w, "entrance", target="Tavern"), "is false"),
    "two hints at a spot": ((), lambda w: w.hints.append(w.hints[0]), "2 hints stand at"),
    "door moved unasked": ((), lambda w: w.entrances.update(Dam="Library"), "Dam must not move"),
    "fixed door": (("entrances=crossed",), lambda w: trade_doors(w, "Tavern North", "Dam"), "must lead to Tavern"),
    "missing door": (("entrances=crossed",), lambda w: w.entrances.pop("Dam"), "Dam leads nowhere"),
    "interior twice": (
        ("entrances=crossed",),
        lambda w: w.entrances.update(Dam="Brewery", Library="Brewery"),
        "both lead",
    ),
    "uncoupled": (("entrances=crossed",), lambda w: w.exits.update({"Sanctuary Exit": "Dam"}), "must lead back"),
    "wrong pool": (("entrances=simple",), lambda w: trade_doors(w, "Eastern Palace", "Dam"), "may not lead to"),
    "smith out of reach": (
        ("entrances=crossed",),
        lambda w: trade_doors(w, door_to(w, "Blacksmiths Hut"), "Mimic Cave"),
        "Mimic Cave may not lead to Blacksmiths Hut",
    ),
    "medallion": ((), lambda w: w.rolls["medallions"].update(mire="Lamp"), "the rolls are damaged"),
    "free items": ((), lambda w: w.rolls["start_inventory"].append("Hammer"), "starting items"),
}


@pytest.mark.parametrize("name", BREAKS)
def test_verify_rejects(name):
    settings, damage, fault = BREAKS[name]
    seed = fresh(*settings)
    assert verify_seed(seed) == []
    damage(seed.worlds[0])
    assert any(fault in found for found in verify_seed(seed)), verify_seed(seed)


def test_a_cave_that_joins_the_worlds_is_rejected_below_crossed():
    seed = fresh("entrances=crossed")
    seed.worlds[0].settings["entrances"] = "full"
    assert any("must stay together" in fault for fault in verify_seed(seed))


def test_beatable_promises_only_the_goal():
    seed = fresh("accessibility=beatable", "hints=false", "goal=triforce_hunt", "triforce_pieces_required=1")
    world = seed.worlds[0]
    put(world, "Shovel", "Flute Spot")
    swap(world, where(world, "Triforce Piece"), "Link's House")
    world.texts.clear()
    assert verify_seed(seed) == []
    world.settings["accessibility"] = "items"
    assert "Flute Spot (Shovel) cannot be reached" in verify_seed(seed)
