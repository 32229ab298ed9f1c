"""Playing a match: hand out games, write each one down, and count them in order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field

from twofold.arena.journal import Journal
from twofold.arena.keeper import Keeper
from twofold.arena.match import Match, Result
from twofold.arena.players import Batch
from twofold.arena.rounds import Rounds
from twofold.arena.schedule import Schedule
from twofold.arena.standings import Standings
from twofold.arena.workers import Workers
from twofold.rules.errors import InvalidError

GLANCE_SECONDS = 0.1  # How soon a request to stop is noticed.


@dataclass
class Run:
    """`enough` is asked after each round, so where it stops depends on the games alone."""

    match: Match
    journal: Journal | None = None
    keeper: Keeper | None = None
    enough: Callable[[Standings], bool] = lambda _: False
    stopped_early: bool = field(default=False, init=False)
    interrupted: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        self.standings = Standings(self.match)
        self._rounds = Rounds(self.match)
        if self.journal:
            self._count(self.journal.earlier_results())
            if self.journal.is_outdated and not self.finished:
                raise InvalidError(
                    f"{self.journal.path} was played by an earlier release's bot, and cannot grow:"
                    f" show it with --games {self.standings.games}, or name another file"
                )

    @property
    def finished(self) -> bool:
        return self._rounds.finished or self.stopped_early

    def interrupt(self) -> None:
        """Make `play` return soon. Safe to call from a signal handler or another thread."""
        self.interrupted = True

    def play(self, workers: Workers, progress: Callable[[Standings], None] | None = None) -> None:
        if not self.finished:
            self._load_bots(workers)
        if progress:
            progress(self.standings)
        for batch in self._batches(workers):
            if self.journal:
                self.journal.write(batch.results)
            self._count(batch.results)
            if progress:
                progress(self.standings)

    def _load_bots(self, workers: Workers) -> None:
        """In one worker, so that a mistake is reported at once, and code is compiled once."""
        for place in range(len(self.match.bots)):
            loading = workers.submit(place, ())
            while not wait([loading], GLANCE_SECONDS).done:
                workers.capacity()
                if self.interrupted:
                    return
            loading.result()

    def _batches(self, workers: Workers) -> Iterator[Batch]:
        schedule = Schedule(self.match, self._rounds)
        handed_out: dict[Future[Batch], tuple[int, Sequence[int]]] = {}
        while not (self.finished or self.interrupted):
            capacity = workers.capacity()
            # Two for each worker, so that none waits for us between batches.
            while len(handed_out) < 2 * capacity and (task := schedule.take(capacity)):
                handed_out[workers.submit(*task)] = task
            for future in wait(handed_out, GLANCE_SECONDS, FIRST_COMPLETED).done:
                batch = future.result()
                schedule.done(*handed_out.pop(future), batch)
                yield batch

    def _count(self, results: Iterable[Result]) -> None:
        for result in results:
            if self.stopped_early:
                return
            self._rounds.add(result)
            for whole_round in self._rounds.completed():
                self.standings.add(whole_round)
                if self.keeper:
                    self.keeper.consider(whole_round)
                if not self._rounds.finished and self.enough(self.standings):
                    self.stopped_early = True
                    return
