"""The tracker's logic and the advice, against the seeds' own."""

import shutil

import pytest
from msgspec.structs import replace

from moonpearl.games import GAMES, generator_of
from moonpearl.generator.alttp.doors import DARK_SANCTUARY, HOUSE
from moonpearl.generator.search import holding
from moonpearl.generator.super_metroid.doors import BOSS_ROOMS
from moonpearl.model.errors import BadInput
from moonpearl.model.golden_sun.tables import DJINN_FLAGS
from moonpearl.model.super_metroid.zebes import DOORS
from moonpearl.multiworld.seed_facts import Standing
from moonpearl.playing.notes import DEAD_END, notes_path
from moonpearl.playing.tracking import Tracking
from moonpearl.rooms.advice import Adviser
from moonpearl.seeds.pearls import pearls_of
from tests.support.needs import ROOT
from tests.support.seeds import generated

OOT_DOORS = (
    "shuffle_overworld_entrances=true",
    "shuffle_interior_entrances=all",
    "shuffle_dungeon_entrances=simple",
    "shuffle_grotto_entrances=true",
    "owl_drops=true",
    "warp_songs=true",
    "spawn_positions=child,adult",
    "trials=3",
)
WORLDS = [
    *((game, ()) for game in GAMES),
    ("alttp", ("entrances=crossed", "dungeon_items=full")),
    ("alttp", ("entrances=simple", "world=retro")),
    ("alttp", ("entrances=insanity", "world=inverted")),
    ("oot", OOT_DOORS),
    ("oot", ("mq_dungeons_mode=random", "shuffle_bosses=full", "shuffle_pots=all", "shuffle_silver_rupees=anywhere")),
    ("super_metroid", ("doors=areas",)),
    ("super_metroid", ("doors=rooms",)),
    ("z3m3", ("doors=areas",)),
]


def pearl_of(*settings, game="alttp"):
    return pearls_of(generated(*settings, game=game).seed)[0]


def in_logic(view):
    return {location for area in view.areas for location in area.in_logic}


def true_answers(world, questions):
    rolls = world.rolls
    key_shops = [shop for shop, stock in rolls.get("shops", {}).items() if "Small Key (Universal)" in str(stock)]
    answers = {**rolls.get("medallions", {}), **rolls.get("caps", {})}
    for key, question in questions.items():
        if "stands" in question.answers:
            answers[key] = "stands" if key in rolls["trials"] else "dispelled"
        elif "Master Quest" in question.answers:
            answers[key] = "Master Quest" if key in rolls["mq_dungeons"] else "original"
        elif "yes" in question.answers:
            answers[key] = "yes" if key in key_shops else "no"
        elif "blue" in question.answers:
            answers.setdefault(key, DOORS[key].cap)
    return {key: answer for key, answer in answers.items() if key in questions and answer in questions[key].answers}


def really_in_reach(world, puzzle, done):
    tokens = [holding(location, item) for location, item in puzzle.watched if world.placements[location].item == item]
    reached = puzzle.search().collect([*(world.placements[location].item for location in done), *tokens])
    return world.placements.keys() & reached


@pytest.mark.parametrize(("game", "settings"), WORLDS)
def test_it_never_promises_too_much_and_with_every_note_it_leads_to_the_goal(game, settings):
    made = generated(*settings, game=game)
    world = made.seed.worlds[0]
    # A path that the seed never asks for can still be walked.
    walkable = {key: roll for key, roll in world.rolls.items() if key != "avoided_paths"}
    puzzle = generator_of(world.game).puzzle(replace(world, rolls=walkable))
    # Had it read the layout or the rolls, it would fail here.
    tracking = Tracking(replace(pearls_of(made.seed)[0], world=replace(world, entrances={}, exits={}, rolls={})))
    truth, done = world.entrances | world.exits, set()

    def explore():
        while True:
            view, real = tracking.view(done), really_in_reach(world, puzzle, done - DJINN_FLAGS.keys())
            assert in_logic(view) - DJINN_FLAGS.keys() <= real
            worth_a_look = in_logic(view) | {location for area in view.areas for location in area.maybe} & real
            if not (worth_a_look or view.open_doors or view.maybe_doors):
                return view
            done.update(worth_a_look)
            for door in sorted(view.open_doors | view.maybe_doors):
                if door not in tracking.links:
                    tracking.note_door(door, truth[door])

    for door in tracking.doors if tracking.first_note else ():
        if truth[door] in (HOUSE, DARK_SANCTUARY):
            tracking.note_door(door, truth[door])
    explore()
    assert len(done) > 2
    for key, answer in true_answers(world, tracking.questions).items():
        tracking.answer(key, answer)
    for door in tracking.doors:
        if door not in tracking.links:
            tracking.note_door(door, truth[door])
    view = explore()
    assert view.goal_in_logic
    done -= DJINN_FLAGS.keys()
    assert done == really_in_reach(world, puzzle, done)
    assert sum(area.size for area in view.areas if area.name != "Djinn") == len(world.placements)


