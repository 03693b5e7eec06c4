"""The places other than gossip stones where a seed has a text."""

CHILD_ALTAR, ADULT_ALTAR = "ToT Child Altar Hint", "ToT Adult Altar Hint"
GANONDORF, DAMPES_DIARY = "Ganondorf Hint", "Dampe Diary Hint"
PRIZE_GIVERS = {
    **{
        f"{tokens}_skulltulas": (f"{tokens} Skulltulas Reward Hint", f"Kak {tokens} Gold Skulltula Reward")
        for tokens in (10, 20, 30, 40, 50)
    },
    "frogs2": ("ZR Frogs Ocarina Minigame Hint", "ZR Frogs Ocarina Game"),
}
"""For each of these `misc_hints`, its spot and the location that it tells of."""
MERCHANTS = {
    "ZR Magic Bean Salesman": 60,
    "GC Medigoron": 200,
    "Kak Granny Buy Blue Potion": 100,
    "Wasteland Bombchu Salesman": 200,
    "Market Treasure Chest Game Salesman": 10,
}
"""Each with their price."""
LAST_MASKS = ("Market Mask Shop Item 1", "Market Mask Shop Item 2", "Market Mask Shop Item 4")
"""The shelves that are empty until the mask trade is over, unless `mask_shop` shows their items."""


def spot_at(location: str) -> str:
    return f"{location} Hint"


def start_of(entrance: str) -> str:
    """Return the spot of a warp song or an owl."""
    return entrance.partition(" -> ")[0]


def compass(dungeon: str) -> str:
    return f"Compass ({dungeon})"
