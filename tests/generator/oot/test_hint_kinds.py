"""What each kind of hint says, and which mixes deal it."""

from collections import Counter

import msgspec
import pytest

from moonpearl.generator.oot import places
from moonpearl.generator.oot.hints.always import always_hinted
from moonpearl.generator.oot.hints.distributions import Distribution, mix_of
from moonpearl.generator.oot.hints.mix import LOCATION_GROUPS
from moonpearl.generator.oot.hints.phrases import phrases
from moonpearl.generator.oot.hints.subjects import Subjects
from moonpearl.generator.oot.hints.wording import interior_name
from moonpearl.generator.oot.items import is_major
from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.oot.tables import STONES, TOKEN, TRIALS
from tests.generator.oot.mixed import ALL_ENTRANCES
from tests.generator.oot.seeds import deal, faults, of_kind, only, placed, settled

MASK, FROGS = "Deku Theater Mask of Truth", "ZR Frogs Ocarina Game"
MOAT = {"Song from Ocarina of Time", "HF Ocarina of Time Item"}


def always(settings):
    return always_hinted(settings, mix_of(settings))


def locations(hints):
    return [hint.claim.location for hint in hints if hint.claim.location]


def copies(hints, kind):
    return set(Counter(hint.claim for hint in of_kind(hints, kind)).values())


@pytest.mark.parametrize(
    ("active", "random", "expected"),
    [
        (6, True, ["Ganon's Tower is protected by a powerful barrier."]),
        (0, True, ["Sheik dispelled the barrier around Ganon's Tower."]),
        (6, False, []),
        (0, False, []),
        *((n, False, [f"the {trial} Trial protects Ganon's Tower." for trial in TRIALS[:n]]) for n in (1, 2, 3)),
        *((n, True, [f"the {trial} Trial was dispelled by Sheik." for trial in TRIALS[n:]]) for n in (4, 5)),
    ],
)
def test_trial_hints(active, random, expected):
    multiverse = placed()
    multiverse.worlds[1].rolls["trials"] = list(TRIALS[:active])
    hints = of_kind(deal(multiverse, trials_random=random, **only("trial")), "trial")
    assert [hint.text.replace("#", "").removeprefix("They say that ") for hint in hints] == expected


@pytest.mark.parametrize(
    ("changes", "gained", "lost"),
    [
        ({"big_poe_count": 4}, set(), set()),
        ({"big_poe_count": 3}, set(), {"Market 10 Big Poes"}),
        ({"hint_dist": "tournament"}, {"Deku Theater Skull Mask"}, set()),
        ({"bridge": "stones"}, {"Sheik in Kakariko"}, MOAT),
        ({"bridge": "dungeons"}, set(), MOAT),
        ({"bridge": "open", "shuffle_ganon_bosskey": "on_lacs", "lacs_condition": "dungeons"}, set(), MOAT),
        ({"bridge": "vanilla"}, {"Sheik in Kakariko"}, set()),
        ({"adult_trade_start": ["Claim Check"]}, set(), {"DMT Biggoron"}),
        (
            {"bridge": "tokens", "bridge_tokens": 40},
            {"Sheik in Kakariko"},
            {"Kak 30 Gold Skulltula Reward", "Kak 40 Gold Skulltula Reward"},
        ),
    ],
)
def test_always_hints_follow_the_settings(changes, gained, lost):
    usual = {MASK, FROGS, "Market 10 Big Poes", "DMT Biggoron", *MOAT}
    usual |= {f"Kak {count} Gold Skulltula Reward" for count in (30, 40, 50)}
    assert set(always(settled(**changes))) == (usual | gained) - lost


@pytest.mark.parametrize("ocarinas", [False, True])
def test_every_shuffled_always_location_is_hinted(ocarinas):
    multiverse = placed(shuffle_ocarinas=ocarinas)
    expected = set(always(multiverse.worlds[1].settings)) - (set() if ocarinas else {"HF Ocarina of Time Item"})
    assert sorted(locations(of_kind(deal(multiverse), "always"))) == sorted(expected)


