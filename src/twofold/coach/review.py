"""A whole game judged: its accuracy, and the few moments that decided it."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from twofold.coach.hint import Scale
from twofold.coach.judgement import Judgement
from twofold.coach.verdict import THRESHOLDS, Verdict
from twofold.rules.board import Board

ACCURACY_MOVES = 100
MOST_MOMENTS = 5
SOUND = 0.95  # A game whose outlook is this share of its highest is not yet going wrong.


class Moment(NamedTuple):
    """A move that mattered: for the choice, or else for the tile that followed it."""

    move: Judgement
    is_luck: bool

    @property
    def cost(self) -> float:
        return -self.move.luck if self.is_luck else self.move.loss

    @property
    def text(self) -> str:
        return self.move.on_luck if self.is_luck else self.move.on_choice

    def to_object(self) -> dict[str, Any]:
        cause = "luck" if self.is_luck else "play"
        return {"number": self.move.number, "cause": cause, "cost": self.cost, "text": self.text}


@dataclass(frozen=True)
class Review:
    scale: Scale
    moves: tuple[Judgement, ...]
    board: Board  # The last one.
    score: int

    @property
    def accuracy(self) -> float:
        """Of 100 chances, how many are left after 100 moves that lose as much as these did."""
        mean_loss = math.fsum(move.loss for move in self.moves) / max(len(self.moves), 1)
        return 100 * math.exp(-ACCURACY_MOVES * mean_loss)

    @property
    def counts(self) -> dict[Verdict, int]:
        counts = Counter(move.verdict for move in self.moves)
        return {verdict: counts[verdict] for verdict in Verdict}

    @cached_property
    def peak(self) -> float:
        """The highest outlook that the game had: the top of a graph."""
        return max((max(move.before, move.after) for move in self.moves), default=0.0)

    @cached_property
    def decline(self) -> tuple[Judgement, ...]:
        """A finished game's last moves, from which it never recovered. Otherwise empty."""
        if self.board.can_slide():
            return ()
        sound = (move.number for move in reversed(self.moves) if move.before >= SOUND * self.peak)
        return self.moves[next(sound, 1) - 1 :]

    @cached_property
    def decisive(self) -> Moment | None:
        """What lost the game: the decline's worst mistake or, if it had none, its worst tile."""
        errors = _errors(self.decline)
        if errors and errors[0].cost >= THRESHOLDS[Verdict.MISTAKE]:
            return errors[0]
        return next(iter(_bad_luck(self.decline) or errors), None)

    @cached_property
    def moments(self) -> tuple[Moment, ...]:
        """In the order of play: what lost the game, and then the costliest other errors."""
        ranked = [self.decisive, *_bad_luck(self.decline)[:1], *_errors(self.moves)[:MOST_MOMENTS]]
        distinct = {(each.move.number, each.is_luck): each for each in ranked if each}
        return tuple(distinct[key] for key in sorted(list(distinct)[:MOST_MOMENTS]))

    @property
    def summary(self) -> str:
        if self.decisive is None:
            if not self.moves:
                return "No move has been played."
            if self.board.can_slide():
                return "The game is not over."
            return "No single move or tile lost the game."
        number = self.decisive.move.number
        if self.decisive.is_luck:
            return f"Bad luck ended the game: the new tile after move {number:,} cost the most."
        return f"Move {number:,} did the most to lose the game."

    def to_object(self, *, with_moves: bool = True) -> dict[str, Any]:
        """Leave the moves out if they were sent as they were judged."""
        whole: dict[str, Any] = {
            "accuracy": self.accuracy,
            "summary": self.summary,
            "scale": self.scale.to_object(),
            "board": str(self.board),
            "score": self.score,
            "over": not self.board.can_slide(),
            "peak": self.peak,
            "counts": {str(verdict): count for verdict, count in self.counts.items()},
            "decisive": self.decisive.to_object() if self.decisive else None,
            "moments": [moment.to_object() for moment in self.moments],
        }
        if with_moves:
            whole["moves"] = [move.to_object() for move in self.moves]
        return whole


def _errors(moves: Iterable[Judgement]) -> list[Moment]:
    return _costliest_first(Moment(move, False) for move in moves if move.is_error)


def _bad_luck(moves: Iterable[Judgement]) -> list[Moment]:
    return _costliest_first(Moment(move, True) for move in moves if move.is_unlucky)


def _costliest_first(moments: Iterable[Moment]) -> list[Moment]:
    return sorted(moments, key=lambda moment: moment.cost, reverse=True)
