"""Which games to hand out next, and how many at a time."""

from collections.abc import Sequence

from twofold.arena.match import Match
from twofold.arena.players import Batch
from twofold.arena.rounds import Rounds

BATCH_SECONDS = 0.1  # Long enough to hide the cost of a message, short enough to lose little.
LARGEST_BATCH = 500
LONGEST_LEAD = (
    20_000  # Seeds handed out past the first unfinished round; their games wait in memory.
)


class Schedule:
    def __init__(self, match: Match, rounds: Rounds) -> None:
        self._rounds = rounds
        self._end = match.seeds.stop
        self._next_seeds = [rounds.next_seed for _ in match.bots]
        self._batch_sizes = [1 for _ in match.bots]
        self._handed_back: list[tuple[int, Sequence[int]]] = []

    def take(self, workers: int) -> tuple[int, Sequence[int]] | None:
        """A bot's place and some seeds, for the bot that is furthest behind."""
        if self._handed_back:
            return self._handed_back.pop()
        while (first := min(self._next_seeds)) < min(
            self._end, self._rounds.next_seed + LONGEST_LEAD
        ):
            place = self._next_seeds.index(first)
            fair_share = max(1, (self._end - first) // workers)
            self._next_seeds[place] += min(self._batch_sizes[place], fair_share)
            span = range(first, self._next_seeds[place])
            if seeds := [seed for seed in span if self._rounds.lacks(place, seed)]:
                return place, seeds
        return None

    def done(self, place: int, seeds: Sequence[int], batch: Batch) -> None:
        played = len(batch.results)
        self._handed_back += [(place, [seed]) for seed in reversed(seeds[played:])]
        fitting = int(played * BATCH_SECONDS / max(batch.seconds, 1e-6))
        # One quick game, such as a forfeit, says little about the next: grow by steps.
        self._batch_sizes[place] = max(1, min(fitting, 4 * played, LARGEST_BATCH))
