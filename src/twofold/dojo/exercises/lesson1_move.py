"""Lesson 1: play a move.

A bot is one function. `choose` gets a board and returns a direction: Direction.LEFT, or "left".

    board.cells          the 16 tiles, row by row from the top left, 0 for an empty cell
    legal_moves(board)   the directions that move something

A move that moves nothing forfeits the game. Return a legal direction for every board.
"""

from twofold.kit import Board, Direction, legal_moves


def choose(board: Board) -> Direction:
    # solution
    return legal_moves(board)[0]
    # end
