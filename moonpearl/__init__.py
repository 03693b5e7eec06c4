"""Moonpearl: randomize, patch and play together.

The names in `__all__` are the public API, which later releases keep. Every module below this one is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from moonpearl.model.version import VERSION

__version__ = VERSION
__all__ = [
    "BadInput",
    "CheckFailed",
    "Event",
    "MoonpearlError",
    "Player",
    "Room",
    "Saved",
    "Seed",
    "Settings",
    "Standing",
    "Verdict",
    "generate",
    "host",
    "load_seed",
    "load_settings",
    "parse_settings",
    "patch",
    "rebuild",
    "verify",
]

if TYPE_CHECKING:
    from moonpearl.api.roms import patch
    from moonpearl.api.rooms import Event, Room, Standing, host
    from moonpearl.api.seeds import Player, Saved, Seed, Verdict, generate, load_seed, rebuild, verify
    from moonpearl.api.settings import Settings, load_settings, parse_settings
    from moonpearl.model.errors import BadInput, CheckFailed, MoonpearlError
else:
    # Every command imports this package, so a name costs nothing until it is used.
    def __getattr__(name: str) -> object:
        for part in ("model.errors", "api.settings", "api.seeds", "api.roms", "api.rooms") if name in __all__ else ():
            if name in vars(module := import_module(f"{__name__}.{part}")):
                return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
