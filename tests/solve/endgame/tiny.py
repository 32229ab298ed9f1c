"""A list of skeletons so short that it is solved at once, and a plain solver to check it."""

import functools

from twofold import Board
from twofold.solve.endgame import rim

# Each skeleton leaves a few cells. Some are turned or flipped, so that look-ups must undo that.
TINY = """\
####/789#/6.../.... 72
####/#987/..6./.... 72
####/789#/..6./.... 70
####/789#/...6/.... 72
####/789#/66../.... 24
####/789#/6.6./.... 20
####/#987/.66./.... 20
..../..66/789#/#### 20
#7../#8../#97./##.. 22
####/789#/.7../.... 20
####/789#/7.../.... 24
..../...7/789#/#### 20
####/889#/..../.... 20
"""
WALLS = (32768, 16384, 8192, 4096, 2048)
START = Board.parse("16384,8192,4096,2048/128,256,512,1024/64,64,4,2/2,0,0,0")


def board_of(text):
    walls = iter(WALLS)
    symbols = text.replace("/", "")
    return Board(next(walls) if s == "#" else 0 if s == "." else 1 << int(s) for s in symbols)


def images(board):
    rows = [board.cells[start : start + 4] for start in range(0, 16, 4)]
    for _ in range(4):
        rows = [*zip(*rows[::-1], strict=True)]
        yield Board(tile for row in rows for tile in row)
        yield Board(tile for row in rows for tile in row[::-1])


def skeleton(board):
    return tuple(min(tile, 1024) if tile >= 64 else 0 for tile in board.cells)


LISTED = {
    skeleton(image): int(total)
    for text, total in map(str.split, TINY.splitlines())
    for image in images(board_of(text))
}


def goal_worth(board):
    one, other = (divmod(cell, 4) for cell, tile in enumerate(board.cells) if tile == 512)
    touching = abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1
    on_an_edge = any(min(image.cells[:4]) > 512 for image in images(board))
    return (1 if touching else rim.TWINS_APART) * (1 if on_an_edge else rim.WALLS_ASTRAY)


@functools.cache
def chance_after(afterstate):
    if afterstate.cells.count(512) == 2:
        return goal_worth(afterstate)
    small = sum(tile for tile in afterstate.cells if tile < 64)
    if small + 4 > LISTED.get(skeleton(afterstate), 0):
        return rim.UNLISTED
    empty = [cell for cell, tile in enumerate(afterstate.cells) if not tile]
    return sum(
        share * max(chances(afterstate.place(cell, tile)).values(), default=0)
        for cell in empty
        for tile, share in ((2, 0.9), (4, 0.1))
    ) / len(empty)


def chances(board):
    return {move: chance_after(board.slide(move).board) for move in board.legal_moves()}
