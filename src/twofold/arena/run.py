"""Playing a match: hand out games, write each one down, and count them in order."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field

from twofold.arena.games import Batch, BotInfo, Load, Play
from twofold.arena.journal import Journal, changed_bot_error
from twofold.arena.match import Match, Result
from twofold.arena.rounds import Rounds
from twofold.arena.schedule import Schedule
from twofold.arena.spot_check import Finding, SpotCheck
from twofold.arena.standings import Standings
from twofold.arena.workers import POLL_SECONDS, Workers, answer_to
from twofold.bots.loading import is_builtin
from twofold.rules.errors import InvalidError


@dataclass
class Run:
    """One sitting of a match. It begins with the journal's games, if there are any.

    Each of `listeners` gets every round, in order. `enough` is asked after each round, so where
    it stops depends on the games alone.
    """

    match: Match
    journal: Journal | None = None
    listeners: Sequence[Callable[[Sequence[Result]], None]] = ()
    enough: Callable[[Standings], bool] = lambda _: False
    fixed_batches: Mapping[int, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.standings = Standings(self.match)
        self.notices: list[str] = []  # For the user, about the journal's games.
        self.stopped_early = self.interrupted = self._is_prepared = False
        self._rounds = Rounds(self.match)
        self._spot_checks: dict[int, SpotCheck] = {}
        for result in self.journal.stored_results() if self.journal else ():
            self._spot_checks.setdefault(result.bot, SpotCheck()).add(result)
            needs_values = self.match.keeps_values and is_builtin(self.match.bots[result.bot])
            if result.values is not None or not needs_values:
                self._count(result)

    @property
    def finished(self) -> bool:
        return self._rounds.finished or self.stopped_early

    def interrupt(self) -> None:
        """Make `play` return soon. Safe to call from a signal handler or another thread."""
        self.interrupted = True

    def prepare(self, workers: Workers) -> None:
        """Load the bots, and check that they are the ones that played the journal's games."""
        # One at a time, so that code is compiled once.
        bots = [self._prepare_bot(place, workers) for place in range(len(self.match.bots))]
        for tally, bot in zip(self.standings.tallies, bots, strict=True):
            tally.stand_in = bot.stand_in
        if self.journal and not self.finished:
            self.journal.begin(bots)
        self._is_prepared = True

    def play(self, workers: Workers, progress: Callable[[Standings], None] | None = None) -> None:
        if not self._is_prepared:
            self.prepare(workers)
        if progress:
            progress(self.standings)
        for batch in self._batches(workers):
            if self.journal:
                self.journal.write(batch.results)
            for result in batch.results:
                self._count(result)
            if progress:
                progress(self.standings)

    def _prepare_bot(self, place: int, workers: Workers) -> BotInfo:
        spec = self.match.bots[place]
        # Only to show its stored games, a built-in bot need not build its tables.
        load = Load(spec, prepare=not (self.finished and is_builtin(spec)))
        stored = self.journal.stored_info(place) if self.journal else None
        try:
            bot = answer_to(workers.submit(load), workers)
        except InvalidError as error:
            if not self.finished:
                raise
            self.notices.append(f"the games of {spec} are shown as they were stored: {error}")
            return stored or BotInfo()
        if self.journal and (stored or place in self._spot_checks):
            self._check_bot(self.journal, place, bot, workers)
        return stored or bot

    def _check_bot(self, journal: Journal, place: int, bot: BotInfo, workers: Workers) -> None:
        """A user's changed bot is refused. An earlier release's games can only be shown."""
        spec, name = self.match.bots[place], self.match.name(place)
        stored = journal.stored_info(place)
        is_outdated = stored not in (None, bot) or not (
            is_builtin(spec) or journal.has_same_files(place)
        )
        if not (is_builtin(spec) and (is_outdated or self.finished)):
            finding = self._spot_checks.get(place, SpotCheck()).run(spec, workers)
            if finding is Finding.UNREPEATABLE:
                self.notices.append(
                    f"{name} does not repeat its games: only its files were checked"
                )
            elif finding is Finding.CHANGED and not is_builtin(spec):
                raise changed_bot_error(journal.path, name, "it now plays a stored game otherwise")
            is_outdated |= finding is Finding.CHANGED
        elif not stored:
            self.notices.append(f"these games of {name} were played by an earlier release")
        if is_outdated and not self.finished:
            raise InvalidError(
                f"{journal.path} was played by an earlier version of {name}, and cannot grow:"
                f" show it with --games {self.standings.games}, or begin a new run"
            )
        if is_outdated:
            self.notices.append(f"these games were played by an earlier version of {name}")

    def _batches(self, workers: Workers) -> Iterator[Batch]:
        schedule = Schedule(self.match, self._rounds, self.fixed_batches)
        handed_out: dict[Future[Batch], Play] = {}
        while not (self.finished or self.interrupted):
            capacity = workers.capacity()
            # Two for each worker, so that none waits for us between batches.
            while len(handed_out) < 2 * capacity and (task := schedule.take(capacity)):
                handed_out[workers.submit(task)] = task
            for future in wait(handed_out, POLL_SECONDS, FIRST_COMPLETED).done:
                batch = future.result()
                schedule.done(handed_out.pop(future), batch)
                yield batch

    def _count(self, result: Result) -> None:
        if self.stopped_early:
            return
        self._rounds.add(result)
        for whole_round in self._rounds.completed():
            self.standings.add(whole_round)
            for listener in self.listeners:
                listener(whole_round)
            if not self._rounds.finished and self.enough(self.standings):
                self.stopped_early = True
                return
