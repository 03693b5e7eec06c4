"""Groups of items that the pool, the fill and the hints share."""

from moonpearl.model.oot.tables import TRADE_ITEMS as TRADE_ITEMS
from moonpearl.model.seed import Settings

STONES = ("Kokiri Emerald", "Goron Ruby", "Zora Sapphire")
REWARDS = (*STONES, *(f"{kind} Medallion" for kind in ("Forest", "Fire", "Water", "Spirit", "Shadow", "Light")))
SONGS = (
    *("Zeldas Lullaby", "Eponas Song", "Sarias Song", "Suns Song", "Song of Time", "Song of Storms"),
    *("Minuet of Forest", "Bolero of Fire", "Serenade of Water"),
    *("Requiem of Spirit", "Nocturne of Shadow", "Prelude of Light"),
)
_CONTENTS = ("Milk", "Red Potion", "Green Potion", "Blue Potion", "Fairy", "Fish", "Blue Fire", "Bugs", "Poe")
PLAIN_BOTTLES = ("Bottle", *(f"Bottle with {contents}" for contents in _CONTENTS))
"""Those that can be emptied anywhere."""
BOTTLES = (*PLAIN_BOTTLES, "Bottle with Big Poe")
BOMBCHUS = ("Bombchus (5)", "Bombchus (10)", "Bombchus (20)")
TOKEN = "Gold Skulltula Token"
GANONS_KEY = "Boss Key (Ganons Castle)"
HIDEOUT_KEY = "Small Key (Thieves Hideout)"
GERUDO_CARD = "Gerudo Membership Card"

EQUIPMENT = {
    **dict.fromkeys(("Bow", "Slingshot", "Bomb Bag", "Progressive Strength Upgrade"), 3),
    **dict.fromkeys(("Progressive Hookshot", "Progressive Scale", "Progressive Wallet", "Magic Meter"), 2),
    **dict.fromkeys(("Boomerang", "Lens of Truth", "Megaton Hammer", "Iron Boots", "Hover Boots", "Mirror Shield"), 1),
    **dict.fromkeys(("Goron Tunic", "Zora Tunic", "Fire Arrows", "Light Arrows", "Dins Fire"), 1),
    **dict.fromkeys(("Biggoron Sword", "Double Defense"), 1),
}
"""What a plentiful pool has one more of, with the number in the original game."""
OTHER_GEAR = ("Kokiri Sword", "Ice Arrows", "Farores Wind", "Nayrus Love", "Stone of Agony", GERUDO_CARD)
STARTING_LIMITS = {
    **EQUIPMENT,
    **dict.fromkeys((*OTHER_GEAR, *SONGS, "Deku Shield", "Hylian Shield"), 1),
    "Ocarina": 2,
    "Bottle": 3,
    TOKEN: 100,
}


def dungeon_rule(item: str, settings: Settings) -> str | None:
    """Return the value of the setting that says where a key, map or compass may lie."""
    if item == GANONS_KEY:
        setting = "shuffle_ganon_bosskey"
    elif item == HIDEOUT_KEY:
        setting = "shuffle_hideoutkeys"
    elif item.startswith("Boss Key ("):
        setting = "shuffle_bosskeys"
    elif item.startswith("Small Key ("):
        setting = "shuffle_smallkeys"
    elif item.startswith(("Map (", "Compass (")):
        setting = "shuffle_mapcompass"
    else:
        return None
    return str(settings[setting])


def needed_to_win(counted: str, settings: Settings) -> int:
    """Return how many `stones`, `medallions` or `tokens` the bridge and Ganon's key cannot do without."""
    conditions = {"bridge": settings["bridge"], "ganon_bosskey": settings["shuffle_ganon_bosskey"]}
    if settings["shuffle_ganon_bosskey"] == "on_lacs":
        conditions["lacs"] = settings["lacs_condition"]
    other_rewards = {"stones": len(REWARDS) - len(STONES), "medallions": len(STONES)}
    needs = [0]
    for prefix, condition in conditions.items():
        if condition == counted:
            needs.append(settings[f"{prefix}_{counted}"])
        elif condition == "dungeons" and counted in other_rewards:
            needs.append(settings[f"{prefix}_rewards"] - other_rewards[counted])
    return max(needs)
