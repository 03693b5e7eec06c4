"""Settings for hints, time savers, looks and the seed itself."""

from typing import Annotated

from msgspec import Meta

from moonpearl.generator.oot.hints.distributions import NAMES, Distribution
from moonpearl.generator.oot.hints.user_format import UserDistribution
from moonpearl.generator.settings.schema import Choice, Counts, Document, Names, Number, Option, Toggle
from moonpearl.model.oot.tables import ITEMS, LOCATIONS, TRIALS

_USUAL_HINTS = ("altar", "ganondorf", "warp_songs_and_owls")
_FURTHER_HINTS = ("dampe_diary", "frogs2", "mask_shop", "unique_merchants")
_SOLD = [name for name, place in LOCATIONS.items() if place.kind in ("Shop", "Scrub", "GrottoScrub")]
_TEXTURES = ("major", "bosskeys", "keys", "tokens", "hearts")

HINTS: list[Option] = [
    Choice(
        "hints",
        "What it takes to read a gossip stone: nothing, the Stone of Agony or the Mask of Truth. none has no hints.",
        ("always", "agony", "mask", "none"),
    ),
    Choice("hint_dist", "The mix of hints on the stones.", NAMES, other_names={"custom": "balanced"}),
    Document("custom_hint_dist", "A mix of your own, used instead of hint_dist.", Distribution),
    Document(
        "hint_dist_user",
        "A mix of your own in OoT Randomizer's format, used instead of hint_dist.",
        UserDistribution,
        verbatim=True,
        default={},
    ),
    Names("item_hints", "Items whose areas the stones name, such as those of a bingo card.", ITEMS, repeats=True),
    Names(
        "misc_hints",
        "Hints apart from the stones: rewards on the altar, the Light Arrows from Ganondorf, where warps and owls "
        "lead, a Hookshot in Dampe's diary, and what the frogs, masks, merchants and skulltula rewards are.",
        (*_USUAL_HINTS, *_FURTHER_HINTS, *(f"{tokens}_skulltulas" for tokens in (10, 20, 30, 40, 50))),
        _USUAL_HINTS,
    ),
    Toggle("clearer_hints", "Hints call items by their names. Without it, they describe them.", default=True),
]

TIME_SAVERS: list[Option] = [
    Toggle("no_escape_sequence", "Skip the escape from the tower."),
    Toggle("no_guard_stealth", "Skip the castle guards."),
    Toggle("no_epona_race", "Epona comes without the race against Ingo."),
    Toggle("skip_some_minigame_phases", "Dampe's race and horseback archery give both prizes in one go."),
    Toggle("complete_mask_quest", "Every mask can be borrowed as soon as the Happy Mask Shop opens."),
    Toggle("useful_cutscenes", "Keep the few cutscenes that glitches make use of."),
    Toggle("free_scarecrow", "The scarecrow comes without being taught a song."),
    Toggle("fast_chests", "Every chest opens quickly.", default=True),
    Toggle("fast_bunny_hood", "The Bunny Hood makes the child run faster."),
    Toggle("auto_equip_masks", "A mask stays on when the player leaves a scene."),
    Toggle("plant_beans", "Every magic bean is planted from the start."),
    Toggle("ruto_already_f1_jabu", "Ruto waits on the upper floor of Jabu Jabu's Belly from the start."),
    Toggle("chicken_count_random", "Draw the number of cuccos."),
    Number("chicken_count", "Cuccos that Anju wants back.", 7, 0, 7),
    Toggle("big_poe_count_random", "Draw the number of Big Poes."),
    Number("big_poe_count", "Big Poes that the collector wants.", 10, 1, 10),
    Toggle("easier_fire_arrow_entry", "Fewer torches open the Shadow Temple. The logic is the same."),
    Number("fae_torch_count", "How many of its 24 torches must burn, with easier_fire_arrow_entry.", 3, 1, 23),
]

LOOKS: list[Option] = [
    Choice(
        "correct_chest_appearances",
        "Whether a chest's texture, size or both show what it holds. classic shows it by size alone.",
        ("off", "textures", "both", "classic"),
    ),
    Names("chest_textures_specific", "The kinds of item that have a chest texture of their own.", _TEXTURES, _TEXTURES),
    Toggle("soa_unlocks_chest_texture", "Chest textures show only once the Stone of Agony is found."),
    Names("minor_items_as_major_chest", "Minor items whose chests look major.", ("bombchus", "shields", "capacity")),
    Toggle("invisible_chests", "Chests can be seen only with the Lens of Truth. The logic does not expect it."),
    Choice(
        "correct_potcrate_appearances",
        "Whether pots, crates and beehives show that they are unopened, or also what they hold.",
        ("textures_unchecked", "off", "textures_content"),
    ),
    Names(
        "potcrate_textures_specific", "The kinds of item that have a pot texture of their own.", _TEXTURES, _TEXTURES
    ),
    Toggle("soa_unlocks_potcrate_texture", "Those textures show only once the Stone of Agony is found."),
    Toggle("key_appearance_match_dungeon", "Each dungeon's keys have colours of their own."),
    Choice(
        "text_shuffle",
        "Shuffle the game's lines among its speakers. complete includes those for keys, cuccos and a shop's deals. "
        "The seed's hints stay where they are.",
        ("none", "except_hints", "complete"),
    ),
]

SEED: list[Option] = [
    Toggle("randomize_settings", "Draw the main rules and shuffles, over whatever is set for them."),
    Toggle("show_seed_info", "The file screen shows the seed's details and user_message.", default=True),
    Document(
        "user_message",
        "A line for the file screen, of at most 42 characters.",
        Annotated[str, Meta(max_length=42)],
        verbatim=True,
        default="",
    ),
    Toggle("password_lock", "A file opens only with six buttons, which the spoiler gives."),
    Toggle("create_spoiler", "Turning this off does nothing but remind you that only a race has no spoiler.", True),
]

PLANDO: list[Option] = [
    Names("plando_trials", "Trials that must be among the active ones.", TRIALS),
    Counts("plando_prices", "Shop shelves and scrubs, each with what its shuffled item costs.", _SOLD, lowest=0),
    Document(
        "plando_songs",
        "Songs that ocarina_songs changes, each with its melody in the letters A, ^, v, < and >.",
        dict[str, Annotated[str, Meta(pattern="^[A^v<>]{4,8}$")]],
        verbatim=True,
    ),
]
