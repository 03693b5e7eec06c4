"""Way of the Hero, Path of Gold, Foolish, overlap, and where hints may stand."""

from collections import Counter

import pytest

from moonpearl.generator.hints.guards import guard
from moonpearl.generator.hints.required import play_restrained
from moonpearl.generator.oot import places
from moonpearl.generator.oot.hints.importance import Importance, unlocks_nothing
from moonpearl.generator.oot.hyrule import READING_CONDITION
from moonpearl.model.seed import Placement
from tests.generator.oot.seeds import HUNT, deal, is_required, of_kind, only, placed, settled

MIDO = [(1, f"KF Midos {side} Chest") for side in ("Top Left", "Top Right", "Bottom Left", "Bottom Right")]
GRAVE = (1, "Graveyard Shield Grave Chest")


def spots(hints):
    return [(1, hint.claim.location) for hint in hints if hint.claim.location]


def dungeons(hints):
    return sum(hint.claim.area in places.DUNGEON_AREAS for hint in hints)


def test_way_of_the_hero_is_about_that_very_copy():
    multiverse = placed()
    hints = of_kind(deal(multiverse, **only("woth")), "woth")
    assert len(hints) > 10
    assert all(is_required(multiverse, spot) for spot in spots(hints))
    # A Bow is always needed, but with two in the first house neither is on the way.
    for spot in MIDO[:2]:
        multiverse.worlds[1].placements[spot[1]] = Placement("Bow", 1)
    twin = type(multiverse)(list(multiverse.worlds.values()), multiverse.catalogs, multiverse.puzzles)
    assert Importance(twin).required(MIDO[:2]) == []


def test_sharing_playthroughs_finds_what_one_for_each_item_finds():
    multiverse = placed(players=2)
    everywhere = [(slot, location) for slot, loot in multiverse.loot.items() for location in loot]
    assert Importance(multiverse).required(everywhere) == [spot for spot in everywhere if is_required(multiverse, spot)]


@pytest.mark.parametrize(("changes", "kind"), [({}, "woth"), (HUNT, "path_of_gold")])
def test_at_most_two_dungeons_are_on_the_path(changes, kind):
    multiverse = placed(shuffle_song_items="dungeon", **changes)
    importance = Importance(multiverse)
    needed = importance.locking_gold if changes else importance.required
    in_dungeons = [(1, name) for name, area in multiverse.puzzles[1].areas.items() if area in places.DUNGEON_AREAS]
    assert len(needed(filter(importance.is_major, in_dungeons))) > 2
    assert dungeons(of_kind(deal(multiverse, **only("woth")), kind)) == 2
    assert dungeons(of_kind(deal(multiverse, custom_hint_dist=None, hint_dist="very_strong"), kind)) <= 4


def test_path_of_gold_locks_some_piece_and_is_never_one():
    multiverse = placed(**HUNT)
    hints = deal(multiverse, **only("woth"))
    assert of_kind(hints, "woth") == []
    pieces = [spot for spot in multiverse.spots_of(1) if multiverse.at(spot).item == "Triforce Piece"]
    gold = spots(of_kind(hints, "path_of_gold"))
    assert set(gold).isdisjoint(pieces)
    assert all(not all(multiverse.sweep([spot]).reaches(*piece) for piece in pieces) for spot in gold)
    assert not all(is_required(multiverse, spot) for spot in gold)
    assert "path of gold" in hints[0].text


def test_foolish_areas_hold_nothing_required_and_one_dungeon_at_most():
    capped = 0
    for number in range(1, 5):
        multiverse = placed(number, item_pool_value="minimal", free_bombchu_drops=False)
        importance, hints = Importance(multiverse), of_kind(deal(multiverse, **only("foolish")), "foolish")
        areas = importance.areas_of(1)
        for hint in hints:
            assert not any(
                importance.is_major(spot) and is_required(multiverse, spot) for spot in areas[hint.claim.area]
            )
        possible = sum(importance.is_foolish(areas[dungeon]) for dungeon in places.DUNGEON_AREAS)
        assert dungeons(hints) == min(possible, 1)
        capped += possible > 1
    assert capped


def is_foolish(item, others=(), required=0, **changes):
    """Whether a grave is foolish when it holds `item`, with `others` elsewhere of which the first few are required."""
    multiverse = placed()
    world = multiverse.worlds[1]
    world.settings |= changes
    world.placements = dict.fromkeys(world.placements, Placement("Rupees (5)", 1))
    for (_, location), each in zip([GRAVE, *MIDO], [item, *others], strict=False):
        world.placements[location] = Placement(each, 1)
    importance = Importance(multiverse)
    importance.required = lambda asked: [spot for spot in asked if spot in MIDO[:required]]
    importance.needs.is_evident = lambda aim, spot: True
    return importance.is_foolish([GRAVE])


