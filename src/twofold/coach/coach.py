"""The coach, who picks the best source of values that there is for a board."""

import logging
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from twofold.coach.hint import NETWORK, PLAYOUTS, TABLE, Hint, Scale
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import TwofoldError
from twofold.rules.size import STANDARD, Size
from twofold.solve import tables
from twofold.solve.needs import needs_of
from twofold.solve.problem import Problem

if TYPE_CHECKING:
    from twofold.coach.playouts import Playouts
    from twofold.engine.network.searcher import Searcher

Values = dict[Direction, float]

DEPTH = 3  # For every move: a bot may ignore a poor one, but the coach has to say how poor it is.


class Coach:
    """A hint depends on the board alone. One coach serves one thread at a time.

    The first hint for a size up to 3x3 solves that size and keeps the table, unless `solve` is
    false.
    """

    def __init__(self, *, solve: bool = True) -> None:
        self._solve = solve
        self._tried: set[Size] = set()

    def hint(self, board: Board, scale: Scale | None = None) -> Hint:
        """`scale`, from a hint earlier in the same game, keeps the values comparable."""
        sources: dict[Scale, Callable[[Board], Values | None]] = {
            NETWORK: self._from_network,
            TABLE: self._from_table,
            PLAYOUTS: self._from_playouts,
        }
        for each in [scale] if scale else sources:
            if (values := sources[each](board)) is not None:
                best = max(values, key=values.__getitem__, default=None)
                return Hint(board, each, dict(sorted(values.items())), best)
        raise TwofoldError(f"the table for {board.size} has gone, or cannot value {board}")

    def _from_network(self, board: Board) -> Values | None:
        if board.size != STANDARD:
            return None
        from twofold.engine.packed import fits

        if not fits(board):
            return None
        return self._searcher.values(board) if board.can_slide() else {}

    def _from_table(self, board: Board) -> Values | None:
        if self._solve and board.size not in self._tried:
            self._tried.add(board.size)
            _solve_if_quick(board.size)
        if not board.can_slide():
            return {} if tables.is_solved(board.size) else None
        return tables.exact_values(board)

    def _from_playouts(self, board: Board) -> Values:
        return self._playouts.values(board) if board.can_slide() else {}

    @cached_property
    def _searcher(self) -> "Searcher":
        from twofold.engine.network.search import Effort
        from twofold.engine.network.searcher import Searcher
        from twofold.engine.network.weights_file import shipped_network

        return Searcher(shipped_network(), Effort(depth=DEPTH))

    @cached_property
    def _playouts(self) -> "Playouts":
        from twofold.coach.playouts import Playouts

        return Playouts()


def _solve_if_quick(size: Size) -> None:
    problem = Problem(size)
    if tables.is_solved(size) or not needs_of(problem).is_quick:
        return
    log = logging.getLogger("twofold")
    log.warning("twofold: solving %s, once, so that the coach's values are exact", size)
    try:
        tables.solve(problem)
    except TwofoldError as error:
        log.warning("twofold: %s; the coach will estimate", error)
