"""Playing from the table where it knows the way, and with the network's search elsewhere."""

from twofold.engine.jit import inline, kernel_with
from twofold.engine.network import search
from twofold.engine.network.search import NODES_A_STRETCH, Effort
from twofold.engine.network.shape import Shape
from twofold.engine.network.tree import EVALUATED, Tree
from twofold.engine.packed import Packed, afterstates, spawn
from twofold.engine.playing import GAME_OVER, Directions, Values, best_direction
from twofold.engine.rng import draw
from twofold.solve.endgame.lookup import NOT_AN_ENDGAME, Endgames, endgame_of, look_up_moves
from twofold.solve.endgame.nibbles import ANCHOR, marks_of

# Under this the best line is likely to leave the table, and the search judges such lines better.
LEAST_TRUSTED_CHANCE = 0.4


@inline
def _table_decides(endgames: Endgames, board: Packed, values: Values) -> bool:
    """The search takes over once the second 256 is made: it alone sees the walls' order."""
    endgame = endgame_of(board)
    halves_of_the_twin = marks_of(endgame, ANCHOR - 1)
    if endgame == NOT_AN_ENDGAME or halves_of_the_twin & halves_of_the_twin - 1:
        return False
    return look_up_moves(endgames, endgame, values) >= LEAST_TRUSTED_CHANCE


@kernel_with(_nrt=False)
def rate_moves(
    endgames: Endgames, shape: Shape, tree: Tree, effort: Effort, board: Packed, values: Values
) -> None:
    if not _table_decides(endgames, board, values):
        search.rate_moves(shape, tree, effort, board, values)


@kernel_with(_nrt=False)
def play_on(
    endgames: Endgames,
    shape: Shape,
    tree: Tree,
    effort: Effort,
    board: Packed,
    values: Values,
    seed: int,
    counter: int,
    directions: Directions,
) -> tuple[Packed, int]:
    """A stretch of a seeded game, as `twofold.engine.playing` asks for one."""
    moves, enough = 0, tree.counts[EVALUATED] + NODES_A_STRETCH
    while moves < len(directions) and tree.counts[EVALUATED] < enough:
        rate_moves(endgames, shape, tree, effort, board, values)
        direction = best_direction(values)
        if direction == GAME_OVER:
            break
        board = spawn(afterstates(tree.slides, board)[direction], draw(seed, counter + moves))
        directions[moves] = direction
        moves += 1
    return board, moves
