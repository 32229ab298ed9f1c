"""Exact hints, from the solver's tables."""

import logging

from twofold.coach.chances import LEVELS
from twofold.coach.hint import Hint
from twofold.coach.scale import CHANCE, SCORE_TABLE, Scale
from twofold.rules.board import WINNING_TILE, Board
from twofold.rules.errors import TwofoldError
from twofold.rules.size import STANDARD, Size
from twofold.solve import tables
from twofold.solve.estimate import estimate
from twofold.solve.problem import Problem

# Under this chance, leaving the formation may well be better than anything in its table.
LEAST_FORMATION_CHANCE = 0.2


class TableHints:
    """With `solve`, a table that is quick to build is built when it is first needed."""

    def __init__(self, *, solve: bool) -> None:
        self._solve = solve
        self._tried: set[tuple[Size, int | None]] = set()

    def hint(self, board: Board, goal: int) -> Hint | None:
        """None if no table has the board."""
        size = board.size
        if size == STANDARD:
            return None if goal in LEVELS else _formation_hint(board, goal)
        # The usual goal is out of reach on a solved size, so there the game is for points.
        target = goal if goal < WINNING_TILE and goal <= 2 << size.cells else None
        if self._solve and (size, target) not in self._tried:
            self._tried.add((size, target))
            _solve_if_quick(size, target)
        scale = Scale("chance-table", CHANCE, True, goal) if target else SCORE_TABLE
        if not board.can_slide():
            return Hint.of(board, scale, {}, goal) if tables.is_solved(size, target) else None
        values = tables.exact_values(board, target)
        if values is None:
            return None
        wins = [move for move in values if target and board.slide(move).board.max_tile == goal]
        return Hint.of(board, scale, values, goal, line=tuple(wins[:1]), win_in=1 if wins else None)


def _formation_hint(board: Board, goal: int) -> Hint | None:
    """From a formation table that the player has built. A move that breaks the formation has 0."""
    answer = tables.look_up(board) if board.can_slide() else None
    if answer is None or max(answer.values.values()) < LEAST_FORMATION_CHANCE:
        return None
    values = dict.fromkeys(board.legal_moves(), 0.0) | answer.values
    return Hint.of(
        board, Scale("formation", CHANCE, True, answer.target, answer.name), values, goal
    )


def _solve_if_quick(size: Size, target: int | None) -> None:
    if tables.is_solved(size, target) or not estimate(Problem(size)).is_quick:
        return
    log, problem = logging.getLogger("twofold"), Problem(size, target)
    log.warning("twofold: solving %s, once, so that the coach's values are exact", problem.name)
    try:
        tables.solve(problem)
    except TwofoldError as error:
        log.warning("twofold: %s; the coach will give only the order of the moves", error)
