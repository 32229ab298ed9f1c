"""The coach, who picks the best source of values that there is for a board."""

import logging
from functools import cached_property
from typing import TYPE_CHECKING

from twofold.coach.hint import NETWORK, PLAYOUTS, TABLE, Hint, Scale
from twofold.rules.board import Board
from twofold.rules.errors import TwofoldError
from twofold.rules.size import STANDARD, Size
from twofold.solve import tables
from twofold.solve.needs import needs_of
from twofold.solve.problem import Problem

if TYPE_CHECKING:
    from twofold.coach.playouts import Playouts
    from twofold.coach.survival import Survival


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
        hint = None
        if scale in (None, NETWORK):
            hint = self._from_network(board)
        if hint is None and scale in (None, TABLE):
            hint = self._from_table(board)
        if hint is None and scale in (None, PLAYOUTS):
            hint = Hint.of(
                board, PLAYOUTS, self._playouts.values(board) if board.can_slide() else {}
            )
        if hint is None:
            raise TwofoldError(f"the table for {board.size} has gone, or cannot value {board}")
        return hint

    def foreseen(self, earlier: Hint, board: Board) -> float:
        """What the network's search for a hint took the next board of the game to be worth."""
        return self._survival.foreseen(earlier, board)

    def _from_network(self, board: Board) -> Hint | None:
        if board.size != STANDARD:
            return None
        return self._survival.hint(board) if board.can_slide() else Hint.of(board, NETWORK, {})

    def _from_table(self, board: Board) -> Hint | None:
        if self._solve and board.size not in self._tried:
            self._tried.add(board.size)
            _solve_if_quick(board.size)
        if not board.can_slide():
            return Hint.of(board, TABLE, {}) if tables.is_solved(board.size) else None
        values = tables.exact_values(board)
        return None if values is None else Hint.of(board, TABLE, values)

    @cached_property
    def _survival(self) -> "Survival":
        from twofold.coach.survival import Survival

        return Survival()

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
