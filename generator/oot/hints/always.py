"""The locations that cost so much time that every seed hints them."""

from moonpearl.generator.oot.hints.distributions import mix_of
from moonpearl.generator.oot.hints.mix import Mix
from moonpearl.generator.oot.items import needed_to_win
from moonpearl.model.seed import Settings

CASTLE_DOOR = "Ganons Castle Grounds -> Ganons Castle Lobby"
_FEW_POES = 3
# With this many needed anyway, the location is on the way.
_MOST_STONES, _MOST_MEDALLIONS = 2, 5
_QUICK_BRIDGES = {"stones": ("stones", 1), "medallions": ("medallions", 1), "dungeons": ("rewards", 2)} | {
    "tokens": ("tokens", 20),
    "hearts": ("hearts", 4),
}
"""For each condition, its count's setting and the most that is too little trouble to deserve a hint."""


def _usual(settings: Settings, classic: bool) -> list[str]:
    off_the_way = needed_to_win("stones", settings) < _MOST_STONES
    tokens, told = needed_to_win("tokens", settings), settings["misc_hints"]
    mask_is_near = settings["complete_mask_quest"] or "Mask of Truth" in settings["shuffle_child_trade"]
    conditions = {
        "Deku Theater Mask of Truth": not mask_is_near,
        "ZR Frogs Ocarina Game": "frogs2" not in told,
        "Market 10 Big Poes": settings["big_poe_count"] > _FEW_POES,
        "Song from Ocarina of Time": off_the_way,
        "HF Ocarina of Time Item": off_the_way,
        "Sheik in Kakariko": needed_to_win("medallions", settings) < _MOST_MEDALLIONS,
        "DMT Biggoron": settings["adult_trade_start"] != ["Claim Check"] and not settings["adult_trade_shuffle"],
        **{
            f"Kak {reward} Gold Skulltula Reward": tokens < reward and f"{reward}_skulltulas" not in told
            for reward in (30, 40, 50)
        },
        "LH Loach Fishing": settings["shuffle_loach_reward"] == "vanilla",
        "KF Links House Cow": not classic,
    }
    return [location for location, applies in conditions.items() if applies]


def _changed(names: list[str], kind: str, mix: Mix) -> list[str]:
    return [name for name in dict.fromkeys([*names, *mix.added.get(kind, ())]) if name not in mix.removed.get(kind, ())]


def always_hinted(settings: Settings, mix: Mix) -> list[str]:
    return _changed(_usual(settings, mix.classic_lists), "always", mix)


def always_paired(settings: Settings, mix: Mix) -> list[str]:
    conditions = {
        "HF Ocarina of Time Retrieval": needed_to_win("stones", settings) < _MOST_STONES,
        "Deku Theater Rewards": not settings["complete_mask_quest"],
        "ZR Frogs Rewards": not settings["shuffle_frog_song_rupees"] and "frogs2" not in settings["misc_hints"],
    }
    return _changed([pair for pair, applies in conditions.items() if applies], "dual_always", mix)


def always_told_entrances(settings: Settings) -> list[str]:
    """The way past the rainbow bridge is worth a hint if the bridge is much work."""
    if settings["bridge"] in _QUICK_BRIDGES:
        count, little = _QUICK_BRIDGES[settings["bridge"]]
        return [CASTLE_DOOR] if settings[f"bridge_{count}"] > little else []
    return [] if settings["bridge"] == "open" else [CASTLE_DOOR]


def hinted_first(settings: Settings) -> list[str]:
    """Return the locations that the logic expects only once stones can be read, as the engine's own logic does."""
    if settings["hints"] not in ("agony", "mask"):
        return []
    return [*always_hinted(settings, mix_of(settings)), *_usual(settings, classic=False)]