def test_a_major_item_spoils_an_area_unless_it_is_outside_logic():
    assert is_foolish("Piece of Heart")
    assert not is_foolish("Boomerang")
    assert not is_foolish("Bombchus (10)")
    assert is_foolish("Bombchus (10)", free_bombchu_drops=False)
    assert is_foolish("Ice Arrows")


def test_an_item_said_to_unlock_nothing_spoils_its_area_if_it_is_required():
    multiverse = placed()
    (spot,) = (spot for spot in multiverse.spots_of(1) if multiverse.at(spot).item == "Prelude of Light")
    importance = Importance(multiverse)
    assert importance.is_foolish([spot])
    importance.required = list
    assert not importance.is_foolish([spot])


def test_an_area_that_is_all_excluded_is_not_called_foolish():
    hints = deal(placed(disabled_locations=["Wasteland Chest"]), **only("foolish"))
    assert of_kind(hints, "foolish") and "Haunted Wasteland" not in {hint.claim.area for hint in hints}


def test_an_unshuffled_ocarina_does_not_count():
    assert (1, "LW Gift from Saria") not in Importance(placed()).areas_of(1)["Lost Woods"]


@pytest.mark.parametrize(
    ("item", "idle", "useful"),
    [
        *(
            (item, {"shuffle_overworld_entrances": True}, None)
            for item in ("Double Defense", "Ice Arrows", "Biggoron Sword")
        ),
        ("Nayrus Love", {"damage_multiplier": "double"}, {"damage_multiplier": "quadruple"}),
        ("Nayrus Love", {}, {"damage_multiplier": "ohko"}),
        ("Nayrus Love", {}, {"shuffle_scrubs": "low"}),
        ("Nayrus Love", {"shuffle_dungeon_entrances": "simple"}, {"shuffle_grotto_entrances": True}),
        ("Stone of Agony", {"allowed_tricks": ["logic_grottos_without_agony"]}, {"hints": "agony"}),
        ("Stone of Agony", {"allowed_tricks": ["logic_grottos_without_agony"]}, {"allowed_tricks": []}),
        ("Serenade of Water", {"shuffle_interior_entrances": "simple"}, {"shuffle_interior_entrances": "all"}),
        ("Prelude of Light", {}, {"shuffle_overworld_entrances": True}),
        ("Prelude of Light", {}, {"warp_songs": True}),
    ],
)
def test_items_that_unlock_nothing(item, idle, useful):
    assert unlocks_nothing(item, settled(**idle))
    assert useful is None or not unlocks_nothing(item, settled(**idle | useful))


@pytest.mark.parametrize(
    ("item", "duplicate", "obsolete"),
    [
        ("Bow", "Bow", True),
        ("Boomerang", "Boomerang", True),
        ("Bottle with Milk", "Bottle with Fish", True),
        ("Bombchus (5)", "Bombchus (20)", True),
        ("Bottle with Milk", "Rutos Letter", False),
        ("Bottle with Big Poe", "Bottle with Big Poe", False),
    ],
)
def test_a_duplicate_on_the_way_of_the_hero_makes_an_item_obsolete(item, duplicate, obsolete):
    assert is_foolish(item, [duplicate], required=1) == obsolete
    assert not is_foolish(item, [duplicate], required=0)


@pytest.mark.parametrize(
    ("item", "useful"),
    [
        ("Progressive Hookshot", 2),
        ("Progressive Wallet", 3),
        ("Progressive Strength Upgrade", 3),
        ("Progressive Scale", 2),
    ],
)
def test_a_progressive_item_is_spare_only_once_every_useful_upgrade_is_required(item, useful):
    assert is_foolish(item, [item] * useful, required=useful)
    assert not is_foolish(item, [item] * useful, required=useful - 1)


@pytest.mark.parametrize(
    ("item", "changes"),
    [("Small Key (Fire Temple)", {"shuffle_smallkeys": "keysanity"}), ("Gold Skulltula Token", {"bridge": "tokens"})],
)
def test_keys_and_tokens_are_never_spare_where_they_are_major(item, changes):
    assert is_foolish(item)
    assert not is_foolish(item, [item] * 4, required=4, **changes)


