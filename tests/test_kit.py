"""The kit, against slow versions made of the rules alone."""

import doctest

import pytest

from tests.conftest import ROOT
from twofold import Board, Direction, Game, IllegalError, InvalidError, kit


def boards_of(size, seed=1):
    game = Game(seed, size)
    while not game.over:
        game.play(game.board.legal_moves()[game.moves % -len(game.board.legal_moves())])
    return [turn.board for turn in game.turns[:-1]]


def lopsided(board):
    return sum(cell * cell * tile for cell, tile in enumerate(board.cells))


def slow_values(board, depth):
    def worth(afterstate):
        if depth == 1:
            return lopsided(afterstate)
        return sum(
            chance * max(slow_values(spawned, depth - 1).values(), default=-999)
            for spawned, chance in kit.spawns(afterstate)
        )

    return {direction: worth(board.slide(direction).board) for direction in board.legal_moves()}


@pytest.mark.parametrize(
    ("size", "depth"), [((4, 4), 1), ((4, 4), 2), ((2, 3), 3), ((4, 2), 3), ((2, 2), 4)]
)
def test_the_search_is_exact(size, depth):
    boards = boards_of(size)
    for board in boards[::12] + boards[-4:]:
        values = kit.move_values(board, lopsided, depth, lost=-999)
        assert values == pytest.approx(slow_values(board, depth))
        assert values[kit.expectimax(board, lopsided, depth, lost=-999)] == max(values.values())


def test_no_evaluation_tempts_the_search_into_a_loss():
    board = Board.parse("4,32,16/16,64,128/0,8,32")  # Left always loses; down may not.
    assert not any(it.can_slide() for it, _ in kit.spawns(board.slide(Direction.LEFT).board))
    assert kit.expectimax(board, lambda it: 1e12 * it.cells[7], depth=1) is Direction.LEFT
    assert kit.expectimax(board, lambda it: -1e12 * it.max_tile) is Direction.DOWN


def test_spawns():
    assert kit.spawns(Board.parse("2,0/0,8")) == [
        (Board.parse("2,2/0,8"), 0.45),
        (Board.parse("2,4/0,8"), 0.05),
        (Board.parse("2,0/2,8"), 0.45),
        (Board.parse("2,0/4,8"), 0.05),
    ]
    assert len(kit.spawns(Board.parse("2,0/0,8"), fours=0)) == 2
    assert kit.spawns(Board.parse("2,4/4,8")) == []


def test_symmetries():
    square, oblong = Board.parse("2,4/8,16"), Board.parse("2,4,8/16,32,64")
    assert kit.symmetries(square)[0] == square
    assert len(set(kit.symmetries(square))) == 8
    assert all(it.cells[0] * it.cells[3] == 32 for it in kit.symmetries(square))
    assert list(map(str, kit.symmetries(oblong))) == [
        "2,4,8/16,32,64",
        "8,4,2/64,32,16",
        "16,32,64/2,4,8",
        "64,32,16/8,4,2",
    ]


def test_the_small_helpers():
    board = Board.parse("2,2,4/0,0,8")
    assert kit.lines(board) == ((2, 2, 4), (0, 0, 8), (2, 0), (2, 0), (4, 8))
    assert kit.empty_cells(board) == (3, 4)
    assert tuple(kit.slides(board)) == kit.legal_moves(board) == (1, 2, 3)
    assert kit.slides(board)[Direction.LEFT] == (Board.parse("4,4,0/8,0,0"), 4, True)


def test_a_search_that_cannot_be_made_says_why():
    with pytest.raises(IllegalError, match="game is over"):
        kit.expectimax(Board.parse("2,4/4,2"), lopsided)
    with pytest.raises(InvalidError, match="depth"):
        kit.expectimax(Board.parse("2,0/0,2"), lopsided, depth=0)


def test_the_examples_in_the_manual_hold():
    result = doctest.testfile(str(ROOT / "docs" / "bots.md"), False, encoding="utf-8")
    assert (result.attempted > 0, result.failed) == (True, 0)
