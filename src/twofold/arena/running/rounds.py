"""Puts games, which end in any order, back in the order of their seeds.

So nothing depends on the number of workers, and a run that is cut short does not favour the
short games, which end first.
"""

from collections.abc import Iterator

from twofold.arena.match import Match, Result


class Rounds:
    """The games that wait for an earlier one. A round is one seed, played by every bot."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.next_seed = match.seed
        self._waiting: list[dict[int, Result]] = [{} for _ in match.bots]

    @property
    def finished(self) -> bool:
        return self.next_seed == self._match.seeds.stop

    def lacks(self, entrant: int, seed: int) -> bool:
        return (
            self.next_seed <= seed < self._match.seeds.stop and seed not in self._waiting[entrant]
        )

    def add(self, result: Result) -> None:
        if self.lacks(result.bot, result.seed):
            self._waiting[result.bot][result.seed] = result

    def completed(self) -> Iterator[list[Result]]:
        """Take out each round that is complete and has no incomplete one before it."""
        while all(self.next_seed in results for results in self._waiting):
            self.next_seed += 1
            yield [results.pop(self.next_seed - 1) for results in self._waiting]
