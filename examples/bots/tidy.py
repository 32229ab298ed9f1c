"""Look two moves ahead, for room and for lines in order: twofold arena examples/bots/tidy.py"""

from functools import cache

from twofold.kit import Board, Direction, expectimax, lines


@cache
def line_value(line: tuple[int, ...]) -> float:
    tiles = [tile for tile in line if tile]
    in_order = list(line) in (sorted(line), sorted(line, reverse=True))
    return 16 * line.count(0) + (sum(tiles) if in_order else 0)


def evaluate(board: Board) -> float:
    return sum(map(line_value, lines(board)))


def choose(board: Board) -> Direction:
    return expectimax(board, evaluate, depth=2)
