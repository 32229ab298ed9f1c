"""A review under way. Its caller sets the pace, and so can show progress or give up."""

import math
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from twofold.coach.coach import Coach
from twofold.coach.hindsight import HINDSIGHT, Sequel, credit_from
from twofold.coach.hint import NETWORK, Hint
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
        """Only the network has a taste in formations, so only its verdicts wait for hindsight."""
        self._latest = hint = self._coach.hint(self._record.start)
        lag = HINDSIGHT if hint.scale == NETWORK else 0
        waiting: deque[Judgement] = deque()
        sequels: deque[Sequel] = deque()  # One for each waiting move but the first.
        for number, turn in enumerate(self._record.turns(), 1):
            self._latest = following = self._coach.hint(turn.board, hint.scale)
            if waiting:
                foreseen = self._coach.foreseen(waiting[-1].hint, hint.board)
                sequels.append(Sequel(foreseen, hint.values[turn.direction]))
            waiting.append(Judgement.of(number, hint, self._score, turn, following))
            hint, self._score = following, turn.score
            while len(waiting) > (lag if number < self.total else 0):
                move = waiting.popleft()
                yield move.credited(credit_from(sequels)) if move.loss else move
                if sequels:
                    sequels.popleft()