def test_sub_areas_stand_alone():
    areas = placed().puzzles[1].areas
    pairs = [
        ("GF Chest", "Gerudo Training Ground Stalfos Chest"),
        ("ZF Iceberg Freestanding PoH", "Ice Cavern Map Chest"),
        ("Kak Man on Roof", "Bottom of the Well Map Chest"),
        ("Market Lost Dog", "ToT Light Arrows Cutscene"),
    ]
    assert all(areas[outer] != areas[inner] for outer, inner in pairs)


def test_no_location_is_hinted_twice():
    hints = deal(placed(), **only("song", "woth", "item"))
    assert len(of_kind(hints, "song")) > 4
    assert max(Counter(spots(hints)).values()) == 1


def test_a_foolish_area_is_closed_to_later_hints_but_not_by_earlier_ones():
    multiverse = placed(item_pool_value="minimal", free_bombchu_drops=False)
    foolish = {hint.claim.area for hint in of_kind(deal(multiverse, **only("foolish")), "foolish")}
    earlier = set()
    for number in range(4):
        hints = deal(multiverse, number, **only("foolish", "random"))
        called = {hint.claim.area for hint in of_kind(hints, "foolish")}
        assert called.isdisjoint(hint.claim.area for hint in of_kind(hints, "random"))
        mix = {"steps": [{"kind": "random", "count": 30}, {"kind": "foolish"}]}
        hints = deal(multiverse, number, custom_hint_dist=mix)
        earlier |= {h.claim.area for h in of_kind(hints, "foolish")} & {h.claim.area for h in of_kind(hints, "random")}
    assert earlier & foolish


@pytest.mark.parametrize("condition", ["always", "agony", "mask"])
def test_every_hinted_major_item_can_wait_for_a_copy_of_its_hint(condition):
    multiverse = placed(hints=condition, open_forest="closed")
    keys = {}
    for hint in of_kind(deal(multiverse, **only("item", copies=2)), "item"):
        keys.setdefault((1, hint.claim.location), []).append([(1, hint.spot), (1, READING_CONDITION)])
    assert len(keys) > 8
    for spot, ways in keys.items():
        sweep = multiverse.sweep([spot])
        assert any(all(sweep.reaches(*part) for part in way) for way in ways)
    assert play_restrained(multiverse, keys).locked_away == []


@pytest.mark.parametrize("kind", ["woth", "always", "song", "sometimes", "item", "random"])
def test_each_kind_that_points_at_a_major_item_stands_before_it(kind):
    multiverse = placed()
    hints = of_kind(deal(multiverse, **only(kind)), kind)
    stones = {spot: hint.spot for hint, spot in zip(hints, spots(hints), strict=True)}
    majors = list(filter(Importance(multiverse).is_major, stones))
    assert majors and list(multiverse.locks) == majors
    assert play_restrained(multiverse, {spot: [[(1, stones[spot])]] for spot in majors}).locked_away == []


def test_a_hint_never_stands_behind_an_item_whose_own_hint_it_locks():
    grotto, fountain = "KF Storms Grotto Gossip Stone", "ZF Jabu Gossip Stone"

    def stones_for(multiverse, *wishes):
        multiverse.locks.clear()
        where = {multiverse.at(spot).item: spot for spot in multiverse.spots_of(1)}
        return [guard(where[item], 1, [stone], [], multiverse, insist=True) for item, stone in wishes]

    multiverse = placed(plando_items={MIDO[0][1]: "Rutos Letter", "Song from Impa": "Song of Storms"})
    letter, storms = ("Rutos Letter", grotto), ("Song of Storms", fountain)
    assert stones_for(multiverse, storms) == [fountain]
    assert stones_for(multiverse, letter, storms) == [grotto, None]


def test_two_hints_that_lock_each_other_are_found():
    multiverse = placed()
    where = {multiverse.at(spot).item: spot for spot in multiverse.spots_of(1)}
    letter, storms = where["Rutos Letter"], where["Song of Storms"]
    early, fountain, grotto = ([[(1, f"{name} Gossip Stone")]] for name in ("KF", "ZF Jabu", "KF Storms Grotto"))
    assert play_restrained(multiverse, {letter: grotto + early, storms: early}).locked_away == []
    assert play_restrained(multiverse, {letter: grotto, storms: fountain}).locked_away == [letter, storms]


def test_beatable_only_may_leave_locations_out_of_reach():
    def unreached(multiverse):
        return multiverse.worlds[1].placements.keys() - multiverse.sweep().finish().reached[1]

    assert not unreached(placed())
    assert any(
        unreached(placed(number, reachable_locations="beatable", bridge="open", trials=0)) for number in range(1, 40)
    )
