"""Rows of location, items and verdict, which hold without the recorded cases."""

import re
from pathlib import Path

import pytest

from moonpearl.generator import oot
from moonpearl.generator.oot import places
from moonpearl.generator.oot.drawing import first_rolls
from moonpearl.generator.oot.options.rules import TRICKS
from moonpearl.generator.oot.pool import item_pool
from moonpearl.model.streams import Stream
from tests.generator.oot.seeds import OPEN, search_under, settled
from tests.generator.settings.option_pages import TRICKS_PAGE, tricks_page

# With every other item: a place, a number of its keys, how many locations the last key opens, and one of them.
ORIGINAL_KEYS = [
    ("Forest Temple", 1, 2, "Forest Temple Eye Switch Chest"),
    ("Forest Temple", 2, 1, "Forest Temple Boss Key Chest"),
    ("Forest Temple", 3, 3, "Forest Temple Bow Chest"),
    ("Forest Temple", 5, 5, "Forest Temple Falling Ceiling Room Chest"),
    ("Fire Temple", 2, 3, "Fire Temple Big Lava Room Lower Open Door Chest"),
    ("Fire Temple", 4, 3, "Fire Temple Boulder Maze Lower Chest"),
    ("Fire Temple", 5, 1, "Fire Temple Map Chest"),
    ("Fire Temple", 6, 5, "Fire Temple Boulder Maze Upper Chest"),
    ("Fire Temple", 7, 3, "Fire Temple Compass Chest"),
    ("Fire Temple", 8, 3, "Fire Temple Flare Dancer Chest"),
    ("Water Temple", 4, 2, "Water Temple GS Falling Platform Room"),
    ("Water Temple", 5, 4, "Water Temple Longshot Chest"),
    ("Spirit Temple", 1, 6, "Spirit Temple Child Climb North Chest"),
    ("Spirit Temple", 3, 6, "Spirit Temple First Mirror Left Chest"),
    ("Spirit Temple", 4, 4, "Spirit Temple Mirror Shield Chest"),
    ("Spirit Temple", 5, 4, "Spirit Temple Boss Key Chest"),
    ("Shadow Temple", 1, 7, "Shadow Temple Invisible Blades Visible Chest"),
    ("Shadow Temple", 2, 3, "Shadow Temple Invisible Spikes Chest"),
    ("Shadow Temple", 3, 3, "Shadow Temple Wind Hint Chest"),
    ("Shadow Temple", 4, 5, "Shadow Temple GS Near Ship"),
    ("Shadow Temple", 5, 2, "Shadow Temple Bongo Bongo Heart"),
    ("Bottom of the Well", 3, 5, "Bottom of the Well Fire Keese Chest"),
    ("Gerudo Training Ground", 3, 1, "Gerudo Training Ground Hidden Ceiling Chest"),
    ("Gerudo Training Ground", 4, 1, "Gerudo Training Ground Maze Path First Chest"),
    ("Gerudo Training Ground", 6, 1, "Gerudo Training Ground Maze Path Second Chest"),
    ("Gerudo Training Ground", 7, 1, "Gerudo Training Ground Maze Path Third Chest"),
    ("Gerudo Training Ground", 9, 1, "Gerudo Training Ground Maze Path Final Chest"),
    ("Thieves Hideout", 4, 27, "GF HBA 1000 Points"),
    ("Ganons Castle", 1, 1, "Ganons Castle Light Trial Lullaby Chest"),
    ("Ganons Castle", 2, 1, "Ganons Tower Boss Key Chest"),
    ("Treasure Chest Game", 1, 2, "Market Treasure Chest Game Room 1 Bottom"),
    ("Treasure Chest Game", 2, 2, "Market Treasure Chest Game Room 2 Bottom"),
    ("Treasure Chest Game", 3, 2, "Market Treasure Chest Game Room 3 Bottom"),
    ("Treasure Chest Game", 4, 2, "Market Treasure Chest Game Room 4 Bottom"),
    ("Treasure Chest Game", 5, 2, "Market Treasure Chest Game Room 5 Bottom"),
    ("Treasure Chest Game", 6, 1, "Market Treasure Chest Game Reward"),
]
MQ_KEYS = [
    ("Forest Temple", 1, 9, "Forest Temple MQ Wolfos Chest"),
    ("Forest Temple", 3, 2, "Forest Temple MQ Boss Key Chest"),
    ("Forest Temple", 4, 3, "Forest Temple MQ Bow Chest"),
    ("Forest Temple", 6, 3, "Forest Temple MQ Basement Chest"),
    ("Fire Temple", 2, 5, "Fire Temple MQ Lizalfos Maze Lower Chest"),
    ("Fire Temple", 3, 3, "Fire Temple MQ GS Flame Maze Center"),
    ("Fire Temple", 4, 1, "Fire Temple MQ Chest On Fire"),
    ("Fire Temple", 5, 3, "Fire Temple MQ GS Above Flame Maze"),
    ("Water Temple", 1, 4, "Water Temple MQ GS River"),
    ("Water Temple", 2, 1, "Water Temple MQ GS Freestanding Key Area"),
    ("Spirit Temple", 4, 1, "Spirit Temple Silver Gauntlets Chest"),
    ("Spirit Temple", 5, 4, "Spirit Temple MQ Beamos Room Chest"),
    ("Spirit Temple", 6, 4, "Spirit Temple MQ Child Climb North Chest"),
    ("Spirit Temple", 7, 7, "Spirit Temple MQ Silver Block Hallway Chest"),
    ("Shadow Temple", 2, 7, "Shadow Temple MQ Falling Spikes Lower Chest"),
    ("Shadow Temple", 3, 2, "Shadow Temple MQ Invisible Spikes Chest"),
    ("Shadow Temple", 4, 5, "Shadow Temple MQ Wind Hint Chest"),
    ("Shadow Temple", 5, 6, "Shadow Temple MQ GS After Ship"),
    ("Shadow Temple", 6, 4, "Shadow Temple MQ Spike Walls Left Chest"),
    ("Bottom of the Well", 2, 2, "Bottom of the Well MQ Lens of Truth Chest"),
    ("Gerudo Training Ground", 1, 1, "Gerudo Training Ground MQ Maze Path Third Chest"),
    ("Gerudo Training Ground", 3, 1, "Gerudo Training Ground MQ Ice Arrows Chest"),
    ("Ganons Castle", 3, 1, "Ganons Tower Boss Key Chest"),
]
ALL_KEYS = dict.fromkeys(("shuffle_smallkeys", "shuffle_hideoutkeys", "shuffle_tcgkeys"), "keysanity")
HOOKSHOT, STRENGTH = "Progressive Hookshot", "Progressive Strength Upgrade"
MQ = {"mq_dungeons_mode": "mq"}
NOTES = {"shuffle_individual_ocarina_notes": True, "shuffle_ocarinas": True}


