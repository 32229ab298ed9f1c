"""All that one compiled search needs, in one argument: its parts, its limits and its memory."""

from typing import NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from twofold.engine.bitboard import DIRECTIONS, Rules
from twofold.engine.evaluator import Evaluator, Values
from twofold.engine.forced_win import Prover, new_prover
from twofold.engine.tree import Tree, new_tree
from twofold.rules.board import Board

UNLIMITED = 0  # In place of a depth or a number of nodes.
NO_GOAL = 0
# The places in `Search.status`. Python sets STOP, from another thread, when the time is up.
EVALUATED, NODE_LIMIT, STOP, WIN_IN = range(4)
LOSS, WIN = range(2)  # The places in `Search.bounds`.


class Tuning(NamedTuple):
    """The search's constants. docs/reference/engine.md says how each is used."""

    threshold: float = 7e-3  # The last threshold, when there is no limit.
    first_threshold: float = 0.02
    threshold_fall: float = 4.0
    sharpness: int = 5
    exploration: float = 0.1
    cut_off: float = 1e-3


class Task(NamedTuple):
    """What the search is asked for."""

    goal: int = NO_GOAL  # An exponent.
    depth: int = UNLIMITED
    nodes: int = UNLIMITED  # With a time limit, more than can be searched.
    on_chances: bool = False  # Whether the evaluator's values are chances.


class Search(NamedTuple):
    rules: Rules
    evaluator: Evaluator
    tuning: Tuning
    task: Task
    tree: Tree
    prover: Prover
    values: Values  # The answer.
    bounds: NDArray[np.float64]
    status: NDArray[np.int64]


class _TypedSearch(Search):
    """A search that knows its Numba type, which would take 0.35 ms to work out at every call."""

    _numba_type_: object


def new_search(rules: Rules, evaluator: Evaluator, tuning: Tuning, task: Task, room: int) -> Search:
    """A search whose tree has `room` nodes, a power of two. It serves one thread at a time."""
    words = len(rules.encode(Board.empty((rules.rows, rules.columns))))
    search = _TypedSearch(
        rules,
        evaluator,
        tuning,
        task,
        new_tree(room, words),
        new_prover(words),
        np.zeros(DIRECTIONS),
        np.zeros(2),
        np.zeros(4, np.int64),
    )
    search._numba_type_ = numba.typeof(search)
    return search


def with_task(search: Search, task: Task) -> Search:
    """The same search, with the same memory, for another task."""
    assert isinstance(search, _TypedSearch)
    changed = search._replace(task=task)
    changed._numba_type_ = search._numba_type_
    return changed
