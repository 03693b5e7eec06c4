"""Tables rolled at patch time. A stored `.pearl` depends on every draw here: add a stream, never change one."""

from collections.abc import Callable

from moonpearl.model.seed import Pearl
from moonpearl.patcher.alttp.items import item_code
from moonpearl.patcher.alttp.world import Settings
from moonpearl.rom_layouts.alttp import switches
from moonpearl.rom_layouts.table import Writes

# Drops are sprite ids: D8 heart, D9-DB rupees, DC-DE bombs, DF-E0 magic, E1-E2 arrows, E3 fairy, B2 good bee.
_PACKS = tuple(
    bytes.fromhex(pack)
    for pack in (
        "d8d8d8d8d9d8d8d9",
        "dad9dadbdad9dada",
        "e0dfdfdae0dfd8df",
        "dcdcdcdddcdcdedc",
        "e1d8e1e2e1d8e1e2",
        "dfd9d8e1dfdcd9d8",
        "d8e3e0dbded8dbe2",
    )
)
_SINGLES = bytes.fromhex("d9dadbd9dbd9db")
_DIGS = b"\xb2" + b"\xd8" * 8 + bytes(drop for drop in range(0xD9, 0xE4) for _ in range(5))
_MEANER = bytes.maketrans(b"\xe0\xe3", b"\xdf\xd8")
_RUPEES_FOR_ARROWS = bytes.maketrans(b"\xe1\xe2", b"\xda\xdb")
_BOTTLE_CONTENTS = ("", " (Red Potion)", " (Green Potion)", " (Blue Potion)", " (Bee)", " (Good Bee)")
_MOST_DIGS = 30


def drop_writes(pearl: Pearl, allowed: Callable[[bytes], bytes] = bytes) -> Writes:
    drops = pearl.stream("drops 1")
    singles = bytes(drops.sample(b"".join(_PACKS) + _SINGLES, len(switches.SINGLE_DROPS)))
    return {
        switches.DROP_PACKS: allowed(b"".join(drops.shuffled(_PACKS))),
        **dict(zip(switches.SINGLE_DROPS, allowed(singles), strict=True)),
        switches.DIG_DROPS: allowed(_DIGS),
        **dict.fromkeys(switches.DIGS_TO_PRIZE, pearl.stream("digging 1").between(1, _MOST_DIGS)),
    }


def chance_writes(pearl: Pearl, settings: Settings) -> Writes:
    def allowed(drops: bytes) -> bytes:
        drops = drops if settings.item_functionality == "normal" else drops.translate(_MEANER)
        return drops.translate(_RUPEES_FOR_ARROWS) if settings.has_rupee_bow else drops

    fountains = pearl.stream("fountains 1")
    contents = (*_BOTTLE_CONTENTS, " (Fairy)") if settings.item_pool == "normal" else _BOTTLE_CONTENTS
    return {
        switches.RANDOM_NUMBERS: pearl.stream("random numbers 1").bytes(switches.RANDOM_NUMBERS.size),
        **drop_writes(pearl, allowed),
        **{table: item_code(f"Bottle{fountains.choice(contents)}") for table in switches.FOUNTAIN_BOTTLES},
    }
