"""What the engine is told of a world."""

from moonpearl.model.oot.tables import LOCATIONS, SONGS
from moonpearl.model.seed import Hint, Placement
from moonpearl.patcher.oot.base import describe
from tests.patcher.oot.worlds import multiworld, solo

IMPA, RAURU = "Song from Impa", "ToT Reward from Rauru"


def test_the_engine_says_nothing_of_a_look_alike():
    pearl = multiworld(misc_hints=["altar", "ganondorf", "dampe_diary"])
    described = describe(pearl, {})
    assert described["settings"]["misc_hints"] == ["altar"]
    assert {each["item"] for each in described["placements"].values() if each["player"] == 1} == {"Zeldas Letter"}
    pearl.world.texts = [Hint("Ganondorf Hint", "light_arrows", "Ask #Cy#.")]
    assert describe(pearl, {})["settings"]["misc_hints"] == ["altar", "ganondorf"]


def test_songs_keep_their_cutscenes_only_while_all_are_the_players_own():
    pearl = multiworld()
    spots = [name for name, place in LOCATIONS.items() if place.kind == "Song"]
    pearl.world.placements |= {spot: Placement(song, 2) for spot, song in zip(spots, SONGS, strict=True)}
    assert not describe(pearl, {})["songs_as_items"]
    pearl.world.placements[IMPA] = Placement(SONGS[0], 3)
    assert describe(pearl, {})["songs_as_items"]


def test_a_new_save_has_the_players_own_skipped_items_with_their_ammunition():
    pearl = multiworld(starting_inventory=["zeldas_letter", "bombchus"], starting_hearts=5)
    pearl.world.placements |= {IMPA: Placement("Bow", 2), RAURU: Placement("Bomb Bag", 3)}
    pearl.world.rolls["skipped_locations"] = [IMPA, RAURU]
    hearts = {"Heart Container": 1, "Piece of Heart": 4}
    expected = {"Zeldas Letter": 1, "Bombchus": 20, "Bow": 1, "Arrows": 999, **hearts}
    assert describe(pearl, {})["new_save_items"] == expected


def test_a_ring_held_from_the_start_is_its_keys():
    rings = {"Small Key Ring (Water Temple)": 1, "Small Key Ring (Thieves Hideout)": 1}
    pearl = multiworld(starting_items=rings, keyring_give_bk=True)
    pearl.world.rolls["mq_dungeons"] = ["Water Temple"]
    expected = {"Small Key (Water Temple)": 2, "Boss Key (Water Temple)": 1, "Small Key (Thieves Hideout)": 4}
    assert describe(pearl, {})["new_save_items"] == expected


def test_the_engine_is_left_nothing_to_draw_and_no_hints_to_fetch():
    pearl = solo(hint_dist="bingo", mq_dungeons_mode="count", key_rings_choice="all", key_rings=["Fire Temple"])
    pearl.world.rolls = {"trials": ["Fire"], "mq_dungeons": ["Ice Cavern"]}
    settings = describe(pearl, {})["settings"]
    assert (settings["hint_dist"], settings["trials"], settings["key_rings_choice"]) == ("useless", 1, "choice")
    assert (settings["mq_dungeons_mode"], settings["mq_dungeons_specific"]) == ("specific", ["Ice Cavern"])


def test_cosmetics_reach_the_engine_and_change_nothing_else():
    chosen = {"kokiri_color": "random", "background_music": "random", "dpad_dungeon_menu": "off", "input_viewer": True}
    plain, dressed = describe(solo(), {}), describe(solo(), chosen)
    assert dressed["cosmetics"] == chosen | {"kokiri_color": "random_choice", "dpad_dungeon_menu": False}
    assert dressed | {"cosmetics": {}} == plain
