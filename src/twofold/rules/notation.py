"""Boards as text."""

from twofold.rules.board import Board
from twofold.rules.errors import InvalidError, quoted


def parse_board(text: str) -> Board:
    try:
        rows = [[int(value) for value in row.split(",")] for row in text.split("/")]
    except ValueError:
        raise InvalidError(f"{quoted(text)} is not a board") from None
    if len(rows) > 1:
        return Board.from_rows(rows)
    side = round(len(rows[0]) ** 0.5)
    return Board(rows[0], (side, side))
