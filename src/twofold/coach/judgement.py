"""One move judged: what the choice gave up, and apart from that, what the new tile did."""

from dataclasses import dataclass, replace
from typing import Any

from twofold.coach.hint import PLAYOUTS, Hint
from twofold.coach.verdict import UNLUCKY, Verdict, verdict_for
from twofold.rules.direction import Direction
from twofold.rules.game import Turn
from twofold.rules.spawn import Spawn

_ROUNDING = 1e-9
_NAMED = {
    Verdict.GOOD: "good",
    Verdict.INACCURACY: "an inaccuracy",
    Verdict.MISTAKE: "a mistake",
    Verdict.BLUNDER: "a blunder",
}


@dataclass(frozen=True, slots=True)
class Judgement:
    """A game's *outlook* is its chance of survival or, with a table, its expected final score.

    `loss` and `luck` are changes of the chance, or shares of that score.
    """

    number: int  # From 1.
    hint: Hint  # For the board before the move.
    played: Direction
    best: Direction
    spawn: Spawn
    verdict: Verdict
    loss: float
    luck: float  # Above 0 if the new tile was better than the average one.
    before: float  # The outlook before the move,
    after: float  # and after its new tile.
    credit: float = 0.0  # Taken off the loss, as the play that followed bore the move out.

    @classmethod
    def of(cls, number: int, hint: Hint, score: int, turn: Turn, following: Hint) -> "Judgement":
        """`score` is from before the turn, and `following` is the hint for the board after it."""
        assert hint.best is not None
        before, chosen, after = hint.value, hint.values[turn.direction], following.value
        whole = 1.0
        if not hint.scale.is_chance:
            before, chosen, after = before + score, chosen + score, after + turn.score
            whole = max(before, 1.0)
        loss, luck = (before - chosen) / whole, (after - chosen) / whole
        # Play-outs give one value to moves that they cannot tell apart; that makes none the best.
        equals_best = loss < _ROUNDING and hint.scale != PLAYOUTS
        best = turn.direction if equals_best else hint.best
        verdict = Verdict.BEST if turn.direction == best else verdict_for(loss)
        return cls(
            number, hint, turn.direction, best, turn.spawn, verdict, loss, luck, before, after
        )

    def credited(self, credit: float) -> "Judgement":
        if self.verdict == Verdict.BEST or not credit:
            return self
        loss = max(self.loss - credit, 0.0)
        return replace(self, verdict=verdict_for(loss), loss=loss, credit=self.loss - loss)

    @property
    def is_error(self) -> bool:
        return self.verdict not in (Verdict.BEST, Verdict.GOOD)

    @property
    def is_unlucky(self) -> bool:
        return self.luck <= -UNLUCKY

    @property
    def on_choice(self) -> str:
        shown = self.hint.shown
        played = f"{self.played.name.title()} ({shown[self.played]})"
        if self.verdict == Verdict.BEST:
            return f"{played} was {'best' if len(shown) > 1 else 'the only move'}."
        judged, best = f"{played} was {_NAMED[self.verdict]}", f"{self.best} ({shown[self.best]})"
        if verdict_for(self.loss + self.credit) == self.verdict:
            return f"{judged}; {best} was best."
        return f"{judged}, better than it looks given the play that followed; {best} looked best."

    @property
    def on_luck(self) -> str:
        scale = self.hint.scale
        row, column = divmod(self.spawn.cell, self.hint.board.size.columns)
        tile = f"Bad luck: the new {self.spawn.tile} at row {row + 1}, column {column + 1}"
        if not scale.is_chance:
            return f"{tile} cost {-self.luck * self.before:,.0f} expected points."
        expected = self.hint.shown[self.played]
        return f"{tile} cut the chance from {expected} to {scale.show(self.after)}."

    @property
    def text(self) -> str:
        return f"{self.on_choice} {self.on_luck}" if self.is_unlucky else self.on_choice

    def to_object(self) -> dict[str, Any]:
        hint = self.hint.to_object()
        return {
            "number": self.number,
            "board": hint["board"],
            "played": str(self.played),
            "best": str(self.best),
            "verdict": str(self.verdict),
            "values": hint["values"],
            "shown": hint["shown"],
            "spawn": {"cell": self.spawn.cell, "tile": self.spawn.tile},
            "loss": self.loss,
            "credit": self.credit,
            "luck": self.luck,
            "unlucky": self.is_unlucky,
            "before": self.before,
            "after": self.after,
            "text": self.text,
        }
