"""Lesson 2: play at random.

Every later bot is measured against this one. Pick among the legal directions, each as often as
the others.

    random.choice(things)   one of the things
"""

import random

from twofold.kit import Board, Direction, legal_moves


def choose(board: Board) -> Direction:
    # solution
    return random.choice(legal_moves(board))
    # end
