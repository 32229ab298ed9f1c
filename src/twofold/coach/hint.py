"""A hint: a number for each legal direction, and what that number means."""

from dataclasses import dataclass
from typing import Any

from twofold.rules.board import Board
from twofold.rules.direction import Direction

NETWORK_MOVES = 300
PLAYOUT_MOVES = 30


@dataclass(frozen=True)
class Scale:
    """What values measure: a chance from 0 to 1, or else points."""

    name: str
    exact: bool
    is_chance: bool
    meaning: str
    brief: str

    @property
    def label(self) -> str:
        return f"{self.meaning} ({self.standing})"

    @property
    def standing(self) -> str:
        return "exact" if self.exact else "estimate"

    def show(self, value: float) -> str:
        """With no more digits than it can bear, and an estimate never as a certainty."""
        if not self.is_chance:
            return f"{value:,.1f}"
        if self.name == PLAYOUTS.name:
            return ">99%" if value > 0.99 else f"{value:.0%}"
        return f"{min(value, 0.9999):.2%}" if value > 0.99 else f"{value:.1%}"

    def to_object(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "exact": self.exact,
            "unit": "chance" if self.is_chance else "points",
            "label": self.label,
        }


TABLE = Scale("table", True, False, "Points still to come with perfect play", "Points to come")
NETWORK = Scale(
    "network",
    False,
    True,
    f"Chance of surviving the next {NETWORK_MOVES} moves with good play",
    f"Survives {NETWORK_MOVES} moves",
)
PLAYOUTS = Scale(
    "playouts",
    False,
    True,
    f"Chance of surviving the next {PLAYOUT_MOVES} moves with simple, tidy play",
    f"Survives {PLAYOUT_MOVES} moves",
)


@dataclass(frozen=True, slots=True)
class Hint:
    """When the game is over, `values` is empty and `best` is None."""

    board: Board
    scale: Scale
    values: dict[Direction, float]
    best: Direction | None
    depth: int = 0  # How many moves ahead the network's search looked.

    @classmethod
    def of(
        cls, board: Board, scale: Scale, values: dict[Direction, float], depth: int = 0
    ) -> "Hint":
        """Of moves with one value, the first is the best."""
        best = max(values, key=values.__getitem__, default=None)
        return cls(board, scale, dict(sorted(values.items())), best, depth)

    @property
    def value(self) -> float:
        """What the board is worth: the best move's value."""
        return 0.0 if self.best is None else self.values[self.best]

    @property
    def shown(self) -> dict[Direction, str]:
        return {direction: self.scale.show(value) for direction, value in self.values.items()}

    @property
    def listing(self) -> str:
        """The values on one line."""
        return ", ".join(f"{direction} {text}" for direction, text in self.shown.items())

    def to_object(self) -> dict[str, Any]:
        return {
            "board": str(self.board),
            "best": None if self.best is None else str(self.best),
            "values": {str(direction): value for direction, value in self.values.items()},
            "shown": {str(direction): text for direction, text in self.shown.items()},
            "scale": self.scale.to_object(),
        }
