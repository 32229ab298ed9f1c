"""The engine as Python sees it: it chooses a board's rules and evaluator, and runs the search."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from twofold.engine import packed
from twofold.engine.analysis import MAX_NODES, Analysis, Limit, goal_exponent
from twofold.engine.bitboard import DIRECTIONS, Bitboard
from twofold.engine.by_depth import SURE_DEPTH
from twofold.engine.evaluator import ILLEGAL, Evaluator, Scale, check_compiles
from twofold.engine.grid import GridRules
from twofold.engine.heuristic import tidiness
from twofold.engine.network.evaluators import default_evaluator
from twofold.engine.play import play_moves
from twofold.engine.search import NO_MOVE, search_board
from twofold.engine.state import NO_GOAL, UNLIMITED, Search, Task, Tuning, new_search, with_task
from twofold.engine.variation import expectations
from twofold.rules.board import Board, has_possible_sum
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError, InvalidError, quoted
from twofold.rules.outcome import Outcome
from twofold.rules.rng import checked_seed
from twofold.rules.size import STANDARD, Size
from twofold.rules.spawn import FOURS, OPENING_TILES, checked_fours, fours_text, opening

ROOM = 2**20  # Nodes in the tree.
ROOM_UNDER_A_LIMIT = {packed.PackedRules: 2**23, GridRules: 2**21}  # At most 540 MB, if it fills.
_SEARCH_SHARE = 0.92  # Of a time limit. Backing the values up takes the rest.
# Compiled play comes back to Python after this many, so that Ctrl-C is seen.
_MOVES_AT_A_TIME, NODES_AT_A_TIME = 2**15, 2**20


class Engine:
    """An evaluator and the search. One engine serves one thread at a time.

    The default evaluator is the shipped network for the board's size, or else the heuristic.

    >>> board = Board.parse("0,0,0,0/0,0,0,0/2,2,0,0/1024,1024,4,2")
    >>> analysis = Engine().analyse(board, Limit(nodes=1000), goal=2048)
    >>> analysis.best, analysis.win_in
    (Direction.LEFT, 1)
    """

    def __init__(self, evaluator: Any = None, tuning: Tuning | None = None) -> None:
        if evaluator is not None and not hasattr(type(evaluator), "covers"):
            raise InvalidError(
                f"{quoted(evaluator)} is not an evaluator: give an instance of a NamedTuple that is"
                " under @evaluator"
            )
        self._evaluator: Evaluator | None = evaluator
        self._tuning = tuning or Tuning()
        self._searches: dict[tuple[Size, bool], Search] = {}

    def analyse(
        self,
        board: Board,
        limit: Limit | None = None,
        goal: int | None = None,
        *,
        line: bool = True,
        fours: float = FOURS,
    ) -> Analysis:
        """Search a board. With a `goal`, making that tile counts as the best end of the game.

        `line=False` leaves out the expected moves and the dangers, which saves about 0.1 ms.
        `fours` is the chance that a spawn is a 4.
        """
        limit = limit or Limit()
        search = self.search_for(board, limit, goal, fours=fours)
        goal = int(goal) if goal and search.task.goal != NO_GOAL else None
        scale = search.evaluator.scale
        if not board.can_slide():
            return Analysis(None, {}, scale, goal=goal)
        bitboard = search.rules.encode(board)
        with _time_limit(search, bitboard, limit.seconds):
            result = search_board(search, bitboard)
        if result.best == NO_MOVE:
            raise _no_answer(search, board)
        values = zip(Direction, result.values, strict=True)
        return Analysis(
            Direction(result.best),
            {direction: float(value) for direction, value in values if value != ILLEGAL},
            scale,
            *(expectations(search, bitboard, result) if line else ((), (), ())),
            nodes=result.nodes,
            goal=goal,
            win_in=result.win_in or None,
        )

    def play(
        self,
        start: Board,
        seed: int,
        limit: Limit | None = None,
        goal: int | None = None,
        *,
        max_moves: int | None = None,
        target: int | None = None,
        values: bytearray | None = None,
        fours: float = FOURS,
    ) -> Outcome:
        """Play `Game(seed, start=start, fours=fours)` by `analyse`'s moves, in compiled code.

        Play stops at the game's end, after `max_moves`, or once there is a `target` tile.
        `values` gets each move's four values appended, as `float32`, with -inf where illegal.
        """
        limit, seed = limit or Limit(), checked_seed(seed)
        board, played, kept = start, bytearray(), bytearray()
        most = sys.maxsize if max_moves is None else max_moves
        while len(played) < most and board.can_slide() and board.max_tile < (target or np.inf):
            search = self.search_for(board, limit, goal, fours=fours)
            bitboard = search.rules.encode(board)
            room = np.empty(1 if limit.seconds else min(most - len(played), _MOVES_AT_A_TIME), "B")
            rows = None if values is None else np.empty((len(room), DIRECTIONS), np.float32)
            # Play comes back here at the goal too, since the search then goes on without one.
            ends = search.task.goal, goal_exponent(target) if target else NO_GOAL
            with _time_limit(search, bitboard, limit.seconds):
                bitboard, moves = play_moves(
                    search,
                    bitboard,
                    seed,
                    OPENING_TILES + len(played),
                    min(filter(None, ends), default=NO_GOAL),
                    NODES_AT_A_TIME,
                    room,
                    search.tree.boards[:0],
                    rows,
                )
            if not moves:
                raise _no_answer(search, board)
            board = search.rules.decode(bitboard)
            played += room[:moves].data
            if rows is not None:
                kept += rows[:moves].tobytes()
        if values is not None:
            values += kept
        return Outcome(board, _score(start, board, len(played)), bytes(played))

    def search_for(
        self, board: Board, limit: Limit, goal: int | None = None, *, fours: float = FOURS
    ) -> Search:
        """The state that compiled code needs to search this board, and those that follow it."""
        if not isinstance(board, Board):
            raise InvalidError(
                f"{quoted(board)} is not a Board: use Board.parse or Board.from_rows"
            )
        if not isinstance(limit, Limit):
            raise InvalidError(f"{quoted(limit)} is not a Limit, such as Limit(nodes=1000)")
        if self._evaluator is not None and not self._evaluator.covers(board):
            raise IllegalError(f"{type(self._evaluator).__name__} cannot value the board {board}")
        key = board.size, has_possible_sum(board)
        search = self._searches.get(key) or self._new_search(*key, ROOM)
        fours, solved_for = checked_fours(fours), search.evaluator.solved_for
        if solved_for is not None and solved_for != fours:
            raise IllegalError(
                f"{type(search.evaluator).__name__} was solved for fours={fours_text(solved_for)},"
                f" not {fours_text(fours)}"
            )
        is_open_ended = limit.seconds or (limit.depth or 0) > SURE_DEPTH
        nodes = int(limit.nodes or (MAX_NODES if is_open_ended else UNLIMITED))
        room = ROOM_UNDER_A_LIMIT[type(search.rules)]
        if nodes > ROOM and len(search.tree.nodes) < room:
            search = self._new_search(*key, room)
        exponent = NO_GOAL if goal is None else goal_exponent(goal)
        task = Task(
            NO_GOAL if board.max_tile >> exponent else exponent,
            int(limit.depth or UNLIMITED),
            nodes,
            Scale(search.evaluator.scale).is_chance,
        )
        return with_task(search, task, fours)

    def _new_search(self, size: Size, is_possible: bool, room: int) -> Search:
        """A board is possible if its tiles are no larger than play can make on that size."""
        rules = packed.rules_for(size, is_possible and size == STANDARD)
        evaluator: Any = self._evaluator
        if evaluator is None:
            evaluator = (is_possible and default_evaluator(size)) or tidiness()
        elif not type(evaluator).__module__.startswith("twofold."):
            check_compiles(evaluator, rules, rules.encode(opening(0, size)))
        search = new_search(rules, evaluator, self._tuning, room)
        self._searches[size, is_possible] = search
        return search


@contextmanager
def _time_limit(search: Search, board: Bitboard, seconds: float | None) -> Iterator[None]:
    """Have a timer stop the search. Compiling, which happens once, is not on the clock."""
    if seconds is None:
        yield
        return
    search_board(with_task(search, Task(depth=1), search.rules.fours), board)
    timer = threading.Timer(_SEARCH_SHARE * seconds, search.stop.fill, [True])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
        search.stop[0] = False


def _no_answer(search: Search, board: Board) -> IllegalError:
    return IllegalError(f"{type(search.evaluator).__name__} has no value for the board {board}")


def _score(start: Board, end: Board, moves: int) -> int:
    """The tiles tell the score, once the 4s that were spawned, not merged, are taken off."""
    fours = (sum(end.cells) - sum(start.cells)) // 2 - moves
    return _points_from_twos(end) - _points_from_twos(start) - 4 * fours


def _points_from_twos(board: Board) -> int:
    return sum(tile * (tile.bit_length() - 2) for tile in board.cells)
