"""Boards in brackets, as programming languages print lists, tuples and arrays."""

import re

from twofold.rules.errors import InvalidError, quoted
from twofold.rules.notation.fields import Row, split_rows
from twofold.rules.size import MAX_SIDE

MAX_DEPTH = 8
BRACKET = re.compile(r"([][(){}])")
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_LOOSE_NUMBER = re.compile(r"\b\d+")

Table = list[Row]


def depth_change(text: str) -> int:
    return sum(text.count(opener) - text.count(closer) for opener, closer in _CLOSERS.items())


def split_tables(text: str) -> list[Table]:
    """The rows of each board in `text`. Names around the brackets, like `array`, are passed by."""
    closers: list[str] = []
    levels: list[list[Table]] = [[]]
    pieces = BRACKET.split(text)
    for before, bracket in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        is_innermost = bracket in _CLOSERS.values() and not levels[-1]
        if is_innermost:
            levels[-1].append(split_rows(before.strip().removesuffix(",")))
        elif loose := _LOOSE_NUMBER.search(before):
            raise InvalidError(f"{quoted(loose[0])} stands outside the brackets of a row")
        if bracket in _CLOSERS:
            closers.append(_CLOSERS[bracket])
            levels.append([])
            if len(closers) > MAX_DEPTH:
                raise InvalidError(f"brackets nest at most {MAX_DEPTH} deep")
        elif bracket != (closers.pop() if closers else ""):
            raise InvalidError("the brackets do not match")
        elif bracket:
            inner = levels.pop()
            levels[-1] += _joined(inner)
    return _joined(levels[0])


def _joined(tables: list[Table]) -> list[Table]:
    """A list of rows is one board. A list of whole boards stays as it is."""
    rows = [table[0] for table in tables if len(table) == 1]
    if len(rows) == len(tables) and (len(rows[0]) <= MAX_SIDE or len(rows[0]) == len(rows)):
        return [rows]
    return tables