def start(**changes):
    settings = settled(**OPEN | changes)
    rolls = first_rolls(settings, Stream("rows"))
    return search_under(settings, rolls), item_pool(settings, rolls), places.shuffled(settings, rolls.mq_dungeons)


@pytest.mark.parametrize(("mode", "rows"), [("vanilla", ORIGINAL_KEYS), ("mq", MQ_KEYS)])
def test_what_each_small_key_opens(mode, rows):
    search, pool, shuffled = start(**ALL_KEYS, mq_dungeons_mode=mode, bridge="open", tokensanity="all")
    for place in {row[0] for row in rows}:
        key, player = f"Small Key ({place})", search.copy()
        player.collect(item for item in pool if item != key)
        opened = {count: shuffled.keys() & player.collect([key]) for count in range(1, pool.count(key) + 1)}
        expected = [row[1:] for row in rows if row[0] == place]
        assert {count: len(found) for count, found in opened.items() if found} == {row[0]: row[1] for row in expected}
        assert all(location in opened[count] for count, _, location in expected)


@pytest.mark.parametrize(
    ("location", "items", "changes"),
    [
        ("LW Target in Woods", ["Slingshot"], {}),
        ("LW Skull Kid", ["Sarias Song"], {}),
        ("GC Darunias Joy", ["Zeldas Lullaby", "Sarias Song"], {}),
        ("LH Underwater Item", ["Progressive Scale"], {}),
        ("LH Lab Dive", 2 * ["Progressive Scale"], {}),
        ("LH Lab Dive", [HOOKSHOT, "Iron Boots"], {"allowed_tricks": ["logic_lab_diving"]}),
        ("HC Great Fairy Reward", ["Bomb Bag", "Zeldas Lullaby"], {}),
        ("OGC Great Fairy Reward", [*3 * [STRENGTH], "Zeldas Lullaby"], {}),
        ("Kak Man on Roof", [HOOKSHOT], {}),
        ("Sheik in Kakariko", ["Forest Medallion", "Fire Medallion", "Water Medallion"], {}),
        ("ToT Light Arrows Cutscene", ["Shadow Medallion", "Spirit Medallion"], {}),
        ("ToT Light Arrows Cutscene", ["Heart Container"], {"lacs_condition": "hearts", "lacs_hearts": 4}),
        ("Market Treasure Chest Game Reward", ["Lens of Truth", "Magic Meter"], {}),
        ("Deku Tree Basement Chest", ["Kokiri Sword"], {"open_forest": "closed_deku"}),
        ("Forest Temple First Room Chest", [HOOKSHOT, "Sarias Song"], {}),
        ("Forest Temple MQ First Room Chest", [HOOKSHOT, "Minuet of Forest"], MQ),
        ("Shadow Temple Map Chest", ["Nocturne of Shadow", "Dins Fire", "Magic Meter", "Lens of Truth", HOOKSHOT], {}),
        ("Sheik at Colossus", ["Requiem of Spirit"], {}),
        (
            "LW Skull Kid",
            ["Ocarina", "Sarias Song", *(f"Ocarina C {to} Button" for to in ("down", "left", "right"))],
            NOTES,
        ),
    ],
)
def test_a_location_opens_with_these_items_and_with_no_fewer(location, items, changes):
    search, _, _ = start(**changes)
    assert location in search.copy().collect(items)
    for missing in range(len(items)):
        assert location not in search.copy().collect(items[:missing] + items[missing + 1 :]), items[missing]


def test_every_trick_has_its_line_and_is_read_by_some_rule():
    logic = "".join(path.read_text("utf-8") for path in Path(oot.__file__).parent.glob("logic/**/*.yaml"))
    assert set(re.findall(r"'(logic_\w+)'", logic)) == TRICKS.keys() and len(TRICKS) == 185
    assert TRICKS_PAGE.read_text("utf-8") == tricks_page(), "Run: python -m tests.generator.settings.option_pages"
