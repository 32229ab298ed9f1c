"""Boards as other 2048 programs write them, and in the page's links."""

import json
import re

from twofold.rules.board import Board, not_a_tile
from twofold.rules.errors import InvalidError, message, quoted
from twofold.rules.rng import checked_seed
from twofold.rules.size import STANDARD, Size
from twofold.rules.spawn import opening

WALL = 15  # The exponent that endgame tables write for a cell out of play.
_LEAST_WALLS = 3  # Two 32768s are a real position.
_CODE = re.compile(r"(?:([^:=]*)[:=])?[\s\"'`]*((0x)?([0-9a-h]{1,20}))[\s\"'`,;]*")
_NEAR_MISS = 12  # A code this long is named in an error, not skipped as text.
_EXPONENT_BASE = 18  # g is 65536, and h is 131072.
# The cells in play, when a smaller board is drawn inside 4x4.
SMALL_BOARDS = {
    Size(3, 3): (0, 1, 2, 4, 5, 6, 8, 9, 10),
    Size(2, 4): tuple(range(4, 12)),
    Size(3, 4): tuple(range(12)),
}
_LINK = re.compile(r"[\"'`<]?(?:(?:https?|file):[^\s#?]*)?[#?]([^\s=]*=\S*?|daily)[\"'`>]?")
_VERSE_LINK = re.compile(r"\b2048verse\.com/p/([0-9a-h]+)\b", re.IGNORECASE)


def code_board(text: str) -> Board | None:
    """The board of a code of sixteen exponents, or None if `text` is not shaped like one."""
    found = _CODE.fullmatch(text.lower())
    label, code, prefix, digits = found.groups("") if found else [""] * 4
    if not prefix and len(digits) < _NEAR_MISS:
        return None
    digits = digits.zfill(STANDARD.cells) if prefix else digits
    if len(digits) != STANDARD.cells:
        raise InvalidError(message("code-length", value=quoted(code), count=len(digits)))
    if "nneonneo" in label:
        digits = digits[::-1]
    elif prefix and "egtb" not in label and digits != digits[::-1]:
        raise InvalidError(message("code-order", code=code))
    exponents = [int(digit, _EXPONENT_BASE) for digit in digits]
    size = size_inside_walls(exponents)
    formation = formation_board(exponents, max(set(exponents) - {WALL}, default=0))
    if size == STANDARD:
        return formation
    small = Board((formation.cells[cell] for cell in SMALL_BOARDS[size]), size)
    if size == (3, 4):
        raise InvalidError(message("maybe-wall", small=small, large=formation))
    return small


def size_inside_walls(exponents: list[int]) -> Size:
    """The smaller board that the walls of a 4x4 code leave, if they leave one; else 4x4."""
    free = tuple(cell for cell, exponent in enumerate(exponents) if exponent != WALL)
    return next((size for size, cells in SMALL_BOARDS.items() if cells == free), STANDARD)


def formation_board(exponents: list[int], highest_free: int) -> Board:
    """The 4x4 board in which each wall is a tile of its own, above `highest_free` (an exponent).

    They fall from 32768 where there is room, with the largest in a corner, and so never merge.
    """
    exponents = list(exponents)
    walls = [cell for cell, exponent in enumerate(exponents) if exponent == WALL]
    if len(walls) >= _LEAST_WALLS:
        corner = next((cell for cell in (0, 3, 12, 15) if cell in walls), 0)
        top = max(WALL, highest_free + len(walls))
        # XOR with a corner's index mirrors the board to bring that corner to the top left.
        for rank, cell in enumerate(sorted(walls, key=lambda cell: cell ^ corner)):
            exponents[cell] = top - rank
    return Board(1 << exponent if exponent else 0 for exponent in exponents)


def link_board(text: str) -> str | None:
    """The board in a link to the page or to 2048verse, as text, or None if `text` is no link."""
    if verse := _VERSE_LINK.search(text):
        return re.sub("^(...)(...)(...)$", r"\1f\2f\3fffff", verse[1])  # Nine digits are 3x3.
    link = _LINK.fullmatch(text.strip())
    if not link:
        return None
    from urllib.parse import parse_qsl  # Slow to load, and no other form needs it.

    fields = dict(parse_qsl(link[1].lower().rpartition("#")[2]))
    if "board" in fields:
        return fields["board"]
    if "seed" not in fields:
        raise InvalidError(message("link-without-board"))
    seed = int(fields["seed"]) if re.fullmatch("[0-9]{1,16}", fields["seed"]) else fields["seed"]
    return str(opening(checked_seed(seed), Size.parse(fields.get("size", "4"))))


def game_state_board(text: str) -> Board:
    """The original game's `localStorage.gameState`, bare or quoted as a console shows it."""
    try:
        state = json.loads(text[text.find("{") : text.rfind("}") + 1].replace('\\"', '"'))
    except (ValueError, RecursionError):
        raise InvalidError(message("game-state-json")) from None
    match state:
        case {"grid": {"cells": [*columns]}} if all(isinstance(each, list) for each in columns):
            by_column = Board.from_rows(map(_tile, column) for column in columns)
            return Board.from_rows(zip(*by_column.rows, strict=True))
    raise InvalidError(message("game-state-cells"))


def _tile(cell: object) -> int:
    match cell:
        case None:
            return 0
        case {"value": int(tile)}:
            return tile
    raise not_a_tile(cell)
