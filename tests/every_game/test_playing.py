import json
import re
from collections import Counter

import pytest
from msgspec.structs import replace

from moonpearl.games import catalog_of, generator_of, patcher_of
from moonpearl.generator.multiverse import holding_tokens
from moonpearl.model.storage import encode_pearl, read_pearl
from moonpearl.multiworld.seed_facts import Standing
from moonpearl.playing.rehearsal import rehearse
from moonpearl.playing.tracking import Tracking
from moonpearl.rooms.advice import Adviser
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.pearls import pearls_of
from moonpearl.seeds.settings import load_requests
from tests.support.example_game import EVERY_GAME, example_added


def read_back(cli, pearl_file, image):
    patched = cli("patch", pearl_file, "--blank", "--out", image)
    assert patched.status == 0, patched.err
    return json.loads(cli("inspect", image, "--json").out)


def words(text):
    return re.sub(r"[^a-z0-9]", "", text.lower())


def test_a_blank_image_reads_back_as_the_world(cli, game, made, tmp_path):
    found, world = read_back(cli, made.folder / "Player1.pearl", tmp_path / "image"), made.world
    assert (found["game"], found["seed_id"], found["slot"]) == (game, made.seed.id, 1)
    shuffled = world.placements.keys() - made.multiverse.puzzles[1].fixed.keys()
    assert {name: found["placements"][name]["item"] for name in shuffled} == {
        name: world.placements[name].item for name in shuffled
    }
    # Places that are one room to the game may trade names.
    assert Counter(found["entrances"][door] for door in world.entrances) == Counter(world.entrances.values())
    assert (
        sum(found["entrances"][door] != target for door, target in world.entrances.items()) <= len(world.entrances) / 10
    )
    read = {hint["spot"]: words(hint["text"]) for hint in found["hints"]}
    assert {hint.spot: words(hint.text) for hint in world.hints}.items() <= read.items()

    image = (tmp_path / "image").read_bytes()
    assert [other for other in EVERY_GAME if patcher_of(other).recognises(image)] == [game]
    assert not any(patcher_of(game).recognises(junk) for junk in (b"", b"\0" * len(image), image[:9]))


def in_logic(view):
    return {location for area in view.areas for location in area.in_logic}


def test_the_tracker_never_promises_more_than_the_world_allows(game, made):
    tracking, world = Tracking(read_pearl(made.folder / "Player1.pearl")), made.world
    # The fill keeps off some paths that a player may take, and the tracker cannot know which.
    rolls = {name: [] if name == "avoided_paths" else roll for name, roll in world.rolls.items()}
    puzzle = generator_of(game).puzzle(replace(world, rolls=rolls))

    def play_through():
        truth, checked = puzzle.search(), set()
        reachable = set(truth.collect(holding_tokens(puzzle, 1, world.placements)))
        for sphere in [[], *made.multiverse.spheres]:
            emptied = [location for _, location in sphere if location in world.placements]
            checked.update(emptied)
            reachable.update(truth.collect(world.placements[location].item for location in emptied))
            view = tracking.view(checked)
            assert in_logic(view) <= reachable
            assert truth.won or not view.goal_in_logic
        return view

    play_through()
    for door, target in {**world.entrances, **world.exits}.items():
        if door in tracking.doors and door not in tracking.links:
            tracking.note_door(door, target)
    assert tracking.links.keys() == tracking.doors.keys()
    assert in_logic(tracking.view())
    assert play_through().goal_in_logic


def test_advice_names_a_location_that_is_in_reach(made):
    advise, nothing_done = Adviser(made.seed).answer, Standing({}, {})
    last = [advise(1, nothing_done) for _ in range(3)][-1]
    early = [location for sphere in made.multiverse.spheres[:2] for _, location in sphere]
    assert last.removeprefix("The location is ").partition(". The way there: ")[0].removesuffix(".") in early


def test_a_simulated_console_plays_alone_to_the_goal(game, made):
    played = rehearse(made.seed, made.multiverse.spheres)
    reached = made.world.placements.keys() & {location for _, location in made.multiverse.depths}
    assert (played.checks, played.deliveries) == (len(reached & catalog_of(game).location_ids.keys()), 0)


@pytest.fixture(scope="module")
def mixed():
    """Every game with its default settings, in one multiworld."""
    with example_added():
        return generate_seed(load_requests([{"game": game, "name": game} for game in EVERY_GAME]), 1)


def test_a_mixed_multiworld_is_patched_and_played_to_every_goal(cli, mixed, tmp_path):
    foreign = 0
    for pearl in pearls_of(mixed.seed):
        world = pearl.world
        (tmp_path / world.name).write_bytes(encode_pearl(pearl))
        found = read_back(cli, tmp_path / world.name, tmp_path / f"{world.name}.image")
        others = {location: placed.owner for location, placed in world.placements.items() if placed.owner != world.slot}
        assert others, world.game
        assert {location: found["placements"][location]["owner"] for location in others} == others, world.game
        foreign += sum((world.slot, location) in mixed.multiverse.depths for location in others)
    assert rehearse(mixed.seed, mixed.multiverse.spheres).deliveries == foreign
