"""The engine's cosmetics as patch options. Their names and values are those of OoT Randomizer 8.2 (MIT)."""

from collections.abc import Mapping
from typing import Any

from moonpearl.patcher.options import Option

_TUNICS = """
    rainbow kokiri_green goron_red zora_blue black white azure_blue vivid_cyan light_red fuchsia purple
    majora_purple twitch_purple purple_heart persian_rose dirty_yellow blush_pink hot_pink rose_pink orange gray
    gold silver beige teal blood_red blood_orange royal_blue sonic_blue nes_green dark_green lumen
"""
_GAUNTLETS = "silver gold black green blue bronze red sky_blue pink magenta orange lime purple"
_FRAMES = "red green blue yellow cyan magenta orange gold purple pink"
_HEARTS = "red green blue yellow"
_MAGIC = "green red blue purple pink yellow white"
_BUTTONS = """
    n64_blue n64_green n64_red gamecube_green gamecube_red gamecube_grey yellow black white magenta ruby sapphire
    lime cyan purple orange
"""
_NAVI = """
    rainbow gold white green light_blue yellow red magenta black tatl tael fi ciela epona ezlo king_of_red_lions
    linebeck loftwing midna phantom_zelda
"""
_TRAILS = "rainbow red green blue cyan magenta orange gold purple pink"
_ANY_SOUND = """
    armos bark bomb_bounce bongo_bongo_high bongo_bongo_low bottle_cork bow_twang bubble_laugh business_scrub
    carrot_refill cartoon_fall change_item chest_open child_cringe child_gasp child_hurt child_pant child_scream
    child_owo cluck cockadoodledoo cursed_attack cursed_scream deku_baba drawbridge_set dusk_howl baby_epona
    exploding_crate explosion fanfare_light fanfare_medium field_shrub flare_dancer_laugh flare_dancer_startled
    ganondorf_teh gohma_larva_croak gold_skull_token goron_wake great_fairy guay gunshot low_health recover_health
    hammer_bonk horse_neigh horse_trot shattering_ice ingo_wooah iron_boots iron_knuckle kaah moblin_club_ground
    moblin_club_swing moo mweep navi_hello navi_hey navi_random notification phantom_ganon_laugh plant_explode poe
    shattering_pot redead_moan redead_scream ribbit rupee silver_rupee ruto_crash ruto_excited ruto_giggle ruto_lift
    ruto_thrown ruto_wiggle scrub_emerge shabom_bounce shabom_pop shellblade skulltula soft_beep spit_nut
    stalchild_attack stinger_squeak switch sword_bonk talon_hmm talon_cry talon_snore talon_wtf tambourine
    target_enemy target_neutral thunder timer wolfos_howl adult_zelda_gasp
"""
_STEPS = "bark cartoon_fall flare_dancer_laugh mweep shabom_pop tambourine"
_CALLS = """
    bark business_scrub carrot_refill cluck cockadoodledoo dusk_howl exploding_crate explosion great_fairy guay
    low_health recover_health horse_neigh shattering_ice moo mweep navi_hello notification poe shattering_pot
    redead_scream ribbit ruto_giggle skulltula soft_beep tambourine timer adult_zelda_gasp
"""
_NEIGHS = "armos child_scream great_fairy moo mweep redead_scream ruto_wiggle stalchild_attack"
_CHIMES = "cockadoodledoo gold_skull_token great_fairy moo mweep redead_moan talon_snore thunder"
_CLICKS = """
    bark bomb_bounce bongo_bongo_high bongo_bongo_low bottle_cork bow_twang bubble_laugh carrot_refill change_item
    child_pant cluck deku_baba drawbridge_set dusk_howl fanfare_light fanfare_medium field_shrub
    flare_dancer_startled ganondorf_teh gohma_larva_croak gold_skull_token goron_wake guay gunshot low_health
    recover_health hammer_bonk horse_trot iron_boots iron_knuckle moo mweep notification phantom_ganon_laugh
    plant_explode shattering_pot redead_moan ribbit rupee silver_rupee ruto_crash ruto_lift ruto_thrown scrub_emerge
    shabom_bounce shabom_pop shellblade skulltula soft_beep spit_nut switch sword_bonk talon_hmm talon_snore
    talon_wtf tambourine target_enemy target_neutral thunder timer adult_zelda_gasp
"""
_ALARMS = """
    bark bomb_bounce bongo_bongo_low bow_twang business_scrub carrot_refill cluck drawbridge_set guay recover_health
    horse_trot iron_boots moo mweep navi_hey navi_random notification shattering_pot ribbit silver_rupee soft_beep
    switch sword_bonk tambourine timer adult_zelda_gasp
"""
_NAVI_COLOURS = {
    "default": ("by herself", "white"),
    "enemy": ("at an enemy", "yellow"),
    "npc": ("at a person", "light_blue"),
    "prop": ("at a thing", "green"),
}
_SOUNDS = {
    "low_hp": ("The alarm for low health", _ALARMS),
    "navi_overworld": ("Navi's call", _CALLS),
    "navi_enemy": ("Navi's warning", _CALLS),
    "menu_cursor": ("Moving in a menu", _CLICKS),
    "menu_select": ("Choosing in a menu", f"{_CLICKS} child_cringe child_scream"),
    "daybreak": ("Daybreak", _CHIMES),
    "nightfall": ("Nightfall", _CHIMES),
    "horse_neigh": ("Epona's neigh", _NEIGHS),
    "hover_boots": ("The Hover Boots", _STEPS),
    "iron_boots": ("The Iron Boots", _ANY_SOUND),
    "bombchu_move": ("A running Bombchu", _ANY_SOUND),
    "boomerang_throw": ("The Boomerang", _ANY_SOUND),
    "hookshot_chain": ("The Hookshot", _ANY_SOUND),
    "arrow_shot": ("An arrow", _ANY_SOUND),
    "magic_arrow_shot": ("A magic arrow", _ANY_SOUND),
    "slingshot_shot": ("The Slingshot", _ANY_SOUND),
    "explosion": ("An explosion", _ANY_SOUND),
    "cucco": ("A cucco", _ANY_SOUND),
    "silver_rupee": ("A silver rupee", _ANY_SOUND),
    "get_small_item": ("Picking up a small item", _ANY_SOUND),
}
_ON_OFF = {"on": True, "off": False}


