"""A review under way. Its caller sets the pace, and so can show progress or give up."""

import math
import time
from collections.abc import Iterator
from dataclasses import replace

from twofold.coach.coach import Coach
from twofold.coach.hint import Hint
from twofold.coach.judgement import Judgement
from twofold.coach.review import Review
from twofold.records.record import Record
from twofold.rules.spawn import FOURS


class Reviewer:
    """Making one costs nothing. Between two calls of `advance`, the coach is free for hints."""

    def __init__(self, coach: Coach, record: Record) -> None:
        self.total = len(record.steps)
        self._coach, self._record = coach, record
        self._moves: list[Judgement] = []
        self._latest: Hint | None = None
        self._score = 0
        self._waiting = self._judge_each()

    @property
    def judged(self) -> int:
        return len(self._moves)

    @property
    def done(self) -> bool:
        return self.judged == self.total

    def advance(self, seconds: float = 0.1) -> list[Judgement]:
        """Judge the next move, and more until the time is up. Gives the new judgements."""
        first, deadline = self.judged, time.monotonic() + seconds
        for move in self._waiting:
            self._moves.append(move)
            if time.monotonic() >= deadline:
                break
        return self._moves[first:]

    def finish(self) -> Review:
        """The review, once any moves that are left have been judged."""
        self.advance(math.inf)
        assert self._latest is not None
        scale = self._latest.scale
        if self._record.fours != FOURS:  # Every source of values assumes the usual spawns.
            scale = replace(scale, exact=False)
        return Review(scale, tuple(self._moves), self._latest.board, self._score)

    def _judge_each(self) -> Iterator[Judgement]:
        self._latest = hint = self._coach.hint(self._record.start)
        for number, turn in enumerate(self._record.turns(), 1):
            self._latest = following = self._coach.hint(turn.board, hint.scale)
            move = Judgement.of(number, hint, self._score, turn, following)
            hint, self._score = following, turn.score
            yield move