@pytest.mark.parametrize(("group", "size"), list(zip(LOCATION_GROUPS, [8, 9, 24, 26, 64], strict=True)))
def test_a_group_hints_its_own_locations_but_not_the_always_ones(group, size):
    members = {name for name, remark in phrases().locations.items() if group in remark.groups}
    assert len(members) == size
    multiverse = placed()
    world = multiverse.worlds[1]
    hints = of_kind(deal(multiverse, **only(group)), group)
    possible = (members & world.placements.keys()) - set(always(world.settings))
    at_home = ("Small Key (", "Boss Key (", "Map (", "Compass (")
    possible = {name for name in possible if not world.placements[name].item.startswith(at_home)}
    assert set(locations(hints)) <= possible
    assert len(hints) >= len(possible) - 2
    assert all(hint.claim.item == world.placements[hint.claim.location].item for hint in hints)


def test_grotto_shuffle_drops_the_two_grotto_skulltulas():
    grottos = {"HC GS Storms Grotto", "HF GS Cow Grotto"}
    multiverse = placed(tokensanity="all")
    assert grottos <= set(locations(deal(multiverse, **only("overworld"))))
    assert grottos.isdisjoint(locations(deal(multiverse, shuffle_grotto_entrances=True)))


def test_excluded_locations_are_never_hinted():
    excluded = [MASK, "LH Sun", "LH Child Fishing", "Water Temple River Chest"]
    multiverse = placed(disabled_locations=excluded)
    for number, kinds in enumerate([("always", "sometimes"), ("minigame", "overworld", "dungeon"), *[("random",)] * 8]):
        assert set(excluded).isdisjoint(locations(deal(multiverse, number, **only(*kinds))))


def test_no_hint_points_at_a_reward_or_at_a_key_that_the_settings_put_there():
    multiverse = placed(shuffle_ganon_bosskey="on_lacs")
    silent = multiverse.worlds[1].placements.keys() - Subjects(multiverse.worlds[1], multiverse).hintable.keys()
    assert silent == {*places.REWARD_SPOTS, places.ZELDAS_GIFT}


def test_item_hints_name_major_items_and_random_hints_any():
    multiverse = placed()
    settings, areas = multiverse.worlds[1].settings, multiverse.puzzles[1].areas
    items = of_kind(deal(multiverse, **only("item")), "item")
    assert len(items) > 30
    assert all(is_major(hint.claim.item, settings) and hint.claim.area == areas[hint.claim.location] for hint in items)
    assert any(not is_major(hint.claim.item, settings) for hint in deal(multiverse, **only("random")))
    assert all(hint.claim.area.removeprefix("Outside ") in hint.text for hint in items)


@pytest.mark.parametrize(
    ("item", "changes"),
    [
        (TOKEN, {"bridge": "tokens"}),
        ("Bombchus (10)", {"free_bombchu_drops": True}),
        ("Small Key (Fire Temple)", {"shuffle_smallkeys": "keysanity"}),
        ("Boss Key (Fire Temple)", {"shuffle_bosskeys": "keysanity"}),
    ],
)
def test_some_items_are_major_only_under_a_setting(item, changes):
    assert not is_major(item, settled(free_bombchu_drops=False))
    assert is_major(item, settled(**changes))


def test_entrance_hints_exist_only_for_shuffled_entrances():
    assert of_kind(deal(placed(), **only("entrance")), "entrance") == []
    multiverse = placed(**ALL_ENTRANCES)
    hints = of_kind(deal(multiverse, **only("entrance")), "entrance")
    assert len(hints) == 17
    for hint in hints:
        assert multiverse.worlds[1].entrances[hint.claim.entrance] == hint.claim.target
        assert interior_name(hint.claim.target) in hint.text


def test_all_that_can_lie_behind_a_door_has_a_name():
    kinds = ("Dungeon", "Interior", "SpecialInterior", "Grotto", "Grave")
    names = {interior_name(name) for name, door in ENTRANCES.items() if door.kind in kinds and door.inward}
    assert names >= phrases().interiors.keys()
    assert "the None" not in names


def test_useless_is_forty_different_junk_lines():
    hints = deal(placed(), hint_dist="useless")
    assert {hint.spot for hint in hints} == STONES.keys()
    assert len({hint.text for hint in of_kind(hints, "junk")}) == 40


def test_without_hints_the_stones_are_silent():
    multiverse = placed()
    assert deal(multiverse, hints="none") == []
    assert faults(multiverse) == []


KINDS = ("woth", "foolish", "item", "song", "minigame", "overworld", "dungeon", "entrance", "random", "junk")