def test_an_unseen_seal_wants_every_medallion():
    tracking, chest = Tracking(pearl_of()), "Misery Mire - Bridge Chest"
    gear = ["Moon Pearl", "Flute", "Hookshot", "Progressive Sword", "Progressive Glove", "Progressive Glove", "Ether"]
    assert chest not in in_logic(tracking.view(received=gear))
    assert any(chest in area.maybe for area in tracking.view(received=gear).areas)
    assert chest in in_logic(tracking.view(received=[*gear, "Bombos", "Quake"]))
    tracking.answer("mire", "Ether")
    assert chest in in_logic(tracking.view(received=gear))


def test_a_house_that_is_noted_takes_the_area_of_its_door():
    tracking = Tracking(pearl_of(*OOT_DOORS, game="oot"))
    tracking.note_door("LH Fishing Island -> LH Fishing Hole", "Kokiri Forest -> KF Midos House")
    (lake,) = (area for area in tracking.view().areas if area.name == "Lake Hylia")
    assert "KF Midos Top Left Chest" in lake.in_logic + lake.others


def test_a_shuffled_shop_lists_its_deals_and_its_stock_counts_once_bought():
    tracking = Tracking(pearl_of("shopsanity=2", "shopsanity_prices=random_adult", game="oot"))
    (forest,) = (area for area in tracking.view(received=["Kokiri Sword"]).areas if area.name == "Kokiri Forest")
    shelves = [name for name in (*forest.in_logic, *forest.maybe, *forest.others) if "Shop Item" in name]
    assert shelves == ["KF Shop Item 5", "KF Shop Item 7"] and {*shelves} <= {*forest.maybe}
    assert "KF Shop Item 5" in in_logic(tracking.view(received=["Progressive Wallet"]))
    assert "Deku Tree Map Chest" not in in_logic(tracking.view(received=["Kokiri Sword"]))
    tracking.answer("Buy Deku Shield", "bought")
    assert "Deku Tree Map Chest" in in_logic(tracking.view(received=["Kokiri Sword"]))


def test_what_lies_behind_a_cap_is_a_maybe_until_its_colour_is_given():
    tracking = Tracking(pearl_of("doors=areas", game="super_metroid"))
    view = tracking.view()
    assert "Morphing Ball" in in_logic(view)
    assert view.maybe_doors
    for door in tracking.questions:
        tracking.answer(door, "blue")
    assert tracking.view().open_doors >= view.open_doors | view.maybe_doors
    assert not any(DOORS[door].room in BOSS_ROOMS for door in tracking.questions)


def test_notes_that_contradict_are_refused_and_forgetting_takes_the_way_back_too():
    tracking = Tracking(pearl_of("doors=areas", game="super_metroid"))
    door = next(iter(tracking.doors))
    target = next(iter(tracking.free_leads(door)))
    rival = next(other for other, its in tracking.doors.items() if other != door and target in its.leads)
    tracking.note_door(door, target)
    assert tracking.links == {door: target, target: door}
    assert target not in tracking.free_leads(rival)
    with pytest.raises(BadInput, match="Forget that note first"):
        tracking.note_door(rival, target)
    for wrong in ((door, "Nowhere"), ("Nowhere", target)):
        with pytest.raises(BadInput, match="Choose"):
            tracking.note_door(*wrong)
    tracking.forget_door(target)
    assert Tracking(tracking.pearl).links == {}


