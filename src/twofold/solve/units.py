"""The boards that a grown table holds, and what it takes the others to be worth.

A board's *arrangement* is its walls and its large tiles, without the small ones. A *unit* is every
board with one arrangement whose small tiles add up to a sum in one *band*, of 8.
"""

import functools
import hashlib
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from twofold.solve.formations import Formation

SMALL_SYMBOLS = 5  # An empty cell, and the tiles from 2 to 16.
BAND, BANDS = 8, 12

Unit = tuple[int, int]  # An arrangement's key, and a band's number.


@dataclass(frozen=True, eq=False)
class Units:
    home: Formation
    """Where the walls and the target belong. Each that lies elsewhere lowers a board's worth."""
    members: NDArray[np.int64]
    """A row for each unit."""
    guesses: NDArray[np.float64]
    """By half the tile sum: what an afterstate is worth if its unit is not a member."""
    away_at_end: float
    """The target's worth is multiplied by this for each home cell that is without its tile."""

    @functools.cached_property
    def digest(self) -> str:
        terms = repr([self.home.fields, self.away_at_end]).encode()
        parts = terms, self.members.tobytes(), self.guesses.tobytes()
        return hashlib.sha256(b"".join(parts)).hexdigest()
