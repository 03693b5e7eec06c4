"""SMZ3's own settings, and the hints."""

import pytest
from msgspec.structs import replace

from moonpearl.generator.super_metroid.costs import EVERYTHING
from moonpearl.generator.verify import faults_of
from moonpearl.generator.z3m3 import GAME
from moonpearl.model.errors import BadInput
from moonpearl.model.super_metroid.keycards import KEYCARDS
from moonpearl.model.super_metroid.zebes import ROOMS, SPOTS
from moonpearl.rom_layouts.alttp.text import plain
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests
from tests.generator.z3m3.test_joined_world import LINKS_ITEMS, SWORD, play, without, world_of
from tests.support.seeds import fresh, where


def test_the_first_sword_and_the_morph_ball_lie_where_they_are_asked_to():
    world = world_of("sword_location=uncle", "morph_location=original")
    assert [world.placements[name].item for name in ("Link's Uncle", "Morphing Ball")] == [SWORD, "Morph Ball"]
    world = world_of("sword_location=early", "morph_location=early")
    assert {world.placements[name].item for name in play([], world)[0]} >= {SWORD, "Morph Ball"}


def test_verify_refuses_an_early_sword_that_is_late():
    world = fresh("sword_location=early", "morph_location=early", game="z3m3").worlds[0]
    world.rolls["early_sword"] = "Catfish"
    assert faults_of([world], {1: GAME}) == ["the early sword's location needs an item"]


def test_keysanity_places_every_card_and_lets_hyrules_keys_out():
    world = world_of("key_shuffle=keysanity")
    assert all(where(world, card) for card in KEYCARDS)
    assert any(world.placements[name].item.startswith(("Small Key", "Big Key")) for name in SPOTS)


def test_a_starting_keycard_needs_keysanity():
    with pytest.raises(BadInput, match="Set key_shuffle to keysanity"):
        world_of("starting_items=[Norfair L1 Card]")


@pytest.mark.parametrize(
    ("card", "location"),
    [
        ("Crateria L1 Card", "Power Bomb (Crateria surface)"),
        ("Crateria Boss Card", "Bomb"),
        ("Brinstar L1 Card", "Energy Tank, Brinstar Ceiling"),
        ("Brinstar L2 Card", "Energy Tank, Etecoons"),
        ("Brinstar Boss Card", "Varia Suit"),
        ("Norfair L1 Card", "Missile (below Ice Beam)"),
        ("Norfair L2 Card", "Speed Booster"),
        ("Norfair Boss Card", "Energy Tank, Crocomire"),
        ("Maridia Boss Card", "Space Jump"),
        ("Wrecked Ship L1 Card", "Gravity Suit"),
        ("Wrecked Ship Boss Card", "Right Super, Wrecked Ship"),
        ("Lower Norfair Boss Card", "Energy Tank, Ridley"),
    ],
)
def test_a_location_needs_its_card(card, location):
    world, everything = world_of("key_shuffle=keysanity"), [*LINKS_ITEMS, *EVERYTHING, *KEYCARDS]
    search = GAME.puzzle(world).search()
    assert location not in search.collect(without(everything, card))
    assert location in search.collect([card])


@pytest.mark.parametrize(
    ("location", "key", "needed"),
    [
        ("Palace of Darkness - Big Chest", "Small Key (Palace of Darkness)", 6),
        ("Swamp Palace - Map Chest", "Small Key (Swamp Palace)", 1),
        ("Castle Tower - Dark Maze", "Small Key (Agahnims Tower)", 1),
        ("Turtle Rock - Boss", "Small Key (Turtle Rock)", 4),
    ],
)
def test_a_location_needs_its_count_of_keys(location, key, needed):
    others = without([*LINKS_ITEMS, *EVERYTHING], key)
    assert [location in play([*others, *[key] * count])[0] for count in (needed - 1, needed)] == [False, True]


def test_tiles_and_tablets_tell_the_truth_about_both_worlds():
    world = world_of()
    told = [hint for hint in (*world.hints, *world.texts) if hint.claim.location]
    assert (len(world.hints), len(world.texts), len(told)) == (15, 3, 16)
    assert {hint.claim.location in SPOTS for hint in told} == {False, True}
    assert all(world.placements[hint.claim.location].item == hint.claim.item for hint in told)
    in_zebes = [hint for hint in told if hint.claim.location in SPOTS]
    assert all(plain(ROOMS[SPOTS[hint.claim.location].room].name) in plain(hint.text) for hint in in_zebes)
    quiet = world_of("hints=false")
    assert (quiet.hints, quiet.texts, quiet.placements) == ([], world.texts, world.placements)


@pytest.mark.parametrize("lines", ["hints", "texts"])
def test_verify_refuses_a_false_hint(lines):
    world = fresh(game="z3m3").worlds[0]
    hints = getattr(world, lines)
    index, hint = next((index, hint) for index, hint in enumerate(hints) if hint.claim.location)
    hints[index] = replace(hint, claim=replace(hint.claim, item="Crystal 1"))
    assert faults_of([world], {1: GAME}) == [f"the hint at {hint.spot} is false: {hint.text}"]


def test_a_name_that_hyrule_cannot_spell_still_tells_who_is_meant(tmp_path):
    (tmp_path / "both.yaml").write_text("game: z3m3\nname: Ann\n---\ngame: super_metroid\nname: 勇者リンク\n", "utf-8")
    world = generate_seed(load_requests([tmp_path / "both.yaml"]), 1).seed.worlds[0]
    about_them = [hint.text for hint in world.hints if 2 in (hint.claim.owner, hint.claim.world)]
    assert about_them and all("PLAYER 2" in plain(text) for text in about_them)
