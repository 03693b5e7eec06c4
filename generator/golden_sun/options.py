"""The settings of Golden Sun: The Lost Age."""

from moonpearl.generator.settings.schema import Choice, Number, Option, Toggle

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
    Toggle(
        "require_superbosses",
        "Let needed items lie behind the Star Magician, Sentinel and Valukar, and in Anemos Inner Sanctum.",
    ),
    Toggle("djinn_shuffle", "The 72 Djinn trade places."),
    Toggle(
        "character_shuffle",
        "The seven who join Felix are items, and their places hold items. One of them joins at the start.",
    ),
    Toggle("skip_cutscenes", "Skip most of the story's scenes. Some bosses then ask before they fight."),
    Number("starting_level", "The least level at which anyone joins.", 5, 5, 99),
    Number("experience_boost", "Multiplies experience from battles. Bosses get half of the increase.", 1, 1, 15),
    Number("coin_boost", "Multiplies coins from battles.", 1, 1, 15),
    Choice("encounter_rate", "How often random battles come.", ("normal", "half")),
    Toggle("hints", "Six characters give a hint each.", default=True),
    Choice(
        "class_psynergy",
        "Shuffle what classes learn: by whole class lines, by Psynergy groups, within each element, or freely.",
        ("vanilla", "class_line", "group", "element", "fully_random"),
    ),
    Toggle("shuffle_character_stats", "Characters trade the growth of each stat."),
    Toggle("shuffle_character_elements", "Characters trade elements, and so classes."),
    Toggle(
        "shuffle_summon_costs", "Each summon needs as many Djinn as before, of other elements, and takes the main one."
    ),
    Toggle("shuffle_equipment_wearers", "Who can use each weapon, armour, shield and helm is drawn afresh."),
    Toggle("shuffle_weapon_effects", "Weapons trade their unleashes and other effects. Descriptions follow."),
    Toggle("shuffle_armour_effects", "Armour and accessories trade their effects. Descriptions follow."),
    Toggle("shuffle_enemy_weaknesses", "Each kind of enemy has its four resistances in another order."),
    Toggle("adjust_equipment_stats", "Attack and defence become 50% to 150% of normal. Prices follow slightly."),
    Toggle("adjust_equipment_prices", "Equipment prices become 80% to 120% of normal."),
    Toggle("adjust_djinn_power", "Djinn attack with 80% to 120% of their normal power."),
    Toggle("adjust_summon_power", "Summons have 80% to 120% of their normal power."),
    Toggle("adjust_psynergy_levels", "Psynergy is learned at 50% to 150% of its normal level, perhaps out of order."),
    Toggle("adjust_psynergy_power", "Psynergy has 80% to 120% of its normal power."),
    Toggle("adjust_psynergy_cost", "Psynergy costs 60% to 140% of its normal PP."),
    Toggle("adjust_character_stats", "Stats become 50% to 150% of normal at level 1, and 75% to 125% at level 99."),
)
HEADINGS = {
    "item_shuffle": "Items and logic",
    "djinn_shuffle": "Party and pace",
    "class_psynergy": "Shuffles",
    "adjust_equipment_stats": "Adjustments",
}
