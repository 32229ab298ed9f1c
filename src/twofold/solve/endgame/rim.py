"""What a board is worth where the table ends. The game goes on there, so these are estimates."""

from twofold.engine.jit import inline
from twofold.solve.endgame.layout import CERTAIN
from twofold.solve.endgame.nibbles import ANCHOR, WALL, fills_an_edge, has_neighbours, marks_of

UNLISTED = 0.2
# The goal counts for less where the chain of merges that should follow it is in doubt.
TWINS_APART = 0.85
WALLS_ASTRAY = 0.93


@inline
def is_goal(board: int) -> bool:
    """Whether the anchor has its twin."""
    anchors = marks_of(board, ANCHOR)
    return bool(anchors & anchors - 1)


@inline
def rim_value(board: int) -> int:
    if not is_goal(board):
        return int(CERTAIN * UNLISTED)
    worth = 1.0 if has_neighbours(marks_of(board, ANCHOR)) else TWINS_APART
    worth *= 1.0 if fills_an_edge(marks_of(board, WALL)) else WALLS_ASTRAY
    return int(CERTAIN * worth)
