"""95% intervals for a mean, a median and a share."""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

ERROR_RATE = 0.05
_TAIL = ERROR_RATE / 2


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def mean_of(scores: Counter[int], ceiling: int) -> Estimate:
    """Student's interval. One game says only that the mean is a possible score."""
    from scipy.special import stdtrit

    games = scores.total()
    total = sum(score * count for score, count in scores.items())
    if games < 2:
        return Estimate(total, 0, ceiling)
    squares = sum(score * score * count for score, count in scores.items())
    variance = (games * squares - total * total) / (games * (games - 1))
    margin = float(stdtrit(games - 1, 1 - _TAIL)) * sqrt(variance / games)
    mean = total / games
    return Estimate(mean, max(0, mean - margin), min(ceiling, mean + margin))


def median_of(scores: Counter[int], ceiling: int) -> Estimate:
    """Between two order statistics, whatever the distribution. It takes six games to have them."""
    from scipy.special import bdtr

    games = scores.total()
    ordered = sorted(scores)
    up_to = list(accumulate(scores[score] for score in ordered))

    def ranked(rank: int) -> int:
        return ordered[bisect_left(up_to, rank)]

    median = (ranked((games + 1) // 2) + ranked(games // 2 + 1)) / 2
    rank = bisect_left(range(games), _TAIL, key=lambda below: bdtr(below, games, 0.5))
    if not rank:
        return Estimate(median, 0, ceiling)
    return Estimate(median, ranked(rank), ranked(games + 1 - rank))


def share_of(hits: int, games: int) -> Estimate:
    """Clopper and Pearson's interval, which holds at 0% and 100% too."""
    from scipy.special import betaincinv

    misses = games - hits
    low = float(betaincinv(hits, misses + 1, _TAIL)) if hits else 0.0
    high = float(betaincinv(hits + 1, misses, 1 - _TAIL)) if misses else 1.0
    return Estimate(hits / games, low, high)
