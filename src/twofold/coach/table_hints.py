"""Exact hints, from the solver's tables."""

import logging
from contextlib import suppress

from twofold.coach.chances import LEVELS
from twofold.coach.hint import Hint
from twofold.coach.layout import Layout
from twofold.coach.scale import CHANCE, SCORE_TABLE, HintScale
from twofold.rules.board import WINNING_TILE, Board
from twofold.rules.direction import Direction
from twofold.rules.errors import InvalidError, TwofoldError, quoted
from twofold.rules.size import STANDARD, Size
from twofold.solve import champion, tables
from twofold.solve.cache import tables_folder
from twofold.solve.estimate import estimate
from twofold.solve.problem import Problem

# Under this chance, leaving the formation may well be better than anything in its table.
LEAST_FORMATION_CHANCE = 0.2


class TableHints:
    """With `solve`, a table that is quick to build is built when it is first needed."""

    def __init__(self, *, solve: bool) -> None:
        self._solve = solve
        self._tried: set[tuple[Size, int | None]] = set()
        self._formations: list[Problem] = []
        self._listed_at: int | None = None  # The folder's time when those were listed.

    def hint(self, board: Board, goal: int) -> Hint | None:
        """None if no table has the board."""
        size = board.size
        if size == STANDARD:
            return self._formation_hint(board, goal)
        # The usual goal is out of reach on a solved size, so there the game is for points.
        target = goal if goal < WINNING_TILE and goal <= 2 << size.cells else None
        if self._solve and (size, target) not in self._tried:
            self._tried.add((size, target))
            _solve_if_quick(size, target)
        if board.can_slide():
            values = tables.exact_values(board, target)
        else:
            values = {} if tables.is_solved(size, target) else None
        if values is None:
            return None
        return hint_from_table(board, Problem(size, target), values, goal)

    def _formation_hint(self, board: Board, goal: int) -> Hint | None:
        """From the built table with the largest target, and then with the best chance."""
        hints = []
        for problem in [*self._built_formations(), *_champions_for(board, goal)]:
            with suppress(TwofoldError):
                if _has_walls(board, problem) and (table := tables.open_table(problem)):
                    hints.append(hint_from_table(board, problem, table.values(board), goal))
        hopeful = (hint for hint in hints if hint.value >= LEAST_FORMATION_CHANCE)
        return max(hopeful, key=lambda hint: (hint.scale.goal, hint.value), default=None)

    def _built_formations(self) -> list[Problem]:
        try:
            changed = tables_folder().stat().st_mtime_ns
        except OSError:
            return []
        if changed != self._listed_at:
            self._formations = [each for each in tables.built_problems() if each.formation]
            self._listed_at = changed
        return self._formations


def _champions_for(board: Board, goal: int) -> list[Problem]:
    """Past the last level, the champion's tables whose target would merge on into the goal."""
    if goal <= max(LEVELS):
        return []
    ranked = sorted(board.cells, reverse=True)
    return [
        problem
        for problem in champion.CHAIN
        if sum(ranked[: len(problem.walls)]) + problem.chain[-1].top_tile == goal
    ]


def _has_walls(board: Board, problem: Problem) -> bool:
    """Whether the board has enough large tiles for a formation, and no two of them can merge."""
    assert problem.formation is not None
    count, target = max(problem.formation.arrangements).bit_count(), problem.top_tile
    ranked = sorted(board.cells, reverse=True)
    is_split = ranked[count - 1] >= target >= ranked[count]
    return is_split and max(Layout.of(board).pairs, default=0) < target


def named_table_hint(board: Board, name: str, goal: int) -> Hint:
    """From the built table of this name, in any letter case. An error says why it cannot."""
    built = {problem.name.lower(): problem for problem in tables.built_problems()}
    problem = built.get(name.strip().lower())
    if not (problem and (table := tables.open_table(problem))):
        names = ", ".join(problem.name for problem in built.values()) or "none"
        raise InvalidError(
            f"{quoted(name)} is not a built table (built: {names}); `twofold solve` builds one"
        )
    return hint_from_table(board, problem, table.values(board) if board.can_slide() else {}, goal)


def hint_from_table(
    board: Board, problem: Problem, values: dict[Direction, float], goal: int = WINNING_TILE
) -> Hint:
    """A table's values as a hint. A move that breaks a formation has 0."""
    target = problem.chain[-1].target
    if problem.formation:
        values = dict.fromkeys(board.legal_moves(), 0.0) | values
        return Hint.of(
            board, HintScale("formation", CHANCE, True, target, problem.name), values, goal
        )
    if not target:
        return Hint.of(board, SCORE_TABLE, values, goal)
    wins = [move for move in values if board.max_tile < board.slide(move).board.max_tile == target]
    scale = HintScale("chance-table", CHANCE, True, target)
    return Hint.of(board, scale, values, target, line=tuple(wins[:1]), win_in=1 if wins else None)


def _solve_if_quick(size: Size, target: int | None) -> None:
    if tables.is_solved(size, target) or not estimate(Problem(size)).is_quick:
        return
    log, problem = logging.getLogger("twofold"), Problem(size, target)
    log.warning("twofold: solving %s, once, so that the coach's values are exact", problem.name)
    try:
        tables.solve(problem)
    except TwofoldError as error:
        log.warning("twofold: %s; the coach will give only the order of the moves", error)
