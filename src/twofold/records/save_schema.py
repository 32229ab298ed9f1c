"""The save file's format and its migrations, and opening one (docs/reference/terminal.md)."""

import sqlite3
import time
from pathlib import Path

from twofold.rules.errors import TwofoldError

APPLICATION_ID = int.from_bytes(b"2fld")
VERSION = 2
OPEN_TIMEOUT = 2.0  # Seconds to wait for another window while opening.
MOVE_TIMEOUT = 0.2  # The same during play, when the next move can try again.

# Positions are only ever added, so no window can spoil the history that another is playing on.
# Scores and goals are text because those of a set-up board can pass 64 bits.
_VERSION_1 = (
    """CREATE TABLE positions (
        id INTEGER PRIMARY KEY, previous INTEGER REFERENCES positions,
        board TEXT NOT NULL, score TEXT NOT NULL, moves INTEGER NOT NULL,
        direction INTEGER, cell INTEGER, tile INTEGER)""",
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY, seed INTEGER NOT NULL, fours REAL NOT NULL,
        position INTEGER NOT NULL REFERENCES positions, ending INTEGER REFERENCES positions,
        marks TEXT NOT NULL, played REAL NOT NULL, revision INTEGER NOT NULL,
        size TEXT NOT NULL, counted_score INTEGER NOT NULL, undone TEXT NOT NULL)""",
    "CREATE INDEX games_by_time ON games (played)",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    f"PRAGMA application_id = {APPLICATION_ID}",
)
_VERSION_2 = (
    "ALTER TABLE games RENAME COLUMN ending TO original",
    "ALTER TABLE games ADD COLUMN goal TEXT NOT NULL DEFAULT '2048'",
    "ALTER TABLE games ADD COLUMN seeded INTEGER NOT NULL DEFAULT 1",
)
_MIGRATIONS = (_VERSION_1, _VERSION_2)  # A new file takes them all, in order.
# Visits the pages that saving will, at a cost that does not grow with the length of games.
_PROBE = (
    "INSERT INTO positions (board, score, moves) VALUES ('', '', 0)",
    "INSERT INTO games SELECT NULL, 0, 0, 0, 0, '', ifnull(max(played), 0), 0, '', 0, '',"
    " '', 1 FROM games",
    "SELECT count(p.board) FROM games JOIN positions AS p ON p.id IN (position, original)",
    "SELECT count(*) FROM games INDEXED BY games_by_time WHERE played >= 0",
    "SELECT max(value) FROM settings",
)

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class DamagedError(TwofoldError):
    """The save file, or one game in it, is not as Twofold wrote it."""


class NewerError(TwofoldError):
    """A later Twofold wrote the save file."""


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Raises DamagedError, NewerError, or the OSError or sqlite3.Error that forbids writing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path, timeout=OPEN_TIMEOUT, isolation_level=None)
    try:
        _prepare(connection)
    except Exception as error:
        connection.close()
        # SQLite quotes a damaged schema in its message, which may then not be text.
        if _code(error) in _DAMAGE or isinstance(error, UnicodeDecodeError):
            raise DamagedError(str(error)) from None
        raise
    return connection


def open_for_reading(path: Path) -> sqlite3.Connection | None:
    """What can be read of a file that is damaged or cannot be written."""
    # In a folder that cannot be written, SQLite reads only what it is told will not change.
    for mode in ("mode=ro", "immutable=1"):
        try:
            connection = sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True)
        except sqlite3.Error:
            continue
        try:
            connection.execute("PRAGMA writable_schema = ON")  # Accept a file that was cut short.
            if _version(connection):
                return connection
        except (sqlite3.Error, UnicodeDecodeError, TwofoldError):
            pass
        connection.close()
    return None


def set_aside(path: Path) -> Path:
    """Rename a damaged file, with its log, to a name that no other has."""
    count = 1
    while (kept := path.with_stem(f"{path.stem}-damaged-{count}")).exists():
        count += 1
    for suffix in ("-wal", "-shm", ""):
        if (part := path.with_name(path.name + suffix)).exists():
            part.rename(kept.with_name(kept.name + suffix))
    return kept


def _prepare(connection: sqlite3.Connection) -> None:
    if _version(connection) < VERSION:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for migration in _MIGRATIONS[_version(connection) :]:  # Another window may be quicker.
                for statement in migration:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {VERSION}")
    _use_log(connection)
    connection.execute(f"PRAGMA busy_timeout = {MOVE_TIMEOUT * 1000:.0f}")
    try:
        connection.execute("BEGIN IMMEDIATE")
        for statement in _PROBE:
            connection.execute(statement).fetchall()
    except sqlite3.OperationalError as error:
        if _code(error) not in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL):  # These can pass.
            raise
    finally:
        connection.rollback()


def _version(connection: sqlite3.Connection) -> int:
    """The file's format version, or 0 if it is empty."""
    application, version, tables = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if not (application or version or tables):
        return 0
    if application != APPLICATION_ID or version < 1:
        raise DamagedError("it is not a Twofold save file")
    if version > VERSION:
        raise NewerError(f"it has version {version}, and this Twofold reads version {VERSION}")
    return int(version)


def _use_log(connection: sqlite3.Connection) -> None:
    """With a write-ahead log, a move outlives a kill without waiting for the disk."""
    deadline = time.monotonic() + OPEN_TIMEOUT
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:  # SQLite does not wait for this lock itself.
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    connection.execute("PRAGMA synchronous = NORMAL")


def _code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error that is not its own."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
