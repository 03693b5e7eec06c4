"""A room's SQLite file. Writes gather in one transaction until `commit`."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from moonpearl.model.errors import BadInput, CheckFailed, refuse_newer
from moonpearl.model.files import write_whole
from moonpearl.model.remedies import Change

FORMAT = 1
_APPLICATION_ID = int.from_bytes(b"MPrm")
_TABLES = (
    "room (seed_id TEXT NOT NULL, fingerprint TEXT NOT NULL, password TEXT)",
    "transfers (sequence INTEGER PRIMARY KEY, finder INT, location INT, receiver INT, item INT, flags INT)",
    "players (slot INTEGER PRIMARY KEY, finished INT, alias TEXT, points_spent INT, sent_all INT, sent_foreign INT)",
    "hints (finder INT, location INT, status INT, UNIQUE (finder, location))",
    "storage (key TEXT PRIMARY KEY, value BLOB)",
)


class Transfer(NamedTuple):
    finder: int
    location: int
    receiver: int
    item: int
    flags: int


class PlayerRow(NamedTuple):
    slot: int
    finished: bool
    alias: str
    points_spent: int
    sent_all: int
    sent_foreign: int


def damaged(path: Path) -> BadInput:
    return BadInput(f"The room file {path} is damaged. Restore it from a backup.")


def _emptied(path: Path) -> BadInput:
    return BadInput(
        f"{path} is an empty database, as a copy of a running room of Moonpearl 0.1.0 can be. Its checks are in the "
        f"{path.name}-wal that lay beside it: bring that file here. To begin a new room instead, move this one away."
    )


def _refuse_remains(path: Path) -> None:
    """SQLite would throw the log away, and with it the checks."""
    log = Path(f"{path.resolve()}-wal")
    if not path.exists() and log.exists():
        raise BadInput(
            f"{log} is part of a room, and {path} is missing. Bring that file back. To begin a new room instead, "
            f"move {log.name} away."
        )
    if path.is_file() and path.stat().st_size == 0:
        raise _emptied(path)


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    try:
        _refuse_remains(path)
        yield
    except OSError as error:
        raise BadInput(f"Cannot open the room file {path}: {error.strerror}. Choose another.") from error
    except (sqlite3.Error, ValueError, TypeError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise BadInput(f"{path} is in use by another host. Stop that one first.") from error
        raise BadInput(f"Cannot use {path} as a room file: {error}. Check the path, or restore a backup.") from error


def _check_kind(database: sqlite3.Connection, path: Path) -> None:
    (application,) = database.execute("PRAGMA application_id").fetchone()
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if application != _APPLICATION_ID:
        if database.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise BadInput(f"{path} is some other program's database, not a room. Choose another file.")
        raise _emptied(path)
    refuse_newer(path, version, FORMAT)


def _read_settings(database: sqlite3.Connection) -> dict[str, Any]:
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'settings'").fetchone():
        return {}
    return {key: json.loads(value) for key, value in database.execute("SELECT key, value FROM settings")}


def stored_settings(path: Path) -> dict[str, Any]:
    """Return a room's rules, address and times without taking the room, or nothing if there is none yet."""
    with _opening(path):
        if not path.exists():
            return {}
        with closing(sqlite3.connect(path, timeout=2)) as database:
            _check_kind(database, path)
            return _read_settings(database)


def _new_room(seed_id: str, fingerprint: str) -> bytes:
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {FORMAT}")
        for table in _TABLES:
            database.execute(f"CREATE TABLE {table}")
        database.execute("INSERT INTO room VALUES (?, ?, NULL)", (seed_id, fingerprint))
        database.commit()
        return database.serialize()


