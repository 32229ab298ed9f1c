"""Credit for a plan that the network does not know.

The network thinks less of a formation that it never keeps, and would charge a player for that move
after move. But if it is wrong, the game shows it: board after board proves better than the search
of the move before foresaw. Those gains, less what later moves give away, go back to the move that
led to them. They compare two values of one board, so a lucky tile is no gain.
"""

from collections.abc import Sequence
from typing import NamedTuple

HINDSIGHT = 100  # Moves.
MOST_CREDIT = 0.15  # One game is slight evidence: it cannot excuse a gross error.


class Sequel(NamedTuple):
    """A later move of the game."""

    foreseen: float  # Its board's value, as the search of the move before had it.
    played: float  # Its own value.


def credit_from(sequels: Sequence[Sequel]) -> float:
    """How much better the move before these was than its search said."""
    credit = 0.0
    for foreseen, played in reversed(sequels):
        worth = played + credit
        credit = (worth if worth < 1 else 1.0) - foreseen if worth > foreseen else 0.0
    return min(credit, MOST_CREDIT)
