"""Making, proving and storing seeds."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from moonpearl.api import StrPath
from moonpearl.api.settings import Settings
from moonpearl.games import catalog_of
from moonpearl.generator.multiverse import Multiverse
from moonpearl.model import seed as stored
from moonpearl.model.errors import BadInput
from moonpearl.model.progress import Progress
from moonpearl.model.storage import encode_pearl
from moonpearl.seeds import permalinks, verification
from moonpearl.seeds.generation import Generated
from moonpearl.seeds.making import SeedOrder, make_seed
from moonpearl.seeds.pearls import pearls_of, world_named
from moonpearl.seeds.player_names import named
from moonpearl.seeds.seed_folder import write_seed
from moonpearl.seeds.stored_seeds import open_stored_seed


@dataclass(frozen=True, kw_only=True)
class Player:
    slot: int
    name: str
    game: str
    icons: tuple[str, ...]
    """The pictures on this player's file screen, if the game shows any."""


@dataclass(frozen=True, kw_only=True)
class Saved:
    files: tuple[Path, ...]
    key: Path | None
    """The file that opens a race. Keep it from the racers until the end."""
    commitment: str | None
    """A race's SHA-256, to publish before the start."""


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """True if the seed has no fault."""

    faults: tuple[str, ...]
    unproved: tuple[str, ...]
    """The players who chose to have no logic, and to whom nothing is promised."""

    def __bool__(self) -> bool:
        return not self.faults


class Seed:
    """Every player's world. Get one from `generate`, `rebuild` or `load_seed`. No property spoils a race."""

    def __init__(self, seed: stored.Seed, notices: Iterable[str] = (), multiverse: Multiverse | None = None) -> None:
        self._seed, self._notices, self._multiverse = seed, tuple(notices), multiverse

    @property
    def id(self) -> str:
        return self._seed.id

    @property
    def race(self) -> bool:
        return self._seed.race

    @property
    def number(self) -> int | None:
        """None for a race."""
        return int(self._seed.number) if self._seed.number.isdecimal() and not self.race else None

    @property
    def permalink(self) -> str | None:
        """The text that `rebuild` takes. None for a race."""
        return permalinks.permalink_of(self._seed) if permalinks.has_permalink(self._seed) else None

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(
            Player(
                slot=world.slot, name=world.name, game=world.game, icons=tuple(catalog_of(world.game).icons_of(self.id))
            )
            for world in self._seed.worlds
        )

    @property
    def notices(self) -> tuple[str, ...]:
        """Settings that were changed on the way, and other things to tell the players. A loaded seed has none."""
        return self._notices

    def pearl(self, player: str | None = None) -> bytes:
        """Return a player's `.pearl` file. A seed of one world needs no name."""
        return encode_pearl(pearls_of(self._seed)[world_named(self._seed, player).slot - 1])

    def save(self, folder: StrPath, *, key: StrPath | None = None, force: bool = False) -> Saved:
        """Write the folder that `moonpearl generate` writes. A race's key goes to `key` or the user's data folder."""
        if key is not None and not self.race:
            raise BadInput("Only a race has a key. Leave it out, or generate with race=True.")
        generated = Generated(self._seed, [], self._multiverse or verification.multiverse_of(self._seed))
        written = write_seed(generated, Path(folder), force=force, key=None if key is None else Path(key))
        return Saved(files=tuple(written.files), key=written.key, commitment=written.commitment)

    def __reduce__(self) -> tuple[type["Seed"], tuple[stored.Seed, tuple[str, ...]]]:
        # Compiled rules cannot leave a worker process, and the seed is enough to build them again.
        return Seed, (self._seed, self._notices)

    def __repr__(self) -> str:
        return f"<Seed {self.id} for {', '.join(world.name for world in self._seed.worlds)}>"


def generate(
    settings: Settings | Iterable[Settings],
    *,
    number: int | None = None,
    race: bool = False,
    progress: Progress | None = None,
) -> Seed:
    """Make a verified seed with one world for each of `settings`. The same settings and number give the same seed."""
    files = [settings] if isinstance(settings, Settings) else settings
    requests = named([request for each in files for request in each._requests])
    generated = make_seed(SeedOrder(requests, number, race), progress)
    return Seed(generated.seed, generated.notices, generated.multiverse)


def rebuild(permalink: str, *, progress: Progress | None = None) -> Seed:
    """Make the seed that a permalink stands for."""
    generated = make_seed(SeedOrder(permalink=permalink), progress)
    return Seed(generated.seed, generated.notices, generated.multiverse)


def load_seed(path: StrPath, *, key: StrPath | None = None) -> Seed:
    """Read a seed's folder, `seed.json` or `seed.sealed`. A race opens with `key`, or the one that this user kept."""
    return Seed(open_stored_seed(Path(path), None if key is None else Path(key)))


def verify(seed: Seed) -> Verdict:
    """Prove a seed again with the second search. A fault names locations and items, so it may spoil the seed."""
    faults, unproved = verification.verify_seed(seed._seed), verification.unproved_players(seed._seed)
    return Verdict(faults=tuple(faults), unproved=tuple(unproved))
