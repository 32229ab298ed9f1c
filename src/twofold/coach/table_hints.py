"""Hints from the solver's tables: of a small board, or of the table that the player names."""

import logging

from twofold.coach.formation_hints import formation_hint
from twofold.coach.hint import Hint
from twofold.coach.scale import CHANCE, SCORE_TABLE, HintScale
from twofold.rules.board import WINNING_TILE, Board
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError, InvalidError, TwofoldError, quoted
from twofold.rules.size import Size
from twofold.solve import cache, tables
from twofold.solve.estimate import estimate
from twofold.solve.problem import Problem

_log = logging.getLogger("twofold")


class SmallBoardHints:
    """With `solve`, a table that is quick to build is built when it is first needed."""

    def __init__(self, *, solve: bool) -> None:
        self._solve = solve
        self._tried: set[tuple[Size, int | None]] = set()

    def hint(self, board: Board, goal: int) -> Hint | None:
        """None if no table has the board."""
        size = board.size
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


def named_table_hint(board: Board, name: str, goal: int) -> Hint | None:
    """From the built table of this name, in any letter case, or else from its book.

    None if the board is too near the table's limit. An error says why else it cannot answer.
    """
    wanted = name.strip().lower()
    built = {problem.name.lower(): problem for problem in tables.built_problems()}
    if (problem := built.get(wanted)) and (table := tables.open_table(problem)):
        values = table.values(board) if board.can_slide() else {}
        hint = hint_from_table(board, problem, values, goal)
        if not hint.scale.exact:
            _log.warning("twofold: this board is near a limit of %s, which is not used", name)
        return hint if hint.scale.exact else None
    books = cache.book_names()
    for book in books:
        if wanted in (book.lower(), book.lower().removesuffix(cache.BOOK_SUFFIX)):
            return _book_hint(board, book, goal)
    names = ", ".join([*(problem.name for problem in built.values()), *books]) or "none"
    raise InvalidError(
        f"{quoted(name)} is not a built table (built: {names}); `twofold solve` builds one"
    )


def _book_hint(board: Board, name: str, goal: int) -> Hint:
    from twofold.solve.book_file import load_book  # It loads Numba.

    book = load_book(cache.tables_folder() / name)
    if not (values := book.values(board)):
        raise IllegalError(f"{name} has only the boards that best play often meets, and not this")
    contents = book.contents
    if contents.walls:
        scale = HintScale("formation", CHANCE, False, contents.target, contents.name)
    else:
        scale = _whole_game_scale(contents.target)._replace(exact=False)
    return Hint.of(board, scale, values, goal)


def hint_from_table(
    board: Board, problem: Problem, values: dict[Direction, float], goal: int = WINNING_TILE
) -> Hint:
    """A table's values as a hint."""
    if problem.formation:
        return formation_hint(board, problem, values, goal)
    target, scale = problem.target, _whole_game_scale(problem.target)
    if not target:
        return Hint.of(board, scale, values, goal)
    wins = [move for move in values if board.max_tile < board.slide(move).board.max_tile == target]
    return Hint.of(board, scale, values, target, line=tuple(wins[:1]), win_in=1 if wins else None)


def _whole_game_scale(target: int | None) -> HintScale:
    return HintScale("chance-table", CHANCE, True, target) if target else SCORE_TABLE


def _solve_if_quick(size: Size, target: int | None) -> None:
    if tables.is_solved(size, target) or not estimate(Problem(size)).is_quick:
        return
    problem = Problem(size, target)
    _log.warning("twofold: solving %s, once, so that the coach's values are exact", problem.name)
    try:
        tables.solve(problem)
    except TwofoldError as error:
        _log.warning("twofold: %s; the coach will give only the order of the moves", error)
