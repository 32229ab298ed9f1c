"""The search: round after round, it expands the leaves of most priority and backs up the values."""

from typing import Any

from numba.extending import overload

from twofold.engine.bitboard import DIRECTIONS, Bitboard, same
from twofold.engine.evaluator import ILLEGAL, Values, can_search
from twofold.engine.expansion import (
    back_up,
    can_expand,
    expand,
    spawn_chance,
    start_tree,
    value_without_storing,
    win_value,
)
from twofold.engine.forced_win import moves_to_win
from twofold.engine.jit import INLINE_OPTIONS, inline, kernel_with
from twofold.engine.priority import is_selective, pass_priority, prioritise_root, risk_weight
from twofold.engine.state import (
    EVALUATED,
    LOSS,
    NO_GOAL,
    NODE_LIMIT,
    STOP,
    UNLIMITED,
    WIN,
    WIN_IN,
    Search,
)
from twofold.engine.tree import LEAF, MAX_PLIES, NODES, NONE, ROOT

GAME_OVER = -1  # In place of a direction.
NO_ANSWER = -2  # The same, from an evaluator that only probes, and does not have the board.
_LEAST_THRESHOLD = 1e-20
SURE_DEPTH = 4  # A tree of every line to this depth always fits.
_MAX_ROUNDS = 200
_NO_NODE_LIMIT = 2**62


@kernel_with(_nrt=False)
def search_board(search: Search, board: Bitboard) -> int:
    """Write each direction's value to `search.values`, and give the best direction."""
    rules, evaluator, values = search.rules, search.evaluator, search.values
    search.tree.counts[NODES] = 0
    evaluator.begin(rules, board)
    search.bounds[LOSS], search.bounds[WIN] = evaluator.bounds(rules, board)
    if not probe(search, board, values) and not _search_if_able(search, board):
        return NO_ANSWER
    search.status[WIN_IN] = prefer_forced_win(search, board, values)
    return best_direction(values)


@inline
def best_direction(values: Values) -> int:
    """The first of the highest, or GAME_OVER."""
    best, highest = GAME_OVER, ILLEGAL
    for direction in range(DIRECTIONS):
        if values[direction] > highest:
            best, highest = direction, values[direction]
    return best


@inline
def probe(search: Search, board: Bitboard, values: Values) -> bool:
    """Ask the evaluator for values that need no search. It may leave out any direction."""
    for direction in range(DIRECTIONS):
        values[direction] = ILLEGAL
    if not search.evaluator.probe(search.rules, board, values):
        return False
    for direction, after in enumerate(search.rules.afterstates(board)):
        if same(after, board):
            values[direction] = ILLEGAL
    return True


@kernel_with(_nrt=False)
def _prove_win(rules: Any, prover: Any, board: Bitboard, goal: int) -> int:
    """A kernel of its own, so that it is compiled once for all evaluators."""
    return moves_to_win(rules, prover, board, goal)


@inline
def prefer_forced_win(search: Search, board: Bitboard, values: Values) -> int:
    """Lift the moves that force the goal soonest above the rest. Gives their length, or 0."""
    if search.task.goal == NO_GOAL:
        return 0
    moves = _prove_win(search.rules, search.prover, board, search.task.goal)
    for direction in range(DIRECTIONS if moves else 0):
        if search.prover.wins[direction]:
            values[direction] = win_value(search, moves - 1)
        else:
            values[direction] = min(values[direction], win_value(search, moves))
    return moves


@inline
def read_values(search: Search, row: int, values: Values) -> None:
    for direction in range(DIRECTIONS):
        number = search.tree.replies[row, direction]
        values[direction] = ILLEGAL if number == NONE else search.tree.nodes[number]["value"]


def _search_if_able(search: Search, board: Bitboard) -> bool:
    """`_search`, which is not even compiled for an evaluator that only probes."""
    raise NotImplementedError("only compiled code calls this")


