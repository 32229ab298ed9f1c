"""Lesson 3: be greedy.

You can try a move before you play it: boards never change, so a slide gives a new one.

    slides(board)   a dict from each legal direction to its slide
    slide.points    what its merges earn
    slide.board     the board that it leaves, before the new tile appears

Return the direction that earns the most points now. Break ties as you like.
"""

from twofold.kit import Board, Direction, slides


def choose(board: Board) -> Direction:
    # solution
    options = slides(board)
    return max(options, key=lambda direction: options[direction].points)
    # end
