"""Lesson 4: judge a board.

Points come by themselves if you stay alive, so ask instead which move leaves the best board.
An evaluation is a number for a board, higher for better. Good boards have room, keep their
large tiles together at an edge, and have lines that run in order.

    empty_cells(board)   the cells with no tile
    lines(board)         the four rows and the four columns, each a tuple of tiles
    board.max_tile       the largest tile

Write `evaluate`. Greedy play averages about 3,000 points: average 4,000 over 30 games.
"""

from twofold.kit import Board, Direction, empty_cells, lines, slides


def evaluate(board: Board) -> float:
    # solution
    in_order = [line for line in lines(board) if sorted(line) in (list(line), list(line[::-1]))]
    return 32 * len(empty_cells(board)) + sum(map(sum, in_order))
    # end


def choose(board: Board) -> Direction:
    options = slides(board)
    return max(options, key=lambda direction: evaluate(options[direction].board))
