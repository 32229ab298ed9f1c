"""What the rounds so far add up to. It keeps counts, not games, so memory stays flat."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from twofold.arena.comparison import Comparison, Verdict
from twofold.arena.intervals import ERROR_RATE, Estimate, mean_of, median_of, share_of
from twofold.arena.match import Match, Result
from twofold.rules.size import Size

FORFEITS_LISTED = 20


def score_ceiling(size: Size) -> int:
    """No game scores more than a board full of the largest tiles, all built from 2s."""
    return sum((exponent - 1) << exponent for exponent in range(2, size.cells + 2))


class Tally:
    """One bot's games."""

    def __init__(self, bot: str, ceiling: int) -> None:
        self.bot = bot
        self.games = self.moves = self.forfeits = self.unfinished = 0
        self.seconds = 0.0
        self.scores: Counter[int] = Counter()
        self.largest_tiles: Counter[int] = Counter()
        self.first_forfeits: list[Result] = []
        self._ceiling = ceiling

    def add(self, result: Result) -> None:
        self.games += 1
        self.moves += result.moves
        self.seconds += result.seconds
        self.scores[result.score] += 1
        self.largest_tiles[result.tile] += 1
        if result.forfeit:
            self.forfeits += 1
            if self.forfeits <= FORFEITS_LISTED:
                self.first_forfeits.append(result)
        elif not result.over:
            self.unfinished += 1

    @property
    def mean(self) -> Estimate:
        return mean_of(self.scores, self._ceiling)

    @property
    def median(self) -> Estimate:
        return median_of(self.scores, self._ceiling)

    @property
    def moves_per_second(self) -> float:
        return self.moves / self.seconds if self.seconds else 0.0

    def reached(self, tile: int) -> Estimate:
        hits = sum(count for largest, count in self.largest_tiles.items() if largest >= tile)
        return share_of(hits, self.games)


class Standings:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.ceiling = score_ceiling(match.size)
        self.tallies = [Tally(bot, self.ceiling) for bot in match.bots]
        pairs = list(combinations(range(len(match.bots)), 2))
        # The pairs share the error rate, so it bounds the chance of any wrong verdict at all.
        self.comparisons = {pair: Comparison(ERROR_RATE / len(pairs)) for pair in pairs}

    def add(self, results: Sequence[Result]) -> None:
        for tally, result in zip(self.tallies, results, strict=True):
            tally.add(result)
        for (first, second), comparison in self.comparisons.items():
            comparison.add(results[first].score - results[second].score)

    @property
    def games(self) -> int:
        return self.tallies[0].games

    def decided(self) -> bool:
        verdicts = [comparison.verdict for comparison in self.comparisons.values()]
        return bool(verdicts) and Verdict.UNKNOWN not in verdicts

    def tiles(self) -> list[int]:
        """From 2 to the largest tile that any bot made."""
        largest = max(max(tally.largest_tiles, default=2) for tally in self.tallies)
        return [1 << exponent for exponent in range(1, largest.bit_length())]

    def telling_tiles(self) -> list[int]:
        """Without the small tiles that go without saying."""
        certain = min(min(tally.largest_tiles, default=2) for tally in self.tallies)
        return [tile for tile in self.tiles() if tile >= certain]
