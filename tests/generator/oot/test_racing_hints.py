"""Goal, dual and named-item hints, the reference's mixes, and the hints that stand in one place."""

from collections import Counter

import pytest
from msgspec.structs import replace

from moonpearl.generator.oot.hints.distributions import NAMES
from moonpearl.generator.oot.items import DUNGEON_ITEMS
from moonpearl.model.oot.speakers import ADULT_ALTAR, DAMPES_DIARY
from moonpearl.model.oot.tables import STONES
from tests.generator.oot.seeds import deal, faults, of_kind, only, placed

ALL_TEXTS = ["altar", "ganondorf", "dampe_diary", "30_skulltulas", "frogs2", "warp_songs_and_owls"]


@pytest.mark.parametrize("mix", NAMES)
def test_every_mix_fills_the_stones_with_true_hints_and_wastes_none_on_a_dungeons_own_item(mix):
    multiverse = placed()
    hints = deal(multiverse, hint_dist=mix)
    assert sorted(hint.spot for hint in hints) == sorted(STONES) and faults(multiverse) == []
    assert not any(hint.claim.item in DUNGEON_ITEMS for hint in hints if not hint.claim.also)


def test_a_goal_hint_names_an_item_without_which_that_reward_is_lost():
    multiverse = placed()
    hints = of_kind(deal(multiverse, **only("goal")), "goal")
    spots = {each.item: name for name, each in multiverse.worlds[1].placements.items()}
    for_rewards = [hint for hint in hints if hint.claim.target in spots]
    assert len({hint.claim.target for hint in for_rewards}) > 2
    for hint in for_rewards:
        assert not multiverse.sweep([(1, hint.claim.location)]).reaches(1, spots[hint.claim.target])
        assert spots[hint.claim.target] in hint.text or hint.claim.target in hint.text
    at = multiverse.worlds[1].hints.index(for_rewards[0])
    multiverse.worlds[1].hints[at] = replace(for_rewards[0], claim=replace(for_rewards[0].claim, target="Door of Time"))
    assert "no true goal hint" in " ".join(faults(multiverse))


def test_a_dual_hint_is_proved_for_both_of_its_locations():
    multiverse = placed()
    hints = deal(multiverse, **only("dual"))
    (second,) = hints[0].claim.also
    assert hints[0].kind == "dual" and faults(multiverse) == []
    hints[0] = replace(hints[0], claim=replace(hints[0].claim, also=(replace(second, item="Triforce Piece"),)))
    assert "is false" in " ".join(faults(multiverse))


def test_the_items_of_a_bingo_card_are_named_in_any_world():
    multiverse = placed(players=2)
    hints = of_kind(deal(multiverse, hint_dist="bingo", item_hints=["Bow", "Bow", "Mirror Shield"]), "named-item")
    assert Counter(hint.claim.item for hint in hints) == {"Bow": 4, "Mirror Shield": 2}
    assert all(hint.claim.owner is None for hint in hints) and faults(multiverse) == []


def test_a_mix_in_the_references_format():
    kind = {"weight": 0, "copies": 2}
    mix = {
        "distribution": {
            "always": {**kind, "order": 1, "fixed": 0, "remove_stones": ["ZD (Mweep)"]},
            "barren": {**kind, "order": 2, "fixed": 1, "priority_stones": ["ZD (Mweep)"]},
        },
        "add_locations": [{"location": "LH Sun", "types": ["always"], "text": "#Sunrise# brings"}],
        "disabled": ["ZF (Jabu)"],
    }
    hints = {hint.spot: hint for hint in deal(placed(), hint_dist_user=mix)}
    assert (hints["ZD Gossip Stone"].kind, hints["ZF Jabu Gossip Stone"].kind) == ("foolish", "junk")
    assert sum(hint.text.startswith("#Sunrise# brings") for hint in hints.values()) == 2


def test_fixed_hints_are_true_in_a_multiworld_and_a_false_one_is_found():
    multiverse = placed(players=2, shuffle_dungeon_rewards="anywhere", warp_songs=True, misc_hints=ALL_TEXTS)
    deal(multiverse, hints="none")
    world = multiverse.worlds[1]
    texts = {hint.spot: hint for hint in world.texts}
    assert len(texts) == 12 and faults(multiverse) == []
    assert "in the world of P2" in texts[ADULT_ALTAR].text and "6 Medallions" in texts[ADULT_ALTAR].text
    diary = texts[DAMPES_DIARY]
    assert multiverse.at((diary.claim.world or 1, diary.claim.location)).item == "Progressive Hookshot"
    world.texts[world.texts.index(diary)] = replace(diary, text="I last had it at #the Moon#.")
    world.rolls["reward_areas"]["Goron Ruby"] = [1, "the Moon"]
    assert [fault.split(" does not")[0] for fault in faults(multiverse)] == [
        "P1: rolls.reward_areas",
        "P1: the text at Dampe Diary Hint",
    ]


def test_a_name_that_the_game_cannot_spell_gives_way_to_the_players_number():
    multiverse = placed(players=2)
    multiverse.worlds[2].name = "勇者リンク"
    assert any(hint.text.endswith("# for Player 2.") for hint in deal(multiverse))