def _colour(name: str, what: str, default: str, others: str) -> Option:
    return Option(name, f"{what}.", tuple(dict.fromkeys((default, "random", "completely_random", *others.split()))))


def _glow(name: str, what: str, default: str, others: str) -> list[Option]:
    inner = _colour(f"{name}_inner", what, default, others)
    return [inner, _colour(f"{name}_outer", "The glow around that", "same_as_inner", " ".join(inner.choices))]


def _sound(name: str, what: str, others: str) -> Option:
    choices = ("default", "none", "random", "random_ear_safe", "completely_random", *others.split())
    return Option(f"sfx_{name}", f"{what}.", choices)


def _switch(name: str, what: str) -> Option:
    return Option(name, what, kind="switch")


OPTIONS = (
    Option("display_dpad", "Where the D-pad's items are shown.", ("right", "left", "off")),
    Option("dpad_dungeon_menu", "The D-pad shows dungeon details in the pause menu.", ("on", "off")),
    _switch("uninvert_y_axis_in_first_person_camera", "Up aims up."),
    _switch("input_viewer", "Show the buttons that are pressed."),
    Option("background_music", "The music of areas and bosses.", ("normal", "off", "random")),
    Option("fanfares", "Short tunes, as for an item.", ("normal", "off", "random")),
    _switch("ocarina_fanfares", "The ocarina's songs count as fanfares."),
    _switch("credits_music", "The music of the credits counts as background music."),
    _switch("disable_battle_music", "The music goes on when an enemy is near."),
    _switch("slowdown_music_when_lowhp", "The music slows down at low health."),
    _switch("speedup_music_for_last_triforce_piece", "The music speeds up when one Triforce Piece is missing."),
    _switch("randomize_all_sfx", "Draw every sound, over whatever is set."),
    Option("sfx_ocarina", "The instrument.", ("ocarina", "random", "flute", "harp", "whistle", "malon", "grind_organ")),
    Option("sfx_link_child", "The child's voice.", ("default", "silent")),
    Option("sfx_link_adult", "The adult's voice.", ("default", "silent")),
    *(_sound(name, what, others) for name, (what, others) in _SOUNDS.items()),
    _switch("randomize_all_cosmetics", "Draw every colour, over whatever is set."),
    Option("correct_model_colors", "Tunics, hearts and magic jars that lie about take these colours.", ("on", "off")),
    _colour("kokiri_color", "The Kokiri Tunic", "kokiri_green", _TUNICS),
    _colour("goron_color", "The Goron Tunic", "goron_red", _TUNICS),
    _colour("zora_color", "The Zora Tunic", "zora_blue", _TUNICS),
    _colour("silver_gauntlets_color", "The Silver Gauntlets", "silver", _GAUNTLETS),
    _colour("golden_gauntlets_color", "The Golden Gauntlets", "gold", _GAUNTLETS),
    _colour("mirror_shield_frame_color", "The Mirror Shield's frame", "red", _FRAMES),
    _colour("heart_color", "Hearts", "red", _HEARTS),
    _colour("magic_color", "The magic meter", "green", _MAGIC),
    _colour("a_button_color", "The A button", "n64_blue", _BUTTONS),
    _colour("b_button_color", "The B button", "n64_green", _BUTTONS),
    _colour("c_button_color", "The C buttons", "yellow", _BUTTONS),
    _colour("start_button_color", "The Start button", "n64_red", _BUTTONS),
    *(
        option
        for name, (when, default) in _NAVI_COLOURS.items()
        for option in _glow(f"navi_color_{name}", f"Navi {when}", default, _NAVI)
    ),
    *_glow("bombchu_trail_color", "A Bombchu's trail", "red", _TRAILS),
    *_glow("boomerang_trail_color", "The Boomerang's trail", "yellow", _TRAILS),
    *_glow("sword_trail_color", "The sword's trail", "white", _TRAILS),
    Option("sword_trail_duration", "How many frames the sword's trail lasts.", ("4", "10", "15", "20")),
)


def _engines_word(option: Option, value: Any) -> Any:
    if option.choices == tuple(_ON_OFF):
        return _ON_OFF[value]
    return "random_choice" if value == "random" and option.default != "normal" else value


def for_engine(chosen: Mapping[str, Any]) -> dict[str, Any]:
    return {option.name: _engines_word(option, chosen[option.name]) for option in OPTIONS if option.name in chosen}
