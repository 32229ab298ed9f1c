"""Lesson 5: look ahead.

After your slide a new tile appears, and then you move again. You choose your moves, so take the
best of them. You do not choose the tile, so take the average, weighted by probability.

    spawns(afterstate)   every (board, probability) that the new tile can make

Write `best_reply` and `expected`. Leave `evaluate` and LOST as they are: the check works out
the same averages, and compares your moves with its own.
"""

from twofold.kit import Board, Direction, empty_cells, slides, spawns

LOST = -100


def evaluate(board: Board) -> float:
    return len(empty_cells(board))


def best_reply(board: Board) -> float:
    """The highest evaluation that one slide of this board leaves, or LOST if it has no slide."""
    # solution
    return max((evaluate(slide.board) for slide in slides(board).values()), default=LOST)
    # end


def expected(afterstate: Board) -> float:
    """The average of `best_reply` over the new tiles."""
    # solution
    return sum(probability * best_reply(board) for board, probability in spawns(afterstate))
    # end


def choose(board: Board) -> Direction:
    options = slides(board)
    return max(options, key=lambda direction: expected(options[direction].board))
