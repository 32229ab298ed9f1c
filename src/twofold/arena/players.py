"""The worker's side: it keeps the bots loaded, and plays the seeds that it is handed."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from twofold.arena.match import Match, Result, pack_directions
from twofold.bots.bot import Bot, Outcome
from twofold.bots.external.external_bot import ExternalBot, ForfeitError, goes_on, outcome_of
from twofold.bots.loading import load_bot
from twofold.rules.errors import TwofoldError
from twofold.rules.game import Game

BATCH_PATIENCE = 2.0  # Seconds. Past this, finished games go back without the rest of their batch.


class Batch(NamedTuple):
    results: list[Result]
    seconds: float  # By the clock.


class ClosedError(TwofoldError):
    """The bots were stopped, so what they did last is not a result."""


class Players:
    """The bots of one match in one process. Threads that play at once get an instance each."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._lock = threading.Lock()
        self._loaded: list[Bot] = []
        self._idle: dict[str, list[Bot]] = {spec: [] for spec in match.bots}
        self._closed = False

    def play(self, place: int, seeds: Sequence[int]) -> Batch:
        """With no seeds, this only loads the bot."""
        results = []
        with self._borrowed(self._match.bots[place]) as bot:
            began = time.perf_counter()
            for seed in seeds:
                results.append(self._play_one(bot, place, seed))
                if self._closed or time.perf_counter() - began > BATCH_PATIENCE:
                    break
        if self._closed:
            raise ClosedError("the worker is closing")
        return Batch(results, time.perf_counter() - began)

    def close(self) -> None:
        with self._lock:
            self._closed = True
        for bot in self._loaded:
            if isinstance(bot, ExternalBot):  # A built-in bot may be inside compiled code.
                bot.close()

    @contextmanager
    def _borrowed(self, spec: str) -> Iterator[Bot]:
        with self._lock:
            if self._closed:
                raise ClosedError("the worker is closing")
            bot = self._idle[spec].pop() if self._idle[spec] else None
        try:
            if bot is None:
                self._loaded.append(bot := load_bot(spec))
                if isinstance(bot, ExternalBot):
                    bot.move_seconds = self._match.move_seconds
                bot.prepare(self._match.size)
            yield bot
            self._idle[spec].append(bot)
        finally:
            if bot and self._closed:
                bot.close()

    def _play_one(self, bot: Bot, place: int, seed: int) -> Result:
        forfeit = None
        began = _seconds_used(bot)
        try:
            outcome = self._outcome(bot, seed)
        except ForfeitError as error:
            outcome, forfeit = error.outcome, error.cause
        seconds = _seconds_used(bot) - began
        board, score, directions = outcome
        return Result(
            bot=place,
            seed=seed,
            score=score,
            tile=board.max_tile,
            moves=len(directions),
            seconds=round(seconds, 7),
            over=not board.can_slide(),
            board=str(board),
            forfeit=forfeit,
            play=pack_directions(directions),
        )

    def _outcome(self, bot: Bot, seed: int) -> Outcome:
        size, max_moves, target = self._match.size, self._match.max_moves, self._match.target
        if isinstance(bot, ExternalBot):
            return bot.play_game(seed, size, max_moves, target)
        if target is None:
            return bot.play_game(seed, size, max_moves)
        game = Game(seed, size)  # The compiled games know of no target.
        while goes_on(game, max_moves, target):
            game.play(bot.choose(game.board))
        return outcome_of(game)


def _seconds_used(bot: Bot) -> float:
    return bot.thinking_seconds if isinstance(bot, ExternalBot) else time.thread_time()
