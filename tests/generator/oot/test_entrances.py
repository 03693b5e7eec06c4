import pytest

from moonpearl.generator.game import DeadEnd
from moonpearl.generator.oot import GAME, hyrule
from moonpearl.generator.oot.entrances.checks import entrance_faults
from moonpearl.generator.oot.entrances.pools import SPAWNS, moved_entrances, with_ways_back
from moonpearl.generator.oot.rolls import Rolls, rolls_of
from moonpearl.model.errors import BadInput
from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.seed import World
from moonpearl.model.streams import Stream
from tests.generator.oot.mixed import ALL_ENTRANCES
from tests.generator.oot.seeds import faults, placed, settled

PRELUDE = "Prelude of Light Warp -> Temple of Time"
TENT = "GV Fortress Side -> GV Carpenter Tent"
MIDO = "Kokiri Forest -> KF Midos House"


def laid_out(settings):
    for attempt in range(20):
        world = World(1, "Link", "oot", settings)
        try:
            GAME.lay_out(world, Stream("layout", attempt))
        except DeadEnd:
            continue
        return world
    raise AssertionError("no layout")


def faults_after(swaps=(), landings=None, **changes):
    """Judge the original layout with some pairs of doors swapped and some one-way entrances moved."""
    settings = settled(**changes)
    layout = {name: name for name in moved_entrances(settings)} | (landings or {})
    for one, other in swaps:
        layout |= with_ways_back({one: other, other: one})
    return " / ".join(entrance_faults(settings, Rolls(trials=[]), layout))


@pytest.mark.parametrize(("name", "count"), list(zip(ALL_ENTRANCES, [20, 82, 74, 52, 2, 6, 2], strict=True)))
def test_each_setting_shuffles_its_own_entrances(name, count):
    world = laid_out(settled(**{name: ALL_ENTRANCES[name]}))
    assert len(world.entrances) == count
    assert any(source != target for source, target in world.entrances.items())
    assert entrance_faults(world.settings, rolls_of(world), world.entrances) == []


def test_the_original_layout_has_no_fault():
    assert faults_after(**ALL_ENTRANCES | {"spawn_positions": ["child"]}) == ""


def test_a_house_lies_in_the_area_of_its_door():
    multiverse = placed(**ALL_ENTRANCES)
    door = next(
        source
        for source, target in multiverse.worlds[1].entrances.items()
        if target == MIDO and ENTRANCES[source].reverse
    )
    outside = hyrule.whole_logic().regions[hyrule.door_regions()[door]].area
    assert multiverse.puzzles[1].areas["KF Midos Top Left Chest"] == outside


def test_the_temple_takes_its_area_along_and_its_door_stays_in_the_market():
    temple = "ToT Entrance -> Temple of Time"
    areas = hyrule.region_areas(with_ways_back({temple: MIDO, MIDO: temple}))
    assert areas["KF Midos House"] == "Market"
    assert areas["Temple of Time"] == areas["Master Sword Chamber"] == "Temple of Time"


def test_a_blue_warp_leads_out_of_the_entrance_that_was_used():
    deku, forest = "KF Outside Deku Tree -> Deku Tree Lobby", "SFM Forest Temple Entrance Ledge -> Forest Temple Lobby"
    fire, well = "DMC Fire Temple Entrance -> Fire Temple Lower", "Kakariko Village -> Bottom of the Well"
    doors = hyrule.doors_of(with_ways_back({deku: forest, forest: deku, fire: well, well: fire}), ())
    assert doors["Queen Gohma Boss Room -> KF Outside Deku Tree"] == "Sacred Forest Meadow"
    assert doors["Volvagia Boss Room -> DMC Central Local"] == "Kakariko Village"


def test_a_door_not_yet_found_leads_nowhere():
    world = laid_out(settled(shuffle_interior_entrances="simple"))
    world.entrances = {}
    assert "KF Midos Top Left Chest" not in GAME.puzzle(world).search().collect([])
    world.entrances = with_ways_back({MIDO: MIDO})
    assert "KF Midos Top Left Chest" in GAME.puzzle(world).search().collect([])