@overload(_search_if_able, strict=False, jit_options=INLINE_OPTIONS)  # type: ignore[untyped-decorator]
def _choose_search(search: Any, board: Any) -> Any:
    evaluator = search[search.fields.index("evaluator")].instance_class
    return _search if can_search(evaluator) else lambda search, board: False


def _search(search: Search, board: Bitboard) -> bool:
    task, status = search.task, search.status
    status[NODE_LIMIT] = status[EVALUATED] + (task.nodes or _NO_NODE_LIMIT)
    start_tree(search, board)
    read_values(search, ROOT, search.values)
    for round_number in range(0 if task.depth == 1 else _MAX_ROUNDS):
        threshold, plies, is_last = _plan_round(search, board, round_number)
        is_whole = _grow(search, threshold, plies)
        # A round to a depth is believed only if every move got that depth.
        if is_whole or is_selective(search):
            back_up(search)
            read_values(search, ROOT, search.values)
        if is_last or not is_whole:
            break
    return True


@inline
def _plan_round(search: Search, board: Bitboard, number: int) -> tuple[float, int, bool]:
    """A round's threshold and depth, and whether it is the last if no limit ends the search."""
    task, tuning, rules = search.task, search.tuning, search.rules
    if is_selective(search):
        last = tuning.threshold if task.nodes == UNLIMITED else _LEAST_THRESHOLD
        threshold = max(tuning.first_threshold / tuning.threshold_fall**number, last)
        return threshold, MAX_PLIES, threshold == last
    if task.nodes == UNLIMITED:
        depth = last_depth = task.depth or _depth_by_crowding(rules.cells, rules.count_empty(board))
    else:
        depth, last_depth = 2 + number, task.depth or MAX_PLIES
    # Past a depth of 5 nearly every line would be cut off, unless the cut-off fell too.
    cut_off = tuning.cut_off / 3.0 ** max(depth - 5, 0)
    return 0.0 if task.on_chances and depth <= SURE_DEPTH else cut_off, depth, depth == last_depth


@inline
def _depth_by_crowding(cells: int, empty: int) -> int:
    """A crowded board has few spawns to try and much to lose, so it is searched deeper.

    One slide can clear much of a large board, so its crowding promises no small search.
    """
    if cells == 16:  # The standard board is packed, which pays for a little more depth.
        return 3 if empty >= 7 else 4 if empty >= 4 else 5
    wanted = 2 if empty >= 10 else 3 if empty >= 6 else 4 if empty >= 2 else 5
    return min(wanted, 5 if cells < 16 else 4 if cells <= 25 else 3)


@inline
def _grow(search: Search, threshold: float, plies: int) -> bool:
    """Hand the priority down, ply by ply, and expand the leaves that earn it.

    Gives False if a limit kept it from one of them.
    """
    tree = search.tree
    prioritise_root(search)
    for ply in range(plies - 1):
        number = tree.first_in_ply[ply]
        while number != NONE:
            node = tree.nodes[number]
            priority, node["priority"] = node["priority"], 0
            if priority >= threshold and priority * risk_weight(search, node["value"]) >= threshold:
                if search.status[STOP] or (node["first_reply"] == LEAF and not can_expand(search)):
                    return False
                if node["first_reply"] == LEAF:
                    _open(search, number, ply == plies - 2, priority, threshold)
                if node["first_reply"] > LEAF:
                    pass_priority(search, node["first_reply"], node["spawn_cells"], priority)
            number = node["next_in_ply"]
    return True


@inline
def _open(search: Search, number: int, is_last: bool, priority: float, threshold: float) -> None:
    """Children that will stay leaves are not worth storing, unless evaluating them is dear."""
    empty = search.rules.count_empty(search.rules.load(search.tree.boards, number))
    if not search.task.on_chances and (is_last or priority * spawn_chance(1) / empty < threshold):
        value_without_storing(search, number)
    else:
        expand(search, number)
