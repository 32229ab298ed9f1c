"""Boards in brackets, as programming languages print lists, tuples, arrays and objects."""

import re

from twofold.rules.errors import InvalidError, quoted
from twofold.rules.notation.cells import Row, split_rows
from twofold.rules.size import MAX_SIDE

MAX_DEPTH = 8
BRACKET = re.compile(r"([][(){}])")
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_LOOSE_NUMBER = re.compile(r"\b[0-9]+")
_LIST_START = re.compile(r"[\[({]\s*($|[-\"'0-9.]|null|None|nan)")
_OBJECT = re.compile(r"\{\s*\\?[\"']?[A-Za-z_]\w*\\?[\"']?\s*:")
_BOARD_KEYS = ("board", "grid", "cells", "tiles", "observation", "state")

Table = list[Row]


def depth_change(text: str) -> int:
    return sum(text.count(opener) - text.count(closer) for opener, closer in _CLOSERS.items())


def opens_brackets(line: str) -> bool:
    """Whether the line begins an object, or a list that goes on in the next line."""
    return is_object(line) or (depth_change(line) > 0 and bool(_LIST_START.search(line)))


def is_object(text: str) -> bool:
    return bool(_OBJECT.search(text))


def board_values(text: str) -> list[str]:
    """The text of each board in JSON, a Python dict or a JavaScript object."""
    text = text.replace('\\"', '"')
    for key in _BOARD_KEYS:
        value_start = re.compile(rf"\b{key}[\"']?\s*:\s*[\w.]*(?=[\[(\"'])", re.IGNORECASE)
        values, end = [], 0
        while found := value_start.search(text, end):
            end = _value_end(text, found.end())
            values.append(text[found.end() : end])
        if values:
            return values
    raise InvalidError('this object has no "board"')


def _value_end(text: str, start: int) -> int:
    if text[start] in "\"'":
        return text.find(text[start], start + 1) + 1 or len(text)
    depth = 0
    for bracket in BRACKET.finditer(text, start):
        depth += depth_change(bracket[0])
        if not depth:
            return bracket.end()
    return len(text)


def split_tables(text: str) -> list[Table]:
    """The rows of each board in `text`. Names around the brackets, like `array`, are passed by."""
    if not BRACKET.search(text):
        return [split_rows(text)]
    closers: list[str] = []
    levels: list[list[Table]] = [[]]
    pieces = BRACKET.split(text)
    for before, bracket in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        is_innermost = bracket in _CLOSERS.values() and not levels[-1]
        if is_innermost:
            levels[-1].append(split_rows(_without_last_comma(before)))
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


def _without_last_comma(items: str) -> str:
    """A comma may close a list, but where other cells are blank, it stands before one more."""
    return items if re.search(r"(^|,) *,", items) else items.strip(" ").removesuffix(",")


def _joined(tables: list[Table]) -> list[Table]:
    """A list of cells is a row, and one of rows a board. A list of whole boards stays as it is."""
    rows = [table[0] for table in tables if len(table) == 1]
    if len(rows) < len(tables):
        return tables
    if all(len(row) < 2 for row in rows):
        return [[["".join(row) for row in rows]]]
    width = len(rows[0])
    return [rows] if width <= MAX_SIDE or width == len(rows) == MAX_SIDE + 1 else tables
