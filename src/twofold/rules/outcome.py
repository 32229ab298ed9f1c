"""A finished game in brief."""

from typing import NamedTuple

from twofold.rules.board import Board


class Outcome(NamedTuple):
    """How a whole game ended. With the seed, `directions` (a byte a move) replays it."""

    board: Board
    score: int
    directions: bytes
