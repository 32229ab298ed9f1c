import pytest

from tests.engine.network import plain_network as plain
from twofold import Board, Direction
from twofold.engine.network import searcher
from twofold.engine.network.search import Effort
from twofold.engine.network.searcher import Searcher

NETWORK = plain.random_network()
SELECTIVE = Effort(threshold=1e-3)


@pytest.mark.parametrize(("depth", "boards", "most_empty"), [(1, 300, 8), (2, 30, 4), (3, 4, 1)])
def test_a_fixed_depth_agrees_with_plain_recursion(depth, boards, most_empty):
    search, moves = Searcher(NETWORK, Effort(depth=depth)), 0
    for board in plain.random_boards(boards, seed=depth, most_empty=most_empty):
        expected = plain.values(NETWORK, board, depth)
        assert search.values(board) == pytest.approx(expected, abs=2e-6)
        moves += len(expected)
    assert moves > 2 * boards


def test_a_turned_board_has_the_same_values():
    search = Searcher(NETWORK, Effort(depth=1))
    for board in plain.random_boards(20, seed=4):
        turned = [Board(board.cells[cell] for cell in grid) for grid in plain.GRIDS]
        assert len({tuple(sorted(search.values(one).values())) for one in turned}) == 1


def test_an_answer_does_not_depend_on_earlier_searches():
    boards = list(plain.random_boards(10, seed=5))
    search = Searcher(NETWORK, SELECTIVE)
    forwards = [search.values(board) for board in boards]
    assert [search.values(board) for board in reversed(boards)] == forwards[::-1]


def test_a_lower_threshold_searches_more():
    searches = [Searcher(NETWORK, Effort(threshold=threshold)) for threshold in (1e-2, 1e-3, 1e-4)]
    for search in searches:
        for board in plain.random_boards(5, seed=6):
            search.values(board)
    assert 3 * searches[0].nodes < searches[1].nodes < searches[2].nodes / 3


def test_a_forced_move_is_not_searched():
    search = Searcher(NETWORK, SELECTIVE)
    board = Board.parse("2,4,8,16/4,8,16,32/2,4,8,16/0,0,0,0")
    assert list(search.values(board)) == [Direction.DOWN]
    assert search.nodes == 1


def test_search_sees_certain_death_that_the_network_does_not():
    board = Board.parse("0,8,16,32/64,128,256,512/8,16,32,64/64,128,256,512")
    unsearched = Searcher(NETWORK, Effort(depth=1)).values(board)
    searched = Searcher(NETWORK, Effort(threshold=1e-3)).values(board)
    assert unsearched[Direction.LEFT] > 0.1
    assert searched[Direction.LEFT] < 0.01


def test_a_full_tree_still_gives_values(monkeypatch):
    monkeypatch.setattr(searcher, "ROOM", 1024)
    search = Searcher(NETWORK, Effort(threshold=1e-9))
    board = Board.parse("2,4,8,16/0,2,0,4/0,0,0,2/0,0,0,0")
    values = search.values(board)
    assert tuple(values) == board.legal_moves()
    assert all(0 < value < 1 for value in values.values())
    assert 500 < search.nodes < 1024
