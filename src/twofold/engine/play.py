"""The compiled play loop, which every built-in bot and all training use."""

import numpy as np
from numpy.typing import NDArray

from twofold.engine.bitboard import DIRECTIONS, Bitboard, Boards, has_tile, store
from twofold.engine.jit import lean_kernel
from twofold.engine.rng import draw
from twofold.engine.search import NO_MOVE, search_board
from twofold.engine.state import NO_GOAL, Search


@lean_kernel
def play_moves(
    search: Search,
    board: Bitboard,
    seed: int,
    counter: int,
    target: int,
    budget: int,
    directions: NDArray[np.uint8],
    afterstates: Boards,
    values: NDArray[np.float32] | None = None,
) -> tuple[Bitboard, int]:
    """Play on from a board. Give the last board and the number of moves.

    The first spawn is the seed's draw number `counter`. Play stops when the game is over, a tile
    has the exponent `target`, `directions` is full, or the searches have used `budget` nodes.
    `afterstates` gets as many of those as it has rows, and `values` each move's four values.
    """
    rules, nodes = search.rules, 0
    for move in range(len(directions)):
        if nodes >= budget or (target != NO_GOAL and has_tile(board, target)):
            return board, move
        result = search_board(search, board)
        if result.best == NO_MOVE:
            return board, move
        nodes += result.nodes
        afterstate = rules.afterstates(board)[result.best]
        directions[move] = result.best
        if move < len(afterstates):
            store(afterstates, move, afterstate)
        if values is not None:
            for direction in range(DIRECTIONS):
                values[move, direction] = result.values[direction]
        board = rules.spawn(afterstate, draw(seed, counter + move))
    return board, len(directions)
