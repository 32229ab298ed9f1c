"""Boards as other 2048 programs write them."""

import re

from twofold.rules.board import Board, not_a_tile
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.size import STANDARD

_EXPONENTS = re.compile(r"[0-9a-h]{12,20}")  # Near misses too, so that they can be named.
_INTEGER = re.compile(r"0x([0-9a-f]+)")
_EXPONENT_BASE = 18  # g is 65536, and h is 131072.


def hex_board(text: str) -> Board | None:
    """Sixteen exponents from the top left; after `0x`, an integer with the top left lowest."""
    if integer := _INTEGER.fullmatch(text.lower()):
        digits = integer[1].zfill(STANDARD.cells)[::-1]
    elif _EXPONENTS.fullmatch(text.lower()):
        digits = text
    else:
        return None
    if len(digits) != STANDARD.cells:
        raise InvalidError(f"{quoted(text)} has {len(digits)} exponents, not {STANDARD.cells}")
    return Board(0 if digit == "0" else 2 ** int(digit, _EXPONENT_BASE) for digit in digits)


def is_game_state(text: str) -> bool:
    return "{" in text and "grid" in text and "cells" in text


def game_state_board(text: str) -> Board:
    """The original game's `localStorage.gameState`, bare or quoted as a console shows it."""
    import json  # Slow to load, and no other form needs it.

    try:
        state = json.loads(text[text.find("{") : text.rfind("}") + 1].replace('\\"', '"'))
    except (ValueError, RecursionError):
        raise InvalidError("the gameState is not whole JSON") from None
    match state:
        case {"grid": {"cells": [*columns]}} if all(isinstance(each, list) for each in columns):
            by_column = Board.from_rows(map(_tile, column) for column in columns)
            return Board.from_rows(zip(*by_column.rows, strict=True))
    raise InvalidError("the gameState has no columns of tiles under grid.cells")


def _tile(cell: object) -> int:
    match cell:
        case None:
            return 0
        case {"value": int(tile)}:
            return tile
    raise not_a_tile(cell)