def test_no_age_comes_out_where_its_scene_is_missing():
    assert "wrong age" in faults_after(landings={PRELUDE: TENT}, warp_songs=True)
    assert "may not lead" in faults_after(landings={PRELUDE: ENTRANCES[TENT].reverse}, warp_songs=True)
    assert "may not lead" in faults_after(
        [(TENT, "Kakariko Village -> Kak Windmill")], shuffle_interior_entrances="all"
    )


def test_both_doors_of_a_building_stay_in_one_area():
    swap = [(MIDO, "Kak Backyard -> Kak Potion Shop Back")]
    assert "stay together" in faults_after(swap, shuffle_interior_entrances="all")
    swap = [(MIDO, "Kak Impas Ledge -> Kak Impas House Back")]
    assert "stay together" in faults_after(swap, shuffle_interior_entrances="simple", shuffle_cows=True)


def test_two_warp_songs_never_land_in_one_area():
    assert "both land in Lake Hylia" in faults_after(landings={PRELUDE: "Hyrule Field -> Lake Hylia"}, warp_songs=True)


def test_a_player_without_items_is_never_stranded():
    desert = "Requiem of Spirit Warp -> Desert Colossus"
    assert "no way to Kokiri" in faults_after(landings={SPAWNS["child"]: desert}, spawn_positions=["child"])
    stranded = faults_after(landings={SPAWNS["adult"]: desert}, spawn_positions=["adult"])
    assert "adult cannot get to Temple of Time" in stranded
    fountain = "ZD Behind King Zora -> Zoras Fountain"
    assert "where time passes" in faults_after(landings={SPAWNS["adult"]: fountain}, spawn_positions=["adult"])
    swap = [("Market Entrance -> Market Guard House", "Market -> Market Bazaar")]
    assert "adult cannot get to Market Guard House" in faults_after(swap, shuffle_interior_entrances="simple")


def test_a_damaged_layout_is_named():
    assert "is not shuffled" in faults_after(landings={MIDO: MIDO})
    assert "leads nowhere" in faults_after(landings={PRELUDE: "The Moon"}, warp_songs=True)
    back = {ENTRANCES[MIDO].reverse: ENTRANCES[TENT].reverse}
    assert "does not return" in faults_after(landings=back, shuffle_interior_entrances="simple")


PLANNED = {
    MIDO: "Market -> Market Bazaar",
    "Bottom of the Well -> Kakariko Village": "Deku Tree Lobby -> KF Outside Deku Tree",
    "Hyrule Field -> Lake Hylia": "Hyrule Field -> Lon Lon Ranch",
    "Kokiri Forest -> Lost Woods": "Hyrule Field -> Kakariko Village",
    PRELUDE: "Bolero of Fire Warp -> DMC Central Local",
}


def test_planned_entrances_of_every_kind_and_direction_are_kept():
    multiverse = placed(**ALL_ENTRANCES, hints="none", plando_entrances=PLANNED)
    world = multiverse.worlds[1]
    assert PLANNED.items() <= world.entrances.items()
    assert faults(multiverse) == []
    world.settings["plando_entrances"] = {MIDO: TENT}
    assert "as plando_entrances asks" in faults(multiverse)[0]


@pytest.mark.parametrize(
    ("planned", "cause"),
    [
        ({PRELUDE: MIDO}, "is not shuffled"),
        ({MIDO: PRELUDE}, "can never lead"),
        ({MIDO: "Hyrule Field -> Lake Hylia"}, "can never lead"),
        ({MIDO: "Kakariko Village -> Bottom of the Well"}, "do not let"),
        ({MIDO: MIDO, TENT: MIDO}, "would lead to both"),
    ],
)
def test_a_plan_that_cannot_be_followed_is_refused(planned, cause):
    with pytest.raises(BadInput, match=cause):
        settled(shuffle_interior_entrances="simple", plando_entrances=planned)
