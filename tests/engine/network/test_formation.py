import random

import pytest

from twofold import Board, Direction
from twofold.engine.network.formation import broken_row_cost, is_row_broken
from twofold.engine.network.search import Effort
from twofold.engine.network.searcher import Searcher
from twofold.engine.network.weights_file import shipped_network
from twofold.engine.packed import pack

# Down takes 2048 off the edge. The other moves leave the row whole.
WHOLE = Board.parse("16384,8192,4096,2048/8,16,32,64/4,8,16,0/2,4,8,0")
BROKEN = Board.parse("16384,8192,4096,2/8,16,32,2048/4,8,16,64/2,4,0,0")


def values(board, **effort):
    return Searcher(shipped_network(), Effort(**effort)).values(board)


def test_a_row_is_whole_when_one_edge_holds_the_four_largest_values():
    chance, broken = random.Random(2), 0
    for _ in range(2000):
        tiles = [1 << chance.choice([1, 2, 3, 9, 10]) for _ in range(16)]
        for cell in chance.sample([0, 1, 2, 3, 4, 7, 8, 11, 15], chance.randrange(7)):
            tiles[cell] = 1 << chance.randrange(11, 16)
        largest = {*sorted({tile for tile in tiles if tile >= 2048})[-4:]}
        edges = (tiles[:4], tiles[12:], tiles[::4], tiles[3::4])
        expected = not any(largest <= {*edge} for edge in edges)
        assert is_row_broken(pack(Board(tiles))) == expected
        broken += expected
    assert 500 < broken < 1500


def test_a_broken_row_costs_most_with_the_crowded_stretches_still_to_come():
    def cost(*tiles):
        return broken_row_cost(pack(Board([*tiles, *[0] * (16 - len(tiles))])))

    last_phase = cost(16384, 8192, 4096, 2048, 1024, 512, 256, 128, 64)
    assert 0 == last_phase < cost(2048) < cost(16384) < cost(16384, 8192) < 0.5


def test_only_the_move_that_breaks_the_row_is_charged():
    plain, guarded = values(WHOLE, depth=1), values(WHOLE, depth=1, guards_row=True)
    charged = plain[Direction.DOWN] * (1 - broken_row_cost(pack(WHOLE)))
    assert guarded == pytest.approx(plain | {Direction.DOWN: charged}, abs=1e-6)
    assert charged < 0.9 * plain[Direction.DOWN]


def test_a_row_that_is_already_broken_is_not_charged_for():
    assert values(BROKEN, depth=2, guards_row=True) == values(BROKEN, depth=2)


def test_only_a_broken_row_deepens_the_search():
    assert values(WHOLE, threshold=4e-3, deepening=4.0) == values(WHOLE, threshold=4e-3)
    assert values(BROKEN, threshold=4e-3, deepening=4.0) == values(BROKEN, threshold=1e-3)
    assert values(BROKEN, threshold=4e-3) != values(BROKEN, threshold=1e-3)
