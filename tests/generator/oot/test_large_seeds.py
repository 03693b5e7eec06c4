"""The shortcuts that hints take in a seed of many worlds, checked against playing the whole seed."""

import gc
import weakref
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from moonpearl.games import GAMES, generator_of
from moonpearl.generator.hints import guards, needs
from moonpearl.generator.hints.claims import claim_about
from moonpearl.generator.hints.dependence import Dependence, Reason, _in_more_than
from moonpearl.generator.hints.needs import Aim, Needs
from moonpearl.generator.hints.required import play_restrained, required_among
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot.hints.importance import Importance
from moonpearl.generator.oot.hyrule import READING_CONDITION
from moonpearl.generator.pipeline import Entrant, place_items
from moonpearl.generator.settings.common import complete
from moonpearl.generator.sweep import Sweep
from moonpearl.model.oot.tables import STONES
from tests.generator.oot.seeds import HUNT, deal, faults, is_required, of_kind, only, placed
from tests.support.live_seeds import mixed_seed


@pytest.fixture(autouse=True)
def three_worlds_are_many(monkeypatch):
    monkeypatch.setattr(guards, "MOST_WORLDS_REPLAYED", 2)


def loot(multiverse):
    return [(slot, location) for slot, items in multiverse.loot.items() for location in items]


@given(st.lists(st.integers(-1, 255), max_size=12), st.integers(0, 12))
def test_bits_are_counted_across_masks(masks, most):
    expected = [sum(mask >> bit & 1 for mask in masks) > most for bit in range(10)]
    assert [bool(_in_more_than(masks, most, -1) >> bit & 1) for bit in range(10)] == expected


def fast_needs(multiverse):
    return Needs(multiverse, loot(multiverse))


def plain_needs(multiverse):
    return fast_needs(Multiverse(list(multiverse.worlds.values()), multiverse.catalogs, multiverse.puzzles, plain=True))