def test_stored_notes_still_open_and_damaged_or_newer_ones_are_left_alone():
    pearl = pearl_of("entrances=crossed", "dungeon_items=full")
    path = notes_path(pearl.seed_id, 1)
    path.parent.mkdir(parents=True)
    shutil.copy(ROOT / "tests/samples/notes-1.json", path)
    tracking = Tracking(pearl)
    assert tracking.links == {"Kakariko Shop": "Blinds Hideout", "Library": DEAD_END}
    assert tracking.answers == {"mire": "Quake"}
    for text, message in (('{"format": 2}', "Upgrade"), ('{"format": 1, "links": [', "damaged")):
        path.write_text(text)
        with pytest.raises(BadInput, match=message):
            Tracking(pearl)
        assert path.read_text() == text


def test_a_race_has_no_logic_or_advice():
    view = Tracking(replace(pearl_of("entrances=crossed", "dungeon_items=full"), race=True)).view(["Link's House"])
    assert view.items.total() == 1
    assert not (in_logic(view) or view.open_doors or view.maybe_doors or view.goal_in_logic)
    with pytest.raises(BadInput, match="race"):
        Adviser(replace(generated().seed, race=True))


def test_secret_settings_are_never_read():
    pearl = pearl_of("entrances=crossed", "dungeon_items=full")
    tracking = Tracking(replace(pearl, world=replace(pearl.world, settings=None, secret_settings=True)))
    assert (tracking.doors, tracking.view().areas) == ({}, [])
    tracking.enter_settings({"world": "open"})
    assert in_logic(tracking.view()) == in_logic(Tracking(pearl_of()).view())


@pytest.mark.parametrize(("game", "players"), [*((game, 1) for game in GAMES), ("alttp", 2)])
def test_doing_only_what_the_advice_says_wins(game, players):
    made = generated(game=game, players=players if players > 1 else None)
    advise, checked = Adviser(made.seed).answer, {world.slot: set() for world in made.seed.worlds}
    searches = {slot: puzzle.search() for slot, puzzle in made.multiverse.puzzles.items()}
    names = {f"{world.name}'s": world.slot for world in made.seed.worlds} | {"your own": 1}
    for _ in range(sum(len(world.placements) for world in made.seed.worlds)):
        standing = Standing({slot: frozenset(done) for slot, done in checked.items()}, {})
        answer = advise(1, standing)
        if answer.startswith("You are not stuck"):
            break
        while not answer.startswith("The location is "):
            assert answer.startswith(("Progress is possible", "It is in", "The area is"))
            answer = advise(1, standing)
        location, _, whose = answer.removeprefix("The location is ").removesuffix(".").partition(", in ")
        slot = names[whose.removesuffix(" world")] if whose else 1
        assert location not in checked[slot]
        checked[slot] |= {location, location.replace(" - Boss", " - Prize")} & made.seed.worlds[
            slot - 1
        ].placements.keys()
    for world in made.seed.worlds:
        for location in checked[world.slot]:
            searches[world.placements[location].owner].collect([world.placements[location].item])
    assert searches[1].won


def test_the_last_step_of_advice_names_the_doors():
    seed = generated("entrances=crossed").seed
    adviser, standing = Adviser(seed), Standing({1: frozenset()}, {})
    ways = []
    for _ in range(5):
        last = [adviser.answer(1, standing) for _ in range(3)][-1]
        location, _, way = last.removeprefix("The location is ").partition(". The way there: ")
        ways.append(way)
        standing = Standing({1: standing.checked[1] | {location.removesuffix(".")}}, {})
    assert any(way.partition(" > ")[0] in seed.worlds[0].entrances for way in ways)


def test_a_shuffled_djinni_is_listed_by_its_place_and_named_only_once_caught():
    pearl = pearl_of("djinn_shuffle=true", game="golden_sun")
    tracking, there = Tracking(pearl), pearl.world.rolls["djinn"]["Djinni Echo"]
    assert there != "Djinni Echo"
    (before,), (after,) = (
        [area for area in tracking.view(done).areas if area.name == "Djinn"] for done in ((), ["Djinni Echo"])
    )
    assert (before.size, before.done) == (72, {})
    assert "Djinni Echo" in before.in_logic and "Djinni Ground" in before.others
    assert after.done == {"Djinni Echo": there} and there in after.in_logic + after.others
