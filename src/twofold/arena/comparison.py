"""Is one bot better than another? A test that may be looked at after every game.

Take the differences in score, seed by seed, with sum S and sum of squares V. If the bots are
equal, each difference is as likely to have either sign, and then for any scale r that does not
depend on the signs,

    sqrt(r / (V + r)) * exp(S^2 / (2 (V + r)))

is a supermartingale that starts at 1 (Robbins' normal mixture, self-normalised). By Ville's
inequality the chance that it *ever* reaches 1/a is at most a, whatever the scores' distribution.
"""

from enum import StrEnum
from math import log, sqrt

from twofold.arena.intervals import ERROR_RATE, Estimate

SCALE_GAMES = 5  # r is the sum of the squares of this many first differences other than 0.


class Verdict(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    UNKNOWN = "not yet known"


class Comparison:
    def __init__(self, error_rate: float = ERROR_RATE) -> None:
        self.error_rate = error_rate
        self.games = self.wins = self.losses = 0
        self._sum = self._squares = self._scale = 0

    def add(self, difference: int) -> None:
        self.games += 1
        self.wins += difference > 0
        self.losses += difference < 0
        self._sum += difference
        self._squares += difference * difference
        if self.wins + self.losses <= SCALE_GAMES:
            self._scale = self._squares

    @property
    def verdict(self) -> Verdict:
        if self.wins + self.losses < SCALE_GAMES or abs(self._sum) <= self._bound(self._squares):
            return Verdict.UNKNOWN
        return Verdict.BETTER if self._sum > 0 else Verdict.WORSE

    def difference(self, ceiling: int) -> Estimate:
        """The mean difference, within the nearest shifts of it that the test would reject."""
        mean = self._sum / self.games
        spread = (self.games * self._squares - self._sum**2) / self.games
        margin = 0.0
        while self.wins + self.losses >= SCALE_GAMES and margin < ceiling:
            wider = self._bound(spread + self.games * margin**2) / self.games
            if wider <= margin * (1 + 1e-9):
                return Estimate(mean, mean - wider, mean + wider)
            margin = wider
        return Estimate(mean, -ceiling, ceiling)

    def _bound(self, squares: float) -> float:
        """The size of S at which the evidence reaches 1/a."""
        total = squares + self._scale
        return sqrt(total * log(total / self._scale / self.error_rate**2))
