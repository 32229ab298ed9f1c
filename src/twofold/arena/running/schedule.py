"""Which games to hand out next, and how many at a time."""

from collections.abc import Mapping

from twofold.arena.match import Match
from twofold.arena.running.games import Batch, Play
from twofold.arena.running.rounds import Rounds

BATCH_SECONDS = 0.1  # Long enough to hide the cost of a message, short enough to lose little.
LARGEST_BATCH = 500
# Seeds handed out past the first unfinished round. Their games wait in memory.
LONGEST_LEAD = 20_000
LONGEST_LEAD_WITH_VALUES = 1000


class Schedule:
    """`fixed_batches` gives the batch size of each bot that plays many games at once."""

    def __init__(self, match: Match, rounds: Rounds, fixed_batches: Mapping[int, int]) -> None:
        self._match = match
        self._rounds = rounds
        self._lead = LONGEST_LEAD_WITH_VALUES if match.keeps_values else LONGEST_LEAD
        self._next_seeds = [rounds.next_seed for _ in match.bots]
        self._batch_sizes = [1 for _ in match.bots]
        self._fixed_batches = fixed_batches
        self._handed_back: list[Play] = []

    def take(self, workers: int) -> Play | None:
        """Some seeds for the bot that is furthest behind."""
        if self._handed_back:
            return self._handed_back.pop()
        end = self._match.seeds.stop
        while (first := min(self._next_seeds)) < min(end, self._rounds.next_seed + self._lead):
            entrant = self._next_seeds.index(first)
            fair_share = max(1, (end - first) // workers)
            size = self._fixed_batches.get(entrant, min(self._batch_sizes[entrant], fair_share))
            self._next_seeds[entrant] += size
            span = range(first, first + size)
            if seeds := [seed for seed in span if self._rounds.lacks(entrant, seed)]:
                return Play(self._match.bots[entrant], entrant, seeds)
        return None

    def done(self, task: Play, batch: Batch) -> None:
        played = len(batch.results)
        self._handed_back += [task._replace(seeds=[it]) for it in reversed(task.seeds[played:])]
        fitting = int(played * BATCH_SECONDS / max(batch.seconds, 1e-6))
        # One quick game, such as a forfeit, says little about the next: grow by steps.
        self._batch_sizes[task.entrant] = max(1, min(fitting, 4 * played, LARGEST_BATCH))