class RoomFile:
    def __init__(self, path: Path, seed_id: str, fingerprint: str) -> None:
        """Open the room of this seed at `path`, or begin it. Raises BadInput if the file is any other."""
        self.path = path
        self.is_behind = False
        """Whether some commits are only in the log beside the file."""
        self._failure: sqlite3.Error | None = None
        stored_settings(path)
        with ExitStack() as opened, _opening(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            # The lock is a file of its own, so that a backup can read the room. It ends with the process.
            lock = opened.enter_context(closing(sqlite3.connect(f"{path.resolve()}-lock", timeout=0)))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
            self.resumed = path.exists()
            if not self.resumed:
                # It appears whole, so that a crash leaves no empty database. It will hold the passwords.
                write_whole(path, _new_room(seed_id, fingerprint), private=True)
            self._database = opened.enter_context(closing(sqlite3.connect(path, timeout=2)))
            self._prepare(seed_id, fingerprint)
            self._opened = opened.pop_all()

    def _prepare(self, seed_id: str, fingerprint: str) -> None:
        execute = self._database.execute
        row = execute("SELECT seed_id, fingerprint, password FROM room").fetchone()
        if row is None or execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise damaged(self.path)
        if row[:2] != (seed_id, fingerprint):
            which = f"seed {row[0]}, not {seed_id}" if row[0] != seed_id else "this id with other placements"
            raise BadInput(f"{self.path} is the room of another seed ({which}).", Change("room"), field="room")
        self.password: str | None = row[2]
        # SQLite's check passes a changed column name, and text that is not UTF-8.
        for read in self.transfers, self.players, self.hints, self.values:
            list(read())
        execute("PRAGMA journal_mode = WAL")
        execute("PRAGMA synchronous = FULL")
        # Without this, macOS leaves a commit in the drive's cache.
        execute("PRAGMA fullfsync = ON")
        execute("PRAGMA cache_size = -256")
        execute("CREATE TABLE IF NOT EXISTS settings (key TEXT PRIMARY KEY, value TEXT)")
        self.settings = _read_settings(self._database)
        self.is_behind = True

    def transfers(self) -> Iterator[Transfer]:
        rows = self._database.execute("SELECT finder, location, receiver, item, flags FROM transfers ORDER BY sequence")
        return map(Transfer._make, rows)

    def players(self) -> Iterator[PlayerRow]:
        return map(PlayerRow._make, self._database.execute("SELECT * FROM players"))

    def hints(self) -> Iterator[tuple[int, int, int]]:
        return self._database.execute("SELECT finder, location, status FROM hints ORDER BY rowid")

    def values(self) -> dict[str, bytes]:
        return dict(self._database.execute("SELECT key, value FROM storage"))

    def set_password(self, password: str) -> None:
        self.password = password
        self._write("UPDATE room SET password = ?", [(password,)])

    def put_setting(self, key: str, value: object) -> None:
        text = msgspec.json.encode(value).decode()
        if key not in self.settings or self.settings[key] != json.loads(text):
            self.settings[key] = json.loads(text)
            self._write("REPLACE INTO settings VALUES (?, ?)", [(key, text)])

    def add_transfers(self, transfers: Iterable[Transfer]) -> None:
        self._write("INSERT INTO transfers VALUES (NULL, ?, ?, ?, ?, ?)", transfers)

    def remove_transfer(self, finder: int, location: int) -> None:
        self._write("DELETE FROM transfers WHERE finder = ? AND location = ?", [(finder, location)])

    def put_player(self, row: PlayerRow) -> None:
        self._write("REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?)", [row])

    def put_hint(self, finder: int, location: int, status: int) -> None:
        self._write(
            "INSERT INTO hints VALUES (?, ?, ?) ON CONFLICT (finder, location) DO UPDATE SET status = excluded.status",
            [(finder, location, status)],
        )

    def put_value(self, key: str, value: bytes) -> None:
        self._write("REPLACE INTO storage VALUES (?, ?)", [(key, value)])

    def _write(self, statement: str, rows: Iterable[tuple[object, ...]]) -> None:
        if self._failure is None:
            try:
                self._database.executemany(statement, rows)
                self.is_behind = True
            except sqlite3.Error as error:
                self._failure = error

    def commit(self) -> None:
        """Raise CheckFailed, now and ever after, if any write has failed: memory is then ahead of the file."""
        if self._failure is None:
            try:
                return self._database.commit()
            except sqlite3.Error as error:
                self._failure = error
        raise CheckFailed(
            f"Cannot write to {self.path}: {self._failure}. The room has stopped, and no player was told of anything "
            "unsaved. Make space on the disk, and host it again."
        )

    def checkpoint(self) -> None:
        """Move all that is committed into the file itself. A backup that is reading puts this off."""
        with suppress(sqlite3.Error):
            self._database.execute("PRAGMA busy_timeout = 0")
            self.is_behind = self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] != 0
            self._database.execute("PRAGMA busy_timeout = 2000")

    def close(self) -> None:
        self._opened.close()
