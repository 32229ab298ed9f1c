"""How closely a player's moves matched a table's."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any, NamedTuple

from twofold.coach.data import DATA, counted, phrase
from twofold.coach.hint import Hint
from twofold.coach.judgement import Judgement
from twofold.rules.direction import Direction

# A move matches if it gives up no more than this share of the best value.
MATCH_WITHIN: float = DATA["matchWithin"]


def share_kept(hint: Hint, move: Direction) -> float:
    return hint.values[move] / hint.value if hint.value else 1.0


def is_match(hint: Hint, move: Direction) -> bool:
    return share_kept(hint, move) >= 1 - MATCH_WITHIN


class MatchRate(NamedTuple):
    """A tally of moves. Those that had no alternative are left out."""

    moves: int = 0
    matched: int = 0
    kept: float = 1.0  # The product of each move's value over the best move's.

    @property
    def rate(self) -> float | None:
        return self.matched / self.moves if self.moves else None

    def after(self, hint: Hint, move: Direction) -> "MatchRate":
        if len(hint.order) == 1:
            return self
        kept = self.kept * share_kept(hint, move)
        return MatchRate(self.moves + 1, self.matched + is_match(hint, move), kept)

    def __str__(self) -> str:
        if self.rate is None:
            return "-"
        return f"{100 * self.matched // self.moves}% ({self.matched:,} of {self.moves:,})"


class Endgame(NamedTuple):
    """Moves in a row for which one formation's table gave the values."""

    table: str
    target: int
    first: int
    last: int
    match: MatchRate

    @property
    def text(self) -> str:
        return phrase(
            "endgame",
            table=self.table,
            length=counted("moves", self.last - self.first + 1),
            first=f"{self.first:,}",
            match=self.match,
            kept=f"{self.match.kept:.1%}",
            target=self.target,
        )

    def to_object(self) -> dict[str, Any]:
        match = self.match
        return {
            "table": self.table,
            "target": self.target,
            "first": self.first,
            "last": self.last,
            "moves": match.moves,
            "matched": match.matched,
            "match_rate": match.rate,
            "kept": match.kept,
            "text": self.text,
        }


def endgames_in(moves: Iterable[Judgement]) -> tuple[Endgame, ...]:
    endgames = []
    for scale, group in groupby(moves, lambda move: move.hint.scale):
        if scale.name == "formation" and scale.goal:  # A book has too few boards in a row.
            run, match = list(group), MatchRate()
            for move in run:
                match = match.after(move.hint, move.played)
            if match.moves:
                first, last = run[0].number, run[-1].number
                endgames.append(Endgame(scale.table, scale.goal, first, last, match))
    return tuple(endgames)