@pytest.mark.parametrize("changes", [{}, {"reachable_locations": "beatable", "bridge": "tokens", "tokensanity": "all"}])
def test_one_search_finds_exactly_the_needed_items_and_the_plain_search_confirms_them(changes, monkeypatch):
    multiverse = placed(players=3, **changes)
    late = tuple(multiverse.spheres[len(multiverse.spheres) // 2][:5])
    needed = {aim: required_among(multiverse, loot(multiverse), aim.is_met) for aim in (Aim(), Aim(late, spare=1))}
    # Neither may fall back on playing the whole seed.
    monkeypatch.setattr(needs, "required_among", None)
    for aim, expected in needed.items():
        assert expected and set(fast_needs(multiverse).among(aim, loot(multiverse))) == expected
        assert set(plain_needs(multiverse).among(aim, expected)) == expected


def mixed(number, *names):
    games = map(generator_of, names)
    entrants = [Entrant(f"P{at}", game, complete(game, {})) for at, game in enumerate(games)]
    return place_items(entrants, number, lambda *_: None)


@pytest.mark.parametrize(
    ("number", "games"),
    [(1, ("oot", "super_metroid", "alttp")), (2, ("super_metroid", "z3m3", "super_metroid", "golden_sun"))],
)
def test_worlds_without_a_circuit_hide_no_needed_item(number, games, monkeypatch):
    multiverse = mixed(number, *games)
    late = tuple(spot for spot in loot(multiverse) if spot[0] == 2)[::7]
    needed = {aim: required_among(multiverse, loot(multiverse), aim.is_met) for aim in (Aim(), Aim(late, spare=1))}
    monkeypatch.setattr(needs, "required_among", None)
    for aim, expected in needed.items():
        assert expected and set(fast_needs(multiverse).among(aim, loot(multiverse))) == expected
        assert set(plain_needs(multiverse).among(aim, expected)) == expected


def test_what_the_one_search_does_not_follow_is_answered_by_playing():
    multiverse = mixed(1, "oot", "super_metroid")
    spots = loot(multiverse)[::5]
    junk = next(spot for spot in reversed(multiverse.depths) if spot[0] == 2 and spot not in loot(multiverse))
    for aim, asked_about in ((Aim(), ()), (Aim((junk,)), spots)):
        expected = required_among(multiverse, spots, aim.is_met)
        assert set() < expected < set(spots) and set(Needs(multiverse, asked_about).among(aim, spots)) == expected


def test_a_restrained_playthrough_says_whether_it_won_without_the_spare_items_and_ends_as_any_other():
    multiverse = placed(players=3)
    required = required_among(multiverse, loot(multiverse), Sweep.wins)
    everything = multiverse.sweep().finish().reached
    for spot in loot(multiverse)[::25]:
        assert play_restrained(multiverse, {}, [spot]) == ([], spot not in required)
        assert multiverse.played_out.reached == everything
    locked = min(required)
    assert play_restrained(multiverse, {locked: [[(1, "Nowhere")]]}) == ([locked], False)
    assert multiverse.played_out.reached == everything


@pytest.mark.parametrize("blames_itself", [False, True])
def test_false_reasons_prove_nothing(blames_itself, monkeypatch):
    multiverse = placed(players=3)
    spare = next(each for each in loot(multiverse) if not is_required(multiverse, each))
    required = next(each for each in loot(multiverse) if multiverse.at(each).item == "Light Arrows")
    blamed = spare if blames_itself else required
    reason = Reason((multiverse.at(blamed).owner, None), frozenset([blamed]))
    monkeypatch.setattr(Dependence, "losing", lambda *_: {spare})
    monkeypatch.setattr(Dependence, "reasons", lambda *_: [reason])
    assert plain_needs(multiverse).among(Aim(), [spare]) == []


@pytest.mark.parametrize(("changes", "path"), [({}, "woth"), (HUNT, "path_of_gold")])
def test_a_large_seed_has_a_full_set_of_hints_that_the_exact_proof_accepts(changes, path, monkeypatch):
    multiverse = placed(players=3, **changes)
    kinds = Counter(hint.kind for hint in deal(multiverse, hint_dist="tournament"))
    assert (kinds["always"], kinds[path]) == (18, 10) and kinds["foolish"]
    assert faults(multiverse) == []
    monkeypatch.undo()
    assert faults(multiverse) == []


def test_verify_rejects_a_false_way_of_the_hero_in_a_large_seed():
    multiverse = placed(players=3)
    hints = deal(multiverse, custom_hint_dist={"steps": [{"kind": "woth", "count": 1}]})
    spare = next(
        spot
        for spot in loot(multiverse)
        if spot[0] == 1 and Importance(multiverse).is_major(spot) and not is_required(multiverse, spot)
    )
    hints[0] = replace(of_kind(hints, "woth")[0], claim=claim_about(spare, 1, multiverse, area=True))
    assert "no true woth hint" in " ".join(faults(multiverse))


def test_the_number_of_whole_playthroughs_does_not_grow_with_the_hints(monkeypatch):
    multiverse, sweeps, sweep = placed(players=3), [], Multiverse.sweep
    monkeypatch.setattr(Multiverse, "sweep", lambda *given, **named: sweeps.append(1) or sweep(*given, **named))
    deal(multiverse, hint_dist="very_strong")
    assert len(multiverse.locks) > 20 > 4 > len(sweeps)


def test_an_owed_hint_takes_a_later_stone_and_still_locks_nothing():
    multiverse = placed(players=3)
    depths, keys = multiverse.depths, {}
    late = [stone for stone in STONES if depths[1, stone] > 0]
    for item in (spot for spot in loot(multiverse) if depths[spot] == 0):
        assert guards.guard(item, 1, late, [READING_CONDITION], multiverse, insist=False) is None
        if stone := guards.guard(item, 1, late, [READING_CONDITION], multiverse, insist=True):
            keys[item] = [[(1, stone)]]
            break
    assert keys
    for item in loot(multiverse):
        if item not in keys and (stone := guards.guard(item, 1, late, [], multiverse, insist=False)):
            keys[item] = [[(1, stone)]]
    assert len(keys) > 50 and play_restrained(multiverse, keys).locked_away == []


def test_always_hints_are_dealt_even_where_no_stone_is_early_enough(monkeypatch):
    monkeypatch.setattr(guards, "_no_later", lambda *_: None)
    multiverse = placed(players=3)
    deal(multiverse, **only("always", "item"))
    for world in multiverse.worlds.values():
        assert Counter(hint.kind for hint in world.hints) == {"always": 8, "junk": 32}
    assert multiverse.locks


def test_shared_answers_do_not_keep_a_seed_alive():
    multiverse = placed(players=3)
    deal(multiverse)
    alive = weakref.ref(multiverse)
    del multiverse
    gc.collect()
    assert alive() is None


def test_generation_leaves_nothing_for_the_collector():
    mixed_seed(GAMES, 1)
    gc.collect()
    gc.disable()
    try:
        mixed_seed(GAMES, 2)
        assert gc.collect() < 100
    finally:
        gc.enable()
