"""Settings for what is shuffled, where it may lie, and what the player starts with."""

from moonpearl.generator.oot.items import KEY_RING_PLACES, PUZZLES, STARTING_LIMITS
from moonpearl.generator.oot.options.rules import listed_by_choice
from moonpearl.generator.settings.schema import Choice, Counts, Names, Number, Option, Toggle
from moonpearl.model.oot.starting import EQUIPMENT_LIST, INVENTORY_LIST, SONG_LIST
from moonpearl.model.oot.tables import CHILD_TRADE_ITEMS, TRADE_ITEMS

_NEAR = ("regional", "overworld", "any_dungeon")
_WHERE = "regional keeps them to their part of Hyrule, overworld out of dungeons, and any_dungeon inside them."
_WHICH = ("off", "dungeons", "overworld", "all")

DUNGEON_ITEMS: list[Option] = [
    Choice(
        "shuffle_dungeon_rewards",
        f"Where stones and medallions are. reward shuffles them among the bosses and Rauru. {_WHERE}",
        ("reward", "vanilla", "dungeon", *_NEAR, "anywhere"),
    ),
    Choice(
        "shuffle_smallkeys",
        f"Where small keys are. keysanity is anywhere. {_WHERE}",
        ("dungeon", "remove", "vanilla", *_NEAR, "keysanity"),
    ),
    Choice("shuffle_bosskeys", "Where boss keys are.", ("dungeon", "remove", "vanilla", *_NEAR, "keysanity")),
    Choice(
        "shuffle_hideoutkeys",
        "Where the keys to the carpenters' cells are. fortress keeps them to the fortress and its hideout.",
        ("vanilla", "fortress", *_NEAR, "keysanity"),
    ),
    Choice(
        "shuffle_tcgkeys",
        "Where the keys of the Treasure Chest Game are. Unless vanilla, its chests hold shuffled items.",
        ("vanilla", "remove", *_NEAR, "keysanity"),
    ),
    *listed_by_choice("key_rings", "Places whose small keys all come on one ring", KEY_RING_PLACES),
    Toggle("keyring_give_bk", "A temple's key ring also holds its boss key."),
    Choice(
        "shuffle_silver_rupees",
        "Where silver rupees are. Unless vanilla, their spots hold shuffled items. remove solves their puzzles.",
        ("vanilla", "remove", "dungeon", *_NEAR, "anywhere"),
    ),
    *listed_by_choice("silver_rupee_pouches", "Puzzles whose silver rupees all come in one pouch", PUZZLES),
    Choice(
        "shuffle_mapcompass",
        "Where maps and compasses are.",
        ("dungeon", "remove", "startwith", "vanilla", *_NEAR, "keysanity"),
    ),
    Toggle(
        "enhance_map_compass", "A map tells its dungeon's form, and a compass its reward, which the altar then omits."
    ),
]

SHUFFLES: list[Option] = [
    Choice(
        "shuffle_song_items",
        "Songs lie where songs are taught, at the ends of dungeons, or anywhere.",
        ("song", "dungeon", "any"),
    ),
    Choice(
        "shopsanity",
        "Shuffle the stock of shops, and put this many shuffled items on sale in each.",
        ("off", "0", "1", "2", "3", "4", "random"),
    ),
    Choice(
        "shopsanity_prices",
        "What those items cost: mostly under 200 and at most 295, up to what a given wallet holds, or 10 rupees.",
        ("random", "random_starting", "random_adult", "random_giant", "random_tycoon", "affordable"),
    ),
    Choice("tokensanity", "Which Gold Skulltulas hold shuffled items.", _WHICH),
    Choice(
        "shuffle_scrubs",
        "Every business scrub sells a shuffled item: at 10 rupees, its usual price, or a drawn one.",
        ("off", "low", "regular", "random"),
    ),
    Choice("shuffle_freestanding_items", "Which rupees and hearts that lie about are shuffled items.", _WHICH),
    Choice("shuffle_pots", "Which pots hold shuffled items.", _WHICH),
    Toggle("shuffle_empty_pots", "Include the pots that are empty in the original game."),
    Choice("shuffle_crates", "Which crates hold shuffled items.", _WHICH),
    Toggle("shuffle_empty_crates", "Include the crates that are empty in the original game."),
    Toggle("shuffle_beehives", "Beehives hold shuffled items."),
    Toggle("shuffle_wonderitems", "Hidden spots that drop something when touched or shot give shuffled items."),
    Toggle("shuffle_cows", "Cows give a shuffled item for Epona's Song."),
    Toggle("shuffle_kokiri_sword", "Shuffle the Kokiri Sword.", default=True),
    Toggle("shuffle_ocarinas", "Shuffle both ocarinas."),
    Toggle("shuffle_individual_ocarina_notes", "Each of the ocarina's five buttons is an item to find."),
    Toggle("shuffle_gerudo_card", "Shuffle the Gerudo Membership Card."),
    Toggle("shuffle_beans", "The bean seller has a shuffled item, and a pack of ten beans joins the pool."),
    Toggle("shuffle_expensive_merchants", "Medigoron, Granny and the carpet salesman sell shuffled items."),
    Toggle("shuffle_frog_song_rupees", "The frogs give a shuffled item for each of five more songs."),
    Choice(
        "shuffle_loach_reward",
        "Catching the Hyrule Loach gives a shuffled item. With easy, it is always there and bites sooner.",
        ("off", "vanilla", "easy"),
    ),
    Names("shuffle_child_trade", "The steps of the child's trade that are shuffled.", CHILD_TRADE_ITEMS),
    Toggle("adult_trade_shuffle", "Shuffle every item in adult_trade_start, each with its step of the trade."),
    Names("adult_trade_start", "The adult's trade starts with one of these.", TRADE_ITEMS, TRADE_ITEMS),
]

POOL: list[Option] = [
    Choice(
        "item_pool_value",
        "plentiful adds a copy of most major items, and ludicrous turns all junk into copies. "
        "scarce and minimal take upgrades and health away.",
        ("balanced", "plentiful", "ludicrous", "scarce", "minimal"),
    ),
    Choice(
        "junk_ice_traps", "Ice Traps: the original ones, none, or more.", ("normal", "off", "on", "mayhem", "onslaught")
    ),
    Choice("ice_trap_appearance", "What an Ice Trap may look like.", ("major_only", "junk_only", "anything")),
]

START: list[Option] = [
    Names("starting_equipment", "Equipment held from the start. A second copy is spelled magic2.", EQUIPMENT_LIST),
    Names("starting_inventory", "Items held from the start. zeldas_letter skips the visit to Zelda.", INVENTORY_LIST),
    Names("starting_songs", "Songs known from the start.", SONG_LIST),
    Counts("starting_items", "More items held from the start. Junk takes their place in the pool.", STARTING_LIMITS),
    Number("starting_hearts", "Hearts at the start. The extra ones come out of the pool.", 3, 3, 20),
    Toggle("start_with_consumables", "Start with Deku Sticks and Deku Nuts."),
    Toggle("start_with_rupees", "Start with a full wallet, and get each new one full."),
    Toggle("skip_reward_from_rauru", "Start with what Rauru gives on drawing the Master Sword."),
]
