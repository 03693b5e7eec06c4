"""The settings of Golden Sun: The Lost Age."""

from moonpearl.generator.settings.schema import Choice, Option, Toggle

OPTIONS: tuple[Option, ...] = (
    Choice(
        "item_shuffle",
        "What is shuffled: everything but hidden items, nothing, key items with Psynergy and summons, or everything.",
        ("all_chests", "vanilla", "key_items", "all_items"),
    ),
    Toggle(
        "major_minor",
        "Shuffle key items, Psynergy, summons, equipment and forgeables among their own locations, and the rest among "
        "theirs. Adds the Cleric's Ring and the Elven Shirt to Treasure Isle.",
    ),
    Choice(
        "ship",
        "How the Lemurian Ship is won: as usual, without Gabomba and the Black Crystal, or from the start.",
        ("vanilla", "door_unlocked", "from_start"),
    ),
    Toggle(
        "basic_skips",
        "May require the Kibombo sanctum warp, the Tundaria Tower pillar wiggle, Shaman Village Retreat warps, "
        "the Mars Lighthouse flamethrower and Venus wing skips, and entering Yampi Desert Cave without Sand.",
    ),
    Toggle("easy_oob_skips", "May require going out of bounds in the Sea God's shrine, Yampi Desert and Islet Cave."),
    Toggle("hard_oob_skips", "May require going out of bounds at Gondowan Cliffs and in the Lemurian Ship."),
    Toggle("gaia_rock_maze", "May require passing the Gaia Rock maze without Growth."),
    Toggle("boss_logic", "Require a boss only once enough Djinn for it can be had.", default=True),
    Toggle("hints", "Six characters give a hint each.", default=True),
    Choice(
        "class_psynergy",
        "Shuffle what classes learn: by whole class lines, by Psynergy groups, within each element, or freely.",
        ("vanilla", "class_line", "group", "element", "fully_random"),
    ),
    Toggle("adjust_equipment_stats", "Attack and defence become 50% to 150% of normal. Prices follow slightly."),
    Toggle("adjust_equipment_prices", "Equipment prices become 80% to 120% of normal."),
    Toggle("adjust_djinn_power", "Djinn attack with 80% to 120% of their normal power."),
    Toggle("adjust_summon_power", "Summons have 80% to 120% of their normal power."),
    Toggle("adjust_psynergy_levels", "Psynergy is learned at 50% to 150% of its normal level, perhaps out of order."),
    Toggle("adjust_psynergy_power", "Psynergy has 80% to 120% of its normal power."),
    Toggle("adjust_psynergy_cost", "Psynergy costs 60% to 140% of its normal PP."),
    Toggle("adjust_character_stats", "Stats become 50% to 150% of normal at level 1, and 75% to 125% at level 99."),
)
