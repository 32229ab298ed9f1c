"""The folder of tables: each one's files and lock, and listing and clearing them."""

import logging
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from twofold.home import cache_folder
from twofold.rules.errors import TwofoldError
from twofold.solve.table_file import DamagedTableError, Summary, checked_summary

if TYPE_CHECKING:
    from twofold.solve.table import Table

CHAMPION = "champion"  # The names of the tables that its books are made from begin with this.
BOOK_SUFFIX = ".book"
_SUFFIXES = (".table", ".reached", ".valued", ".checked")
mapped: "weakref.WeakSet[Table]" = weakref.WeakSet()
"""The tables that this process has open."""


class Files(NamedTuple):
    table: Path
    reached: Path  # These two exist only until the table is finished.
    valued: Path
    checked: Path  # The table's size and time when its checksums last passed.

    def bytes_used(self) -> int:
        used = 0
        for path in self[:3]:
            with suppress(OSError):
                used += path.stat().st_size
        return used


class Listing(NamedTuple):
    name: str
    status: str  # finished, unfinished, damaged or book
    bytes_used: int
    summary: Summary | None


def tables_folder() -> Path:
    return cache_folder() / "tables"


def files_of(name: str) -> Files:
    return Files(*(tables_folder() / f"{name}{suffix}" for suffix in _SUFFIXES))


def table_names() -> list[str]:
    return sorted({path.stem for path in tables_folder().glob("*") if path.suffix in _SUFFIXES[:3]})


def book_names() -> list[str]:
    """Of the books that were made from tables, each with its suffix."""
    return sorted(path.name for path in tables_folder().glob(f"*{BOOK_SUFFIX}"))


def listing_of(name: str) -> Listing:
    if name.endswith(BOOK_SUFFIX):
        return Listing(name, "book", (tables_folder() / name).stat().st_size, None)
    files = files_of(name)
    try:
        return Listing(name, "finished", files.bytes_used(), checked_summary(files.table))
    except FileNotFoundError:
        return Listing(name, "unfinished", files.bytes_used(), None)
    except DamagedTableError:
        return Listing(name, "damaged", files.bytes_used(), None)


def delete_finished(name: str) -> None:
    for table in [*mapped]:
        if table.problem.name == name:
            table.close()
    files_of(name).table.unlink(missing_ok=True)


def clear_table(name: str) -> int:
    """Delete a table, finished or not, or a book; and give the bytes freed."""
    if name.endswith(BOOK_SUFFIX):
        freed = listing_of(name).bytes_used
        (tables_folder() / name).unlink()
        return freed
    with locked(name, wait=False):
        freed = files_of(name).bytes_used()
        delete_finished(name)
        for path in files_of(name):
            path.unlink(missing_ok=True)
    return freed


@contextmanager
def locked(name: str, wait: bool = True) -> Iterator[None]:
    """Keep other threads and processes from changing a table. A failed write names the table."""
    from filelock import FileLock, Timeout

    try:
        (folder := tables_folder() / "locks").mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / f"{name}.lock")
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            if not wait:
                raise TwofoldError(f"{name} is being solved: stop that run first") from None
            logging.getLogger("twofold").warning(
                "twofold: waiting for another run that is solving %s", name
            )
            held = lock.acquire()
        with held:
            yield
    except OSError as error:
        raise TwofoldError(f"cannot keep {name} in {tables_folder()}: {error.strerror}") from None
