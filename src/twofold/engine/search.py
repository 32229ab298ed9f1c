"""The search of one board. Start reading here: docs/engine.md describes the same steps."""

from twofold.engine.bitboard import DIRECTIONS, Bitboard, same
from twofold.engine.by_depth import search_by_depth
from twofold.engine.evaluator import ILLEGAL
from twofold.engine.expansion import start_tree, win_value
from twofold.engine.forced_win import soonest_win
from twofold.engine.jit import inline, lean_kernel, with_item
from twofold.engine.selective import search_selectively
from twofold.engine.state import ANY_NODES, NO_GOAL, UNLIMITED, Bounds, Result, Search, Tuning
from twofold.engine.tree import NO_VALUES, ROOT, MoveValues, move_values

NO_MOVE = -1  # In place of a direction.


@lean_kernel
def search_board(search: Search, board: Bitboard) -> Result:
    # Step 1. Tell the evaluator the board, and ask what a loss and a win are worth.
    search.evaluator.begin(search.rules, board)
    bounds = bounds_for(search, board)

    # Step 2. Probe: a table may know the values already.
    values, nodes = probe(search, board), 0

    # Step 3. If not, grow a tree, and read the values at its root.
    if best_direction(values) == NO_MOVE:
        values, nodes = _expectimax(search, search.tuning, bounds, board)

    # Step 4. A move that is certain to make the goal comes before any estimate.
    values, win_in = prefer_forced_win(search, bounds, board, values)

    return Result(best_direction(values), values, nodes, win_in)


@inline
def bounds_for(search: Search, board: Bitboard) -> Bounds:
    loss, win = search.evaluator.bounds(search.rules, board)
    return Bounds(float(loss), float(win))


@inline
def probe(search: Search, board: Bitboard) -> MoveValues:
    """The values that the evaluator knows with no search, or NO_VALUES."""
    values, probed = NO_VALUES, search.probed
    for direction in range(DIRECTIONS):
        probed[direction] = ILLEGAL
    if search.evaluator.probe(search.rules, board, probed):
        for direction, after in enumerate(search.rules.afterstates(board)):
            if not same(after, board):
                values = with_item(values, direction, probed[direction])
    return values


@inline
def _expectimax(
    search: Search, tuning: Tuning | None, bounds: Bounds, board: Bitboard
) -> tuple[MoveValues, int]:
    """Each move's value, and the number of nodes that were valued."""
    if tuning is None:  # The evaluator only probes, and Numba compiles none of what follows.
        return NO_VALUES, 0
    task = search.task
    root_nodes = start_tree(search, bounds, board)
    budget = (task.nodes or ANY_NODES) - root_nodes
    if task.depth == 1:
        values, nodes = move_values(search.tree, ROOT), 0
    elif task.on_chances and task.depth == UNLIMITED:
        values, nodes = search_selectively(search, tuning, bounds, budget)
    else:
        values, nodes = search_by_depth(search, tuning, bounds, board, budget)
    return values, root_nodes + nodes


@inline
def prefer_forced_win(
    search: Search, bounds: Bounds, board: Bitboard, values: MoveValues
) -> tuple[MoveValues, int]:
    """The values, with the soonest certain wins on top; and the moves that those take, or 0."""
    if search.task.goal == NO_GOAL or best_direction(values) == NO_MOVE:
        return values, 0
    moves, winning = soonest_win(search.rules, search.proofs, board, search.task.goal)
    if moves:
        soonest, later = win_value(bounds, moves - 1), win_value(bounds, moves)
        for direction in range(DIRECTIONS):
            value = soonest if winning[direction] else min(values[direction], later)
            values = with_item(values, direction, value)
    return values, moves


@inline
def best_direction(values: MoveValues) -> int:
    """The first direction that has the highest value, or NO_MOVE if none has a value."""
    best, highest = NO_MOVE, ILLEGAL
    for direction in range(DIRECTIONS):
        if values[direction] > highest:
            best, highest = direction, values[direction]
    return best
