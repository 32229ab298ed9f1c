"""Boards in brackets, as programming languages print lists, tuples, arrays and objects."""

import re

from twofold.rules.errors import InvalidError, message, quoted
from twofold.rules.notation.cells import Row, split_rows, tokens
from twofold.rules.notation.foreign import game_state_board
from twofold.rules.size import MAX_SIDE

MAX_DEPTH = 8
OBJECT = re.compile(r"\{\s*\\?[\"']?[A-Za-z_]\w*\\?[\"']?\s*:")
OPENING = re.compile(rf"[\[({{]\s*($|[-\"'0-9.]|null|None|nan)|{OBJECT.pattern}")
_INNERMOST = re.compile(r"\[[^][(){}]*\]|\([^][(){}]*\)|\{[^][(){}]*\}")
_BETWEEN_BOARDS = re.compile(r"(?<=[\])}])[ ,]*[\])}][ ,]*[\[({] *(?=[\[({])")
_LIST = r"[\[(](?:[^][()]|" * MAX_DEPTH + "(?!)" + r")*[\])]" * MAX_DEPTH


def board_values(text: str) -> list[str]:
    """The text of each board in JSON, a Python dict or a JavaScript object."""
    if "grid" in text and "cells" in text:
        return [str(game_state_board(text))]
    for key in ("board", "grid", "cells", "tiles", "observation", "state"):
        value = rf"""(?i)\b{key}["']?\s*:\s*({_LIST}|"[^"]*"|'[^']*')"""
        if values := re.findall(value, text.replace('\\"', '"')):
            return values
    raise InvalidError(message("object-without-board"))


def split_tables(text: str) -> list[list[Row]]:
    """The rows of each board in `text`. An innermost list is a row, unless it is a whole board."""
    rest = text
    for _ in range(MAX_DEPTH):
        rest = _INNERMOST.sub(" ", rest)
    if re.search(r"[][(){}]", rest):
        raise InvalidError(message("unmatched-brackets", most=MAX_DEPTH))
    if rest == text:
        return [split_rows(text)]
    if loose := tokens(_INNERMOST.sub(" ", text)):
        raise InvalidError(message("outside-brackets", value=quoted(loose[0])))
    tables: list[list[Row]] = []
    for part in _BETWEEN_BOARDS.split(text):
        # A comma may close a list, but where other cells are blank, it stands before one more.
        items = (
            re.sub(r"^(?! *,|.*, *,)(.*), *$", r"\1", s[1:-1]) for s in _INNERMOST.findall(part)
        )
        lists = [*map(split_rows, items)]
        rows = [row for table in lists for row in table]
        is_board = len(rows) == len(lists) and len(rows[0]) <= MAX_SIDE + (
            len(rows) == MAX_SIDE + 1
        )
        tables += [rows] if is_board else lists
    return tables
