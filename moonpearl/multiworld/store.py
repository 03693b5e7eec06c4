"""A room's SQLite file. Writes gather in one transaction until `commit`."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from moonpearl.model.errors import BadInput, CheckFailed, refuse_newer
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


class Store:
    def __init__(self, path: Path, seed_id: str, fingerprint: str) -> None:
        """Open the room of this seed at `path`, or begin it. Raises BadInput if the file is any other."""
        self.path = path
        self._failure: sqlite3.Error | None = None
        with ExitStack() as opened:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                if not path.exists():
                    # It will hold the password.
                    path.touch(0o600)
                self._database = opened.enter_context(closing(sqlite3.connect(path, timeout=2)))
                self._is_begun()
                # The lock is a file of its own, so that a backup can read the room. It ends with the process.
                lock = opened.enter_context(closing(sqlite3.connect(f"{path.resolve()}-lock", timeout=0)))
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
                self.resumed = self._is_begun()
                self._prepare(seed_id, fingerprint)
            except OSError as error:
                raise BadInput(f"Cannot open the room file {path}: {error.strerror}. Choose another.") from error
            except (sqlite3.Error, UnicodeDecodeError, TypeError) as error:
                if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                    raise BadInput(f"{path} is in use by another host. Stop that one first.") from error
                raise BadInput(
                    f"Cannot use {path} as a room file: {error}. Check the path, or restore a backup."
                ) from error
            self._opened = opened.pop_all()

    def _is_begun(self) -> bool:
        (application,) = self._database.execute("PRAGMA application_id").fetchone()
        (version,) = self._database.execute("PRAGMA user_version").fetchone()
        if application != _APPLICATION_ID:
            if self._database.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise BadInput(f"{self.path} is some other program's database, not a room. Choose another file.")
            return False
        refuse_newer(self.path, version, FORMAT)
        return True

    def _prepare(self, seed_id: str, fingerprint: str) -> None:
        execute = self._database.execute
        execute("PRAGMA journal_mode = WAL")
        execute("PRAGMA synchronous = FULL")
        # Without this, macOS leaves a commit in the drive's cache.
        execute("PRAGMA fullfsync = ON")
        execute("PRAGMA cache_size = -256")
        if not self.resumed:
            execute("BEGIN")
            execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            execute(f"PRAGMA user_version = {FORMAT}")
            for table in _TABLES:
                execute(f"CREATE TABLE {table}")
            execute("INSERT INTO room VALUES (?, ?, NULL)", (seed_id, fingerprint))
            self._database.commit()
        row = execute("SELECT seed_id, fingerprint, password FROM room").fetchone()
        if row is None or execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise BadInput(f"The room file {self.path} is damaged. Restore it from a backup.")
        if row[:2] != (seed_id, fingerprint):
            which = f"seed {row[0]}, not {seed_id}" if row[0] != seed_id else "this id with other placements"
            raise BadInput(f"{self.path} is the room of another seed ({which}).", Change("room"), field="room")
        self.password: str | None = row[2]
        # SQLite's check passes a changed column name, and text that is not UTF-8.
        for read in self.transfers, self.players, self.hints, self.values:
            list(read())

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

    def close(self) -> None:
        self._opened.close()
