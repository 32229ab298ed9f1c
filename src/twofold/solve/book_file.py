"""A book on disk: gzip of a line of JSON, and then ten planes with a byte of each entry.

An entry is the gap from the key before in eight bytes, and the code in two, each lowest byte first.
A plane's bytes are much alike, so they compress to under two bytes an entry in all.

Version 1 had no `fours`. Until version 3, codes had a quarter as many steps.
"""

import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from twofold.home import replacing
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.spawn import FOURS, checked_fours
from twofold.solve.book import Book, Contents

FORMAT, VERSION = "twofold-book", 3
MAX_ENTRIES = 10**8
_MAX_HEADER_BYTES = 2**20


def save_book(path: Path, book: Book) -> None:
    header = {"format": FORMAT, "version": VERSION, "entries": len(book.keys)}
    gaps = np.diff(book.keys, prepend=np.uint64(0))
    with replacing(path) as file, gzip.GzipFile("", "wb", 6, file, mtime=0) as packed:
        packed.write(json.dumps(header | book.contents._asdict()).encode() + b"\n")
        for plane in _planes(gaps.astype("<u8"), book.codes.astype("<u2")):
            packed.write(plane.tobytes())


def read_header(path: Path) -> tuple[Contents, int]:
    """What the book is about, and its number of entries."""
    with _opened(path) as (_, contents, header):
        return contents, header["entries"]


def load_book(path: Path) -> Book:
    with _opened(path) as (file, contents, header):
        entries = header["entries"]
        gaps, codes = np.empty(entries, "<u8"), np.empty(entries, "<u2")
        for plane in _planes(gaps, codes):
            plane[:] = np.frombuffer(file.read(entries), np.uint8, entries)
        if file.read(1):  # Reading to the end checks the CRC.
            raise ValueError("it is longer than its header says")
    return Book(contents, gaps.cumsum(out=gaps), 4 * codes if header["version"] < 3 else codes)


def _planes(*columns: NDArray[Any]) -> list[NDArray[np.uint8]]:
    return [plane for column in columns for plane in column[:, None].view(np.uint8).T]


@contextmanager
def _opened(path: Path) -> Iterator[tuple[gzip.GzipFile, Contents, dict[str, Any]]]:
    """Any fault in the file, met here or in the block, becomes one line that names the file."""
    try:
        with gzip.open(path) as file:
            header = json.loads(file.readline(_MAX_HEADER_BYTES))
            if header["format"] != FORMAT or header["version"] not in range(1, VERSION + 1):
                found = f"{quoted(header['format'])}, version {quoted(header['version'])}"
                raise InvalidError(f"{path} is {found}, and this Twofold reads {FORMAT} {VERSION}")
            if header["entries"] not in range(1, MAX_ENTRIES + 1):
                raise ValueError(f"a book has 1 to {MAX_ENTRIES:,} entries")
            header["fours"] = FOURS if header["version"] == 1 else checked_fours(header["fours"])
            yield file, Contents(*(header[field] for field in Contents._fields)), header
    except InvalidError:
        raise
    except (OSError, EOFError, zlib.error, LookupError, TypeError, ValueError) as error:
        raise InvalidError(f"{path} is damaged, or is not a book: {error}") from None
