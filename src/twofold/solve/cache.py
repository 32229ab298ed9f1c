"""The folder of tables: each one's files, its lock, and listing and clearing them."""

import functools
import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from twofold.home import cache_folder
from twofold.rules.errors import TwofoldError
from twofold.solve.table_file import DamagedTableError, Summary, trusted_summary

_SUFFIXES = (".table", ".reached", ".valued")


class Files(NamedTuple):
    table: Path
    reached: Path  # These two journals exist only until the table is finished.
    valued: Path

    def bytes_used(self) -> int:
        return sum(_size(path) for path in self)


class Listing(NamedTuple):
    name: str
    status: str  # finished, unfinished or damaged
    bytes_used: int
    summary: Summary | None


def tables_folder() -> Path:
    return cache_folder() / "tables"


def files_of(name: str) -> Files:
    return Files(*(tables_folder() / f"{name}{suffix}" for suffix in _SUFFIXES))


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def table_names() -> list[str]:
    return sorted({path.stem for path in tables_folder().glob("*") if path.suffix in _SUFFIXES})


def list_tables(names: list[str]) -> list[Listing]:
    listings = []
    for name in names:
        files, summary = files_of(name), None
        try:
            status, summary = "finished", trusted_summary(files.table)
        except FileNotFoundError:
            status = "unfinished"
        except DamagedTableError:
            status = "damaged"
        listings.append(Listing(name, status, files.bytes_used(), summary))
    return listings


def clear_table(name: str) -> int:
    """Delete a table, finished or not, and give the bytes freed."""

    def refuse() -> None:
        raise TwofoldError(f"{name} is being solved: stop that run first")

    with locked(name, refuse):
        files = files_of(name)
        freed = files.bytes_used()
        for path in files:
            path.unlink(missing_ok=True)
    return freed


@contextmanager
def keeping(name: str, advice: str = "") -> Iterator[None]:
    """Any fault of the disk or the lock in the block becomes one line that names the table."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise TwofoldError(f"cannot keep {name} in {tables_folder()}: {reason}{advice}") from None


def locked_for_solving(name: str) -> AbstractContextManager[None]:
    """If another run has the table, say so once, and wait."""
    say_once = functools.cache(logging.getLogger("twofold").warning)
    return locked(
        name, lambda: say_once(f"twofold: waiting for another run that is solving {name}")
    )


@contextmanager
def locked(name: str, while_waiting: Callable[[], None]) -> Iterator[None]:
    """Keep other threads and processes from changing a table.

    The lock is a transaction on an empty SQLite file. That works on every system, and the system
    lets go of it when its holder is killed.
    """
    path = tables_folder() / "locks" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as connection:
        while not _try_to_lock(connection, path):
            while_waiting()
            time.sleep(0.1)
        yield


def _try_to_lock(connection: sqlite3.Connection, path: Path) -> bool:
    if path.stat().st_size:  # It is never written to, so this is damage.
        path.write_bytes(b"")
    try:
        connection.execute("PRAGMA journal_mode = MEMORY")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
