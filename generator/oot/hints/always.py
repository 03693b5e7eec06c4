"""The locations that cost so much time that every seed hints them."""

from moonpearl.generator.oot.items import needed_to_win
from moonpearl.model.seed import Settings

_FEW_POES = 3
# With this many needed anyway, the location is on the way.
_MOST_STONES, _MOST_MEDALLIONS = 2, 5


def always_hinted(settings: Settings) -> list[str]:
    off_the_way = needed_to_win("stones", settings) < _MOST_STONES
    tokens = needed_to_win("tokens", settings)
    conditions = {
        "Deku Theater Mask of Truth": True,
        "ZR Frogs Ocarina Game": True,
        "Market 10 Big Poes": settings["big_poe_count"] > _FEW_POES,
        "Deku Theater Skull Mask": settings["hint_dist"] == "tournament" and settings["custom_hint_dist"] is None,
        "Song from Ocarina of Time": off_the_way,
        "HF Ocarina of Time Item": off_the_way,
        "Sheik in Kakariko": needed_to_win("medallions", settings) < _MOST_MEDALLIONS,
        "DMT Biggoron": settings["adult_trade_start"] != ["Claim Check"],
        **{f"Kak {reward} Gold Skulltula Reward": tokens < reward for reward in (30, 40, 50)},
    }
    return [location for location, applies in conditions.items() if applies]


def hinted_first(settings: Settings) -> list[str]:
    """Return the locations that the logic expects only once stones can be read. The engine adds Link's cow."""
    return [*always_hinted(settings), "KF Links House Cow"] if settings["hints"] in ("agony", "mask") else []
