"""The compiled play loop, which every built-in bot and all training use."""

import numpy as np
from numpy.typing import NDArray

from twofold.engine.bitboard import DIRECTIONS, Bitboard, Boards, has_tile, store
from twofold.engine.jit import kernel_with
from twofold.engine.rng import draw
from twofold.engine.search import search_board
from twofold.engine.state import EVALUATED, NO_GOAL, Search


@kernel_with(_nrt=False)
def play_moves(
    search: Search,
    board: Bitboard,
    seed: int,
    counter: int,
    target: int,
    nodes: int,
    directions: NDArray[np.uint8],
    afterstates: Boards,
    values: NDArray[np.float32] | None = None,
) -> tuple[Bitboard, int]:
    """Play on from a board, and give the last board and the number of moves.

    The first spawn is the seed's draw number `counter`. Play stops when the game is over, a tile
    has the exponent `target`, `directions` is full, or the searches have used `nodes` nodes.
    `afterstates` gets as many of those as it has rows, and `values` each move's four values.
    """
    rules, enough = search.rules, search.status[EVALUATED] + nodes
    for move in range(len(directions)):
        if search.status[EVALUATED] >= enough or (target != NO_GOAL and has_tile(board, target)):
            return board, move
        direction = search_board(search, board)
        if direction < 0:
            return board, move
        afterstate = rules.afterstates(board)[direction]
        directions[move] = direction
        if move < len(afterstates):
            store(afterstates, move, afterstate)
        if values is not None:
            for each in range(DIRECTIONS):
                values[move, each] = search.values[each]
        board = rules.spawn(afterstate, draw(seed, counter + move))
    return board, len(directions)
