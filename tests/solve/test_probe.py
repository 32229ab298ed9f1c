"""The compiled probe, against the tables' own answers."""

import gc
import itertools
import math
import random

import pytest

from tests.solve.test_formations import turned
from twofold import Board, IllegalError, Size
from twofold.bots.perfect import table_on_demand
from twofold.engine import Engine
from twofold.engine.packed import pack
from twofold.solve.evaluator import table_evaluator
from twofold.solve.formations import Formation
from twofold.solve.probe import NOT_COVERED, find, make_probe, value_after
from twofold.solve.problem import Problem, formation_problem
from twofold.solve.tables import look_up, open_table, solve

LAST = formation_problem(
    Formation("last", "#### ###./###. ####/# =16 .. #.../.... ....", 8, least_wall=32), 32
)
FIRST = formation_problem(Formation("first", "####/###./#*../....", 8, least_wall=16), 16, LAST)
WALLS = "16384,8192,4096,2048/1024,512,256,{}/128,{},{},{}/{},{},{},{}"


@pytest.fixture
def chain():
    solve(FIRST)
    probe = make_probe([open_table(LAST), open_table(FIRST)])
    gc.collect()
    return probe


def test_every_turn_has_the_tables_values(chain):
    draw, seen = random.Random(1), []
    for _ in range(300):
        tiles = draw.choices([0, 0, 2, 4, 8], k=8)
        tiles[1] = draw.choice([tiles[1], 16])
        board = turned(Board.parse(WALLS.format(*tiles)), draw.randrange(4), draw.randrange(2))
        table, turn = find(chain, pack(board))
        if sum(tiles) > (40 if tiles[1] == 16 else 24):
            assert table == NOT_COVERED
            continue
        assert table == (0 if tiles[1] == 16 else 1)
        found = {
            d: value_after(chain, table, turn, pack(board.slide(d).board))
            for d in board.legal_moves()
        }
        if found := {d: value for d, value in found.items() if not math.isnan(value)}:
            assert found == pytest.approx(open_table((LAST, FIRST)[table]).values(board), abs=1e-12)
            seen += [(table, turn) for value in found.values() if 0 < value < 1]
    assert set(seen) == set(itertools.product(range(2), range(8)))


def test_a_table_that_leads_to_another_is_not_a_players(chain):
    assert look_up(Board.parse(WALLS.format(2, 8, 0, 2, 4, 0, 0, 2))) is None


@pytest.mark.parametrize(
    "text",
    [
        "2,0,0,0/0,0,0,0/0,0,4,0/0,0,0,0",
        "16384,8192,4096,2048/1024,512,512,2/128,8,2,0/4,2,0,0",  # Two walls can merge.
        "16384,8192,4096,2048/1024,512,256,2/8,8,2,0/4,2,0,0",
        "16384,8192,4096,2048/1024,512,256,2/16,16,2,0/4,2,0,0",
        "16384,8192,4096,2048/1024,512,256,2/128,8,2,0/64,2,0,0",
        "16384,8192,4096,2048/1024,512,256,2/128,8,2,0/4,2,0,131072",
    ],
)
def test_boards_that_are_not_covered(chain, text):
    assert find(chain, pack(Board.parse(text)))[0] == NOT_COVERED


def test_a_whole_small_board():
    table, board = table_on_demand(Problem(Size(2, 3))), Board.parse("2,4,8/0,0,16")
    probe = make_probe([table])
    for direction, value in table.values(board).items():
        after = pack(Board([*board.slide(direction).board.cells, *[0] * 10]))
        assert value_after(probe, 0, 0, after) == value > 100


def test_a_formation_as_the_engines_evaluator(chain):
    table, board = (
        open_table(FIRST),
        turned(Board.parse(WALLS.format(2, 8, 0, 2, 4, 0, 0, 2)), 1, 1),
    )
    engine = Engine(table_evaluator(table))
    analysis = engine.analyse(board)
    assert analysis.scale == "chance"
    assert analysis.values == pytest.approx(
        dict.fromkeys(board.legal_moves(), 0) | table.values(board)
    )
    with pytest.raises(IllegalError, match="no value"):
        engine.analyse(Board.empty().place(0, 2))
