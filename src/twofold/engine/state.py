"""What a compiled search is given, and what it gives back."""

from typing import Any, NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from twofold.engine.bitboard import DIRECTIONS, Rules
from twofold.engine.evaluator import Evaluator, Values, can_search
from twofold.engine.forced_win import Proofs, new_proofs
from twofold.engine.tree import MoveValues, Tree, new_tree
from twofold.rules.board import Board

UNLIMITED = 0  # In place of a depth or a number of nodes.
ANY_NODES = 2**62  # A budget that no search uses up.
NO_GOAL = 0


class Tuning(NamedTuple):
    """The search's constants. All but the last are for the selective search."""

    threshold: float = 7e-3  # That of the last round, when there is no limit.
    first_threshold: float = 0.02
    threshold_fall: float = 4.0  # Each round divides the threshold by this.
    sharpness: int = 5  # How many times a move's closeness is squared, to give its weight.
    exploration: float = 0.1  # The share of the plain closeness that is added to that weight.
    cut_off: float = 1e-3  # The search by depth expands no node that is less likely than this.


class Task(NamedTuple):
    """What the search is asked for."""

    goal: int = NO_GOAL  # An exponent.
    depth: int = UNLIMITED
    nodes: int = UNLIMITED  # With a time limit, more than can be searched.
    on_chances: bool = False  # Whether the evaluator's values are chances.


class Bounds(NamedTuple):
    """What a lost game and the goal are worth, on the evaluator's scale."""

    loss: float
    win: float


class Result(NamedTuple):
    best: int  # A direction, or NO_MOVE: the game is over, or a table lacks the board.
    values: MoveValues
    nodes: int  # How many afterstates were valued.
    win_in: int  # The moves in which the goal is certain, or 0.


class Search(NamedTuple):
    """A search's parts, and the memory that it works in. It serves one thread at a time."""

    rules: Rules
    evaluator: Evaluator
    tuning: Tuning | None  # None for an evaluator that only probes.
    task: Task
    tree: Tree
    proofs: Proofs
    probed: Values  # Where the evaluator's `probe` writes.
    stop: NDArray[np.bool_]  # One flag, which a timer's thread sets.


class _TypedSearch(Search):
    """A search that knows its Numba type, which would take 0.35 ms to work out at every call."""

    _numba_type_: object


def new_search(rules: Rules, evaluator: Evaluator, tuning: Tuning, room: int) -> Search:
    """A search whose tree has `room` nodes, a power of two."""
    words = len(rules.encode(Board.empty((rules.rows, rules.columns))))
    search = _TypedSearch(
        rules,
        evaluator,
        tuning if can_search(evaluator) else None,
        Task(),
        new_tree(room, words),
        new_proofs(),
        np.zeros(DIRECTIONS),
        np.zeros(1, np.bool_),
    )
    search._numba_type_ = numba.typeof(search)
    return search


def with_task(search: Search, task: Task, fours: float) -> Search:
    """The same search, with the same memory, for another task and other odds of a 4."""
    assert isinstance(search, _TypedSearch)
    rules: Any = search.rules
    if fours != rules.fours:
        rules = rules._replace(fours=fours)
    changed = search._replace(task=task, rules=rules)
    changed._numba_type_ = search._numba_type_
    return changed
