"""Lesson 6: win.

What you wrote in lesson 5 is expectimax, two moves deep. The kit has a faster one, for any depth:

    expectimax(board, evaluate, depth=2)   the best direction

What is left is the evaluation. Give each row and column a value, and add the eight up. Lines
repeat, so @cache makes even a slow `line_value` quick. Work in exponents (2 is 1, 4 is 2, 8 is
3), and think about empty cells, neighbours that can merge, and lines that rise and fall.

Make the 2048 tile in over 80% of games. Each further move of depth costs about tenfold.
"""

from functools import cache
from itertools import pairwise

from twofold.kit import Board, Direction, expectimax, lines


@cache
def line_value(line: tuple[int, ...]) -> float:
    exponents = [max(0, tile.bit_length() - 1) for tile in line]
    # solution
    steps = [after**3 - before**3 for before, after in pairwise(exponents)]
    rise, fall = sum(step for step in steps if step > 0), -sum(step for step in steps if step < 0)
    merges = sum(first == second for first, second in pairwise(filter(None, exponents)))
    bulk = sum(exponent**3 for exponent in exponents)
    return 15 * exponents.count(0) + 40 * merges - min(rise, fall) - bulk / 2
    # end


def evaluate(board: Board) -> float:
    return sum(map(line_value, lines(board)))


def choose(board: Board) -> Direction:
    crowded = board.cells.count(0) < 3  # Here a deeper look is cheap, and matters most.
    return expectimax(board, evaluate, depth=3 if crowded else 2)