@pytest.mark.parametrize(
    ("name", "weights", "doubled"),
    [
        ("balanced", [3.5, 2, 5, 1, 0.5, 2, 1.5, 3, 6, 3], ()),
        ("strong", [3, 3, 1, 0.33, 0.33, 0.66, 0.66, 1, 2, 0], ("always", "woth")),
        ("very_strong", [3, 3, 1, 0.5, 0.5, 1.5, 1.5, 2, 0, 0], ("always", "woth")),
    ],
)
def test_weights_and_copies(name, weights, doubled):
    expected = {kind: weight for kind, weight in zip(KINDS, weights, strict=True) if weight}
    assert {kind: share.weight for kind, share in mix_of(settled(hint_dist=name)).weights.items()} == expected
    multiverse, seen = placed(trials=2), set()
    for number in range(6):
        hints = deal(multiverse, number, hint_dist=name)
        assert len(hints) == 40
        for kind in {hint.kind for hint in hints} - {"junk"}:
            assert copies(hints, kind) == {2 if kind in doubled else 1}
        seen |= {hint.kind for hint in hints}
    assert {"trial", "always", "woth"} <= seen <= {"trial", "always", *expected} - {"entrance"}


def test_a_hint_gets_all_of_its_copies_or_none():
    hints = deal(placed(), **only("random", copies=3))
    assert (copies(hints, "random"), len(of_kind(hints, "junk"))) == ({3}, 1)


def test_kinds_are_drawn_by_weight():
    mix = {"weights": {"junk": {"weight": 1}, "random": {"weight": 9}}}
    multiverse = placed()
    junk = sum(len(of_kind(deal(multiverse, number, custom_hint_dist=mix), "junk")) for number in range(5))
    assert 8 <= junk <= 35


def test_tournament_deals_in_order_and_fills_with_sometimes():
    multiverse = placed(
        **ALL_ENTRANCES, trials=1, big_poe_count=1, bridge="dungeons", adult_trade_start=["Claim Check"]
    )
    hints = deal(multiverse, hint_dist="tournament")
    counts = Counter(hint.kind for hint in hints)
    foolish = counts["foolish"]
    expected = {"trial": 2, "always": 12, "woth": 10, "foolish": foolish, "entrance": 8, "sometimes": 8 - foolish}
    assert list(counts.items()) == list(expected.items())
    assert foolish == 6
    assert all(copies(hints, kind) == {2} for kind in counts)


def test_tournament_falls_back_on_random_hints():
    sometimes = [name for name, remark in phrases().locations.items() if "sometimes" in remark.groups]
    multiverse = placed(disabled_locations=sometimes, shuffle_song_items="any")
    hints = deal(multiverse, hint_dist="tournament")
    assert (hints[-1].kind, of_kind(hints, "sometimes"), copies(hints, "random")) == ("random", [], {2})


def test_a_user_can_supply_a_mix(cli, tmp_path):
    file = tmp_path / "mix.yaml"
    file.write_text("game: oot\ncustom_hint_dist:\n  steps:\n    - {kind: item, count: 2, copies: 3}\n")
    assert cli("generate", file, "--seed", 1, "--out", tmp_path / "run").status == 0
    hints = msgspec.json.decode((tmp_path / "run/seed.json").read_bytes())["worlds"][0]["hints"]
    assert Counter(hint["kind"] for hint in hints) == {"item": 6, "junk": 34}


@pytest.mark.parametrize("mix", [{"steps": [{"kind": "barren"}]}, {"quotas": {"woth": 3}}, {"quotas": {"item": 1}}])
def test_a_mix_cannot_invent_kinds_or_lift_limits(mix):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(mix, Distribution)


def test_multiworld_hints_name_the_owner_and_ganondorf_finds_the_arrows():
    multiverse = placed(players=2)
    hints = deal(multiverse, hint_dist="strong")
    named = [hint for hint in hints if hint.claim.item and hint.kind != "woth"]
    assert {(hint.claim.owner, "for P2" in hint.text) for hint in named} == {(None, False), (2, True)}
    (line,) = of_kind(multiverse.worlds[2].texts, "light_arrows")
    assert multiverse.at((line.claim.world or 2, line.claim.location)).item == "Light Arrows"
    assert faults(multiverse) == []
