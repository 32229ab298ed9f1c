"""Is one bot better than another? A test that may be looked at after every game.

Bet a share u of some capital on each game's difference x, scaled to be never below -1. If the
mean difference is at most 0, no such bet is expected to gain, however skewed x is. So by Ville's
inequality the chance that the capital *ever* grows 1/a times is at most a. After games whose
differences have the sum S, the sum of squares V and the least value -b, it has grown at least

    exp(u S - (-log(1 - u b) - u b) V / b^2)

times (Fan, Grama and Liu, 2015). That, averaged over several u, is the *evidence*.

The scale is the largest loss that one game could bring. No test of a mean can do without one: a
loss that has not been seen yet might be of any size.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import exp, log, log1p
from typing import NamedTuple, Self

from twofold.arena.statistics.beta import bisect
from twofold.arena.statistics.intervals import ERROR_RATE, Estimate

_SHARES = [0.95, 0.75, *(0.5**power for power in range(1, 19))]
_WEIGHTS = [3 / ((rank + 3) * (rank + 4)) for rank in range(len(_SHARES))]  # Their sum is below 1.


class Verdict(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    UNKNOWN = "not yet known"


@dataclass(frozen=True)
class Differences:
    """One bot's scores less another's, seed by seed."""

    games: int
    wins: int
    losses: int
    total: int
    squares: int
    least: int = -1
    greatest: int = 1
    possible_loss: int = 1  # In one game, seen or not.
    possible_gain: int = 1

    def reversed(self) -> Self:
        counts = self.games, self.losses, self.wins, -self.total, self.squares
        ends = -self.greatest, -self.least, self.possible_gain, self.possible_loss
        return type(self)(*counts, *ends)

    def evidence(self, mean: float = 0) -> float:
        """The logarithm of the evidence that the true mean is above `mean`."""
        growths = self._growths(mean, self.possible_loss + max(mean, 0))
        most = max(growths)
        weighted = zip(_WEIGHTS, growths, strict=True)
        return most + log(sum(weight * exp(growth - most) for weight, growth in weighted))

    def _growths(self, mean: float, scale: float) -> list[float]:
        total = (self.total - self.games * mean) / scale
        squares = (self.squares - 2 * mean * self.total + self.games * mean**2) / scale**2
        worst = max((mean - self.least) / scale, 0.01)  # Any larger b gives a bound too.
        return [
            share * total + (log1p(-share * worst) + share * worst) * squares / worst**2
            for share in _SHARES
        ]


class TileDifferences(Differences):
    """The same for reaching a tile. Each difference is 1, 0 or -1, so the growth is exact."""

    def _growths(self, mean: float, scale: float) -> list[float]:
        counts = (1, self.wins), (0, self.games - self.wins - self.losses), (-1, self.losses)
        return [
            sum(count * log1p(share * (value - mean) / scale) for value, count in counts)
            for share in _SHARES
        ]


class Comparison(NamedTuple):
    differences: Differences
    needed: float  # The evidence that gives a verdict.
    verdict: Verdict

    def difference(self, ceiling: int) -> Estimate:
        """The mean difference, between the nearest values that the test rejects."""
        ours = self.differences
        low, high = self._least(ours, ceiling), -self._least(ours.reversed(), ceiling)
        return Estimate(ours.total / ours.games, low, high)

    def _least(self, differences: Differences, ceiling: int) -> float:
        def rejected(mean: float) -> bool:
            return differences.evidence(mean) >= self.needed

        mean = differences.total / differences.games
        if rejected(0):
            return bisect(rejected, 0, mean)
        if rejected(-differences.possible_loss):
            return bisect(rejected, -differences.possible_loss, min(mean, 0))
        return -ceiling


def compare(pairs: Sequence[Differences]) -> list[Comparison]:
    """A verdict for each pair of a match's bots.

    The pairs share the error rate by the e-BH procedure (Wang and Ramdas, 2022). So at most 5% of
    the verdicts are expected to be wrong, and equal bots get any verdict at most 5% of the time.
    """
    evidence = [(pair if pair.total > 0 else pair.reversed()).evidence() for pair in pairs]
    claims = 2 * max(len(pairs), 1)  # Better and worse.
    needed = log(claims / ERROR_RATE)
    for verdicts, weakest in enumerate(sorted(evidence, reverse=True), 1):
        if weakest >= (threshold := log(claims / ERROR_RATE / verdicts)):
            needed = threshold
    return [
        Comparison(pair, needed, _direction(pair) if found >= needed else Verdict.UNKNOWN)
        for pair, found in zip(pairs, evidence, strict=True)
    ]


def _direction(differences: Differences) -> Verdict:
    return Verdict.BETTER if differences.total > 0 else Verdict.WORSE
