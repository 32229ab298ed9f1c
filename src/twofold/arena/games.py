"""What a worker does: it keeps a match's bots loaded, and plays the seeds that it is given."""

import threading
import time
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from math import inf
from struct import Struct
from typing import NamedTuple

from twofold.arena.match import Match, Result, pack_directions
from twofold.bots.bot import Bot, Outcome
from twofold.bots.external.external_bot import ExternalBot
from twofold.bots.external.user_bot import ForfeitError, UserBot, goes_on, outcome_of
from twofold.bots.loading import is_builtin, load_bot
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError, TwofoldError

LONGEST_BATCH_SECONDS = 2.0  # Past this, finished games go back without the rest of their batch.
_VALUES = Struct("<4f")


class Batch(NamedTuple):
    results: list[Result]
    seconds: float  # By the clock.


class BotInfo(NamedTuple):
    """What a built-in bot says of itself. Other bots say nothing."""

    identity: str | None = None
    stand_in: str | None = None  # The bot that plays the match's size in its place.


class Load(NamedTuple):
    """A task: load a bot, so that a mistake shows before any game."""

    bot: str
    prepare: bool = True  # Also compile it, build its tables or run its file.
    try_move: bool = False  # Also see that its program does not end at once.

    def __call__(self, runner: "GameRunner") -> BotInfo:
        return runner.load(self)


class Play(NamedTuple):
    """A task: play some seeds."""

    bot: str
    place: int  # For its results.
    seeds: Sequence[int]

    def __call__(self, runner: "GameRunner") -> Batch:
        return runner.play(self)


class ClosedError(TwofoldError):
    """The bots were stopped, so what they did last is not a result."""


class GameRunner:
    """The bots of one match in one process. Threads that play at once get an instance each.

    `moved` gives another spec for each bot whose files were copied from another machine.
    """

    def __init__(self, match: Match, moved: Mapping[str, str] | None = None) -> None:
        self._match = match
        self._moved = moved or {}
        self._lock = threading.Lock()
        self._loaded: list[Bot] = []
        self._idle: dict[str, list[Bot]] = {spec: [] for spec in match.bots}
        self._prepared: set[Bot] = set()
        self._closed = False

    def load(self, task: Load) -> BotInfo:
        size = self._match.size
        with self._borrowed(task.bot) as bot:
            if task.prepare:
                self._prepare(bot)
            if task.try_move and isinstance(bot, ExternalBot):
                bot.check_start(self._match.new_game(self._match.seed).board)
            if not is_builtin(task.bot):
                return BotInfo()
            return BotInfo(bot.identity(size), bot.player(size))

    def play(self, task: Play) -> Batch:
        results = []
        with self._borrowed(task.bot) as bot:
            if not isinstance(bot, ExternalBot):  # That one loads for each game, or forfeits it.
                self._prepare(bot)
            began = time.perf_counter()
            for seed in task.seeds:
                results.append(play_game(bot, self._match, task.place, seed))
                if self._closed or time.perf_counter() - began > LONGEST_BATCH_SECONDS:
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

    def _prepare(self, bot: Bot) -> None:
        if bot not in self._prepared:
            bot.prepare(self._match.size)
            self._prepared.add(bot)

    @contextmanager
    def _borrowed(self, spec: str) -> Iterator[Bot]:
        with self._lock:
            if self._closed:
                raise ClosedError("the worker is closing")
            bot = self._idle[spec].pop() if self._idle[spec] else None
        is_reusable = False
        try:
            if bot is None:
                self._loaded.append(bot := load_bot(self._moved.get(spec, spec)))
                if isinstance(bot, ExternalBot):
                    bot.move_seconds = self._match.move_seconds
            yield bot
            self._idle[spec].append(bot)
            is_reusable = True
        except MemoryError:
            raise TwofoldError(f"{spec} ran out of memory") from None
        finally:
            if bot and (self._closed or not is_reusable):
                bot.close()


def play_game(bot: Bot, match: Match, place: int, seed: int) -> Result:
    forfeit = values = None
    began = _seconds_used(bot)
    try:
        if match.keeps_values and not isinstance(bot, UserBot):
            outcome, values = _play_keeping_values(bot, match, seed)
        else:
            outcome = bot.play_game(
                seed, match.size, match.max_moves, start=match.start(seed), target=match.target
            )
    except ForfeitError as error:
        outcome, forfeit = error.outcome, error.cause
    return result_of(outcome, place, seed, _seconds_used(bot) - began, forfeit, values)


def result_of(
    outcome: Outcome,
    place: int,
    seed: int,
    seconds: float,
    forfeit: str | None = None,
    values: bytes | None = None,
) -> Result:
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
        values=None if values is None else b64encode(values).decode(),
    )


def _play_keeping_values(bot: Bot, match: Match, seed: int) -> tuple[Outcome, bytes]:
    from twofold.bots.engine_bot import EngineBot  # It loads the compiler.

    game, kept = match.new_game(seed), bytearray()
    if isinstance(bot, EngineBot):
        with suppress(IllegalError):  # `perfect` has to solve a board that play cannot reach.
            outcome, kept = bot.play_valued_game(seed, game.start, match.max_moves, match.target)
            return outcome, bytes(kept)
    while goes_on(game, match.max_moves, match.target):
        by_direction = bot.values(game.board)
        values = [by_direction.get(direction, -inf) for direction in Direction]
        kept += _VALUES.pack(*values)
        game.play(max(sorted(by_direction), key=by_direction.__getitem__))
    return outcome_of(game), bytes(kept)


def _seconds_used(bot: Bot) -> float:
    return bot.thinking_seconds if isinstance(bot, UserBot) else time.thread_time()
