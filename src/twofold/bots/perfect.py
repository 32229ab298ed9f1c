"""The bot that looks every move up in a solved table."""

from collections.abc import Callable
from typing import TypeVar

from twofold.bots.bot import Bot
from twofold.bots.options import allow_only, whole_number
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.size import Size
from twofold.rules.spawn import opening
from twofold.solve.estimate import MAX_TILE
from twofold.solve.problem import SMALLEST_TARGET, Problem, check_target
from twofold.solve.table import Table
from twofold.solve.table_file import DamagedTableError
from twofold.solve.tables import table_on_demand

Answer = TypeVar("Answer")


class Perfect(Bot):
    """Its values are the points still to come or, with a target, the chance of that tile."""

    def __init__(self, target: int | None = None) -> None:
        self._target = target
        self._tables: dict[Size, Table] = {}

    def values(self, board: Board) -> dict[Direction, float]:
        if not board.can_slide():
            return {}
        return self._ask(board.size, lambda table: table.values(board))

    def prepare(self, size: Size) -> None:
        self.values(opening(0, size))

    def _ask(self, size: Size, question: Callable[[Table], Answer]) -> Answer:
        try:
            return question(self._tables.get(size) or self._open(size))
        except DamagedTableError:
            del self._tables[size]
        return question(self._open(size))

    def _open(self, size: Size) -> Table:
        self._tables[size] = table_on_demand(Problem(size, self._target))
        return self._tables[size]


def make_perfect(options: dict[str, str]) -> Bot:
    allow_only(options, "perfect", "target")
    target = whole_number(options, "target", SMALLEST_TARGET, MAX_TILE)
    check_target(target)
    return Perfect(target)
