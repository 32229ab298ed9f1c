"""What the engine is asked with, and what it answers."""

from dataclasses import dataclass
from numbers import Integral, Real
from typing import NamedTuple

from twofold.engine.evaluator import Scale
from twofold.rules.board import MAX_EXPONENT, TILES
from twofold.rules.direction import Direction
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.spawn import Spawn

MAX_DEPTH = 20
MAX_NODES = 10**15
MAX_SECONDS = 86_400
_GOALS = TILES - {0, 2}


@dataclass(frozen=True)
class Limit:
    """How long to search. The first limit that is reached ends the search.

    With none, the engine searches as far as the board seems to need.
    """

    nodes: int | None = None  # Afterstates valued. The board's own four are always allowed.
    seconds: float | None = None
    depth: int | None = None  # Moves looked ahead in every direction; 1 is no search.

    def __post_init__(self) -> None:
        for name, kind, noun, most in (
            ("nodes", Integral, "a whole number", MAX_NODES),
            ("seconds", Real, "a number", MAX_SECONDS),
            ("depth", Integral, "a whole number", MAX_DEPTH),
        ):
            value = getattr(self, name)
            is_number = isinstance(value, kind) and not isinstance(value, bool)
            if value is not None and not (is_number and 0 < value <= most):
                raise InvalidError(
                    f"{name} is {noun} above 0 and at most {most:,}, not {quoted(value)}"
                )


class Danger(NamedTuple):
    """A spawn that could follow the best move, and would leave the player worse off than most."""

    spawn: Spawn
    probability: float
    value: float  # Of the best reply to it.


@dataclass(frozen=True)
class Analysis:
    """The engine's answer for one board."""

    best: Direction | None  # None when the game is over.
    values: dict[Direction, float]  # For each legal move. Higher is better.
    scale: Scale
    line: tuple[Direction, ...] = ()  # The best move and those expected after it.
    spawns: tuple[Spawn, ...] = ()  # The tiles that `line` supposes between its moves.
    dangers: tuple[Danger, ...] = ()  # The worst first.
    nodes: int = 0
    goal: int | None = None  # None if none was given, or the board has it already.
    win_in: int | None = None  # The moves in which `best` makes the goal, whatever spawns.


def goal_exponent(goal: object) -> int:
    if isinstance(goal, bool) or not isinstance(goal, Integral) or int(goal) not in _GOALS:
        raise InvalidError(
            f"{quoted(goal)} is not a goal: use a power of two from 4 to 2^{MAX_EXPONENT}"
        )
    return int(goal).bit_length() - 1
