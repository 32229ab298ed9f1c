"""All 18^4 rows, from empty cells to 131072, through the Python rule and the compiled one."""

import itertools

import numba
import numpy as np
import pytest

from tests.rules.oracle import oracle_line
from twofold import Direction
from twofold.engine.packed import PackedRules, slide_table
from twofold.rules.line import slide_line

TILES = [0, *(2**exponent for exponent in range(1, 18))]


@pytest.fixture(scope="module")
def answers():
    rows = {row: oracle_line(row) for row in itertools.product(TILES, repeat=4)}
    assert len(rows) == 18**4
    return rows


@numba.njit
def slide_all(rules, boards, slid):
    for index in range(len(boards)):
        four = rules.afterstates((boards[index, 0], boards[index, 1]))
        for direction in range(4):
            slid[index, direction, 0], slid[index, direction, 1] = four[direction]


def exponents(rows):
    return np.log2(np.array(rows).clip(1)).astype(np.uint8)


def test_the_python_rule_matches_the_oracle(answers):
    for row, (line, made) in answers.items():
        assert slide_line(row) == (line, sum(made))


def test_the_engine_matches_the_oracle_in_every_line_and_direction(answers):
    before = exponents(list(answers))
    after = exponents([line for line, _ in answers.values()])
    assert after.max() == 18
    for direction in Direction:
        packed = np.ascontiguousarray(as_boards(before, direction)).reshape(-1, 16).view("<u8")
        slid = np.zeros((len(packed), 4, 2), np.uint64)
        slide_all(PackedRules(slide_table()), packed, slid)
        cells = slid.astype("<u8").view(np.uint8).reshape(-1, 4, 4, 4)
        np.testing.assert_array_equal(cells[:, direction], as_boards(after, direction))


def as_boards(lines, direction):
    """Boards that hold each line in each of the four places, with its head at `direction`."""
    boards = np.stack([np.roll(lines, 7919 * place, axis=0) for place in range(4)], axis=1)
    if direction in (Direction.RIGHT, Direction.DOWN):
        boards = boards[:, :, ::-1]
    return boards.transpose(0, 2, 1) if direction in (Direction.UP, Direction.DOWN) else boards
