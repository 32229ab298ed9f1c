"""The champion's books, which are in the package. books/recipes.toml says how they are made."""

import functools
from collections.abc import Iterable
from pathlib import Path

from twofold.rules.board import Board
from twofold.solve.book import Book, covers
from twofold.solve.book_file import load_book, read_contents
from twofold.solve.book_probe import Books, joined
from twofold.solve.cache import BOOK_SUFFIX

FOLDER = Path(__file__).with_name("books")

_contents, _book = functools.cache(read_contents), functools.cache(load_book)


def book_paths() -> list[Path]:
    return sorted(FOLDER.glob(f"*{BOOK_SUFFIX}"))


def book_for(board: Board, names: Iterable[str]) -> Book | None:
    """Of these books, the one for the board's large tiles. The others are not loaded."""
    paths = (FOLDER / f"{name}{BOOK_SUFFIX}" for name in names)
    return next((_book(path) for path in paths if covers(_contents(path), board)), None)


@functools.cache
def champions_books() -> Books:
    return joined([*map(load_book, book_paths())])
