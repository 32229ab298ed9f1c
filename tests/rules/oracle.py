"""The rule again, in another shape: pairs are eaten off the front, so no seal can be forgotten."""

import math


def oracle_line(line):
    """The slid line, and the tiles that its merges made."""
    tiles, made = _eat([tile for tile in line if tile])
    return (*tiles, *[0] * (len(line) - len(tiles))), made


def _eat(tiles):
    if len(tiles) < 2:
        return tiles, []
    if tiles[0] != tiles[1]:
        rest, made = _eat(tiles[1:])
        return [tiles[0], *rest], made
    rest, made = _eat(tiles[2:])
    joined = tiles[0] + tiles[1]
    return [joined, *rest], [joined, *made]


def oracle_slide(rows, direction):
    """The rows after a slide, and its points: turn the board, slide left, and turn it back."""
    turns = {"left": 0, "down": 1, "right": 2, "up": 3}[str(direction)]
    lines = [oracle_line(row) for row in _clockwise(rows, turns)]
    return _clockwise([line for line, _ in lines], -turns % 4), sum(sum(made) for _, made in lines)


def _clockwise(rows, turns):
    for _ in range(turns):
        rows = list(zip(*rows[::-1], strict=True))
    return tuple(rows)


def potential(board):
    """The points that it takes to build these tiles from 2s."""
    return sum(tile * (int(math.log2(tile)) - 1) for tile in board.cells if tile)
