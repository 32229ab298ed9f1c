"""A puzzle: a board with one right move or two. Its reasons are worded from the board, so they
stay true when it is turned."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from twofold.coach import Hint, Reason
from twofold.coach.hint import by_name, names
from twofold.coach.reasons import LOOKAHEAD
from twofold.coach.scale import CHANCE, HintScale
from twofold.practice.data import DATA, THEMES, sentence
from twofold.practice.reasons import fault_of, reason_for_solutions
from twofold.rules.board import WINNING_TILE, Board
from twofold.rules.direction import Direction
from twofold.rules.errors import InvalidError, TwofoldError
from twofold.solve.problem import symmetries_of

_RIGHT_OR_WRONG = HintScale("order", CHANCE)


@dataclass(frozen=True)
class Puzzle:
    board: Board
    solutions: tuple[Direction, ...]  # The best first.
    # Every legal move's value as text: the solutions, the tempting error, and then the rest.
    moves: dict[Direction, str]
    goal: int = WINNING_TILE
    win_in: int = 0  # The moves in which a solution makes the goal for certain, if it does.
    scale: str = ""  # What the values measure.
    exact: bool = False
    level: int = 0  # From 1 to 5 for a shipped puzzle.

    @classmethod
    def of(cls, hint: Hint, tempting: Direction | None = None, score: int = 0) -> "Puzzle | None":
        """None unless each move is either about as good as the best or clearly worse.

        The reason is about `tempting`, which must be one of the worse.
        """
        if not hint.values:
            return None
        rules, exact = DATA["puzzle"], hint.scale.exact
        within = rules["exactWithin" if exact else "within"]
        margin = rules["exactMargin" if exact else "margin"]
        right = [move for move in hint.order if hint.severity(move, score) < within]
        wrong = [move for move in hint.order if hint.severity(move, score) >= margin]
        is_clear = len(right) + len(wrong) == len(hint.order)
        if not (is_clear and wrong) or len(right) > rules["mostSolutions"] or tempting in right:
            return None
        wrong.sort(key=lambda move: move != tempting)
        moves = {move: hint.shown[move] for move in right + wrong}
        return cls(
            hint.board, tuple(right), moves, hint.goal, hint.win_in or 0, hint.scale.label, exact
        )

    @cached_property
    def key(self) -> str:
        """The same for a board in every turn and flip."""
        return min(str(self.turned(turn).board) for turn in range(self.turns))

    @property
    def turns(self) -> int:
        return len(symmetries_of(self.board.size))

    def turned(self, turn: int) -> "Puzzle":
        """The puzzle in another turn or flip. Turn 0 is the puzzle as it is."""
        cells, directions = symmetries_of(self.board.size)[turn % self.turns]
        tiles = (self.board.cells[cells.index(cell)] for cell in range(len(cells)))
        return replace(
            self,
            board=Board(tiles, self.board.size),
            solutions=tuple(directions[move] for move in self.solutions),
            moves={directions[move]: text for move, text in self.moves.items()},
        )

    @property
    def reason(self) -> Reason:
        """Why the solutions are right."""
        return reason_for_solutions(self._hint)

    @property
    def why(self) -> str:
        return self.reason.text

    @property
    def theme(self) -> str:
        """A key of `THEMES`."""
        return self.reason.kind if self.reason.kind in THEMES else LOOKAHEAD

    @property
    def question(self) -> str:
        if self.exact:
            return sentence("ask-table", aim=f"{self.scale}.")
        return sentence("ask-win", goal=self.goal) if self.win_in else sentence("ask")

    @property
    def answer(self) -> str:
        """The solutions in words: "left or down"."""
        return " or ".join(names(self.solutions))

    def reason_for(self, move: Direction) -> Reason:
        """Why a legal move is right, or why it is wrong without giving the answer away."""
        return self.reason if move in self.solutions else fault_of(self._hint, move)

    @cached_property
    def _hint(self) -> Hint:
        values = {move: float(move in self.solutions) for move in self.moves}
        order, win_in = tuple(self.moves), self.win_in or None
        return Hint(self.board, _RIGHT_OR_WRONG, order, values, self.goal, win_in=win_in)

    def to_object(self) -> dict[str, Any]:
        """The stored form, from which `why` and `theme` follow."""
        return {
            "board": str(self.board),
            "solutions": names(self.solutions),
            "moves": by_name(self.moves),
            "goal": self.goal,
            "win_in": self.win_in,
            "scale": self.scale,
            "exact": self.exact,
        }

    @classmethod
    def from_object(cls, data: Any) -> "Puzzle":
        """Raises InvalidError unless the moves are the board's, and some of them are right."""
        try:
            solutions = tuple(map(Direction.parse, data["solutions"]))
            moves = {Direction.parse(move): str(text) for move, text in data["moves"].items()}
            puzzle = cls(
                Board.parse(data["board"]),
                solutions,
                {move: moves[move] for move in (*solutions, *moves)},  # Tools may sort JSON's keys.
                int(data.get("goal", WINNING_TILE)),
                int(data.get("win_in", 0)),
                str(data.get("scale", "")),
                bool(data.get("exact")),
                int(data.get("level", 0)),
            )
            if solutions and tuple(sorted(moves)) == puzzle.board.legal_moves() and puzzle.why:
                return puzzle
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError, TwofoldError):
            pass
        raise InvalidError("a puzzle is damaged")
