import pytest

from twofold import Board, Direction
from twofold.engine import Engine, Limit
from twofold.engine.network.evaluators import network_evaluator
from twofold.engine.network.row_guard import GUARD, PHASE_SUM, broken_row_costs
from twofold.engine.network.weights_file import shipped_network

# Down takes 2048 off the edge. The other moves leave the row whole.
WHOLE = Board.parse("16384,8192,4096,2048/8,16,32,64/4,8,16,0/2,4,8,0")
BROKEN = Board.parse("16384,8192,4096,2/8,16,32,2048/4,8,16,64/2,4,0,0")


def values(board, depth, guard):
    engine = Engine(network_evaluator(shipped_network(), guard))
    return engine.analyse(board, Limit(depth=depth)).values


def cost(*tiles):
    return broken_row_costs(GUARD)[sum(tiles) // PHASE_SUM]


def test_a_broken_row_costs_most_with_the_crowded_boards_still_to_come():
    last_phase = cost(16384, 8192, 4096, 2048, 1024, 512, 256, 128, 64)
    assert 0 == last_phase < cost(2048) < cost(16384) < cost(16384, 8192) < 0.5


def test_only_the_move_that_breaks_the_row_is_charged():
    plain, guarded = values(WHOLE, 1, 0), values(WHOLE, 1, GUARD)
    charged = plain[Direction.DOWN] * (1 - cost(*WHOLE.cells))
    assert guarded == pytest.approx(plain | {Direction.DOWN: charged}, abs=1e-6)
    assert charged < 0.9 * plain[Direction.DOWN]


def test_a_row_that_is_already_broken_is_not_charged_for():
    assert values(BROKEN, 2, GUARD) == values(BROKEN, 2, 0)
