"""Faults that users have met in other 2048s. Each test names its thread on GitHub."""

import pytest

from twofold import Board, Direction, Game
from twofold.records.reading import read_record
from twofold.records.record import Record
from twofold.records.record_json import record_to_json
from twofold.rules.spawn import choose_spawn


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        pytest.param((2, 2, 4, 0), (0, 0, 4, 4), id="bfontaine/term2048#2"),
        pytest.param((2, 2, 2, 2), (0, 0, 4, 4), id="kflu/2048#1"),
        pytest.param((0, 4, 4, 4), (0, 0, 4, 8), id="themattrix/sed2048#4"),
        pytest.param((32768, 32768, 0, 0), (0, 0, 0, 65536), id="nneonneo/2048-ai#27"),
    ],
)
def test_a_row_slides_right(row, expected):
    assert Board.from_rows([row] * 4).slide(Direction.RIGHT).board.rows == (expected,) * 4


def test_game_over_is_judged_after_the_spawn():
    """instadeepai/jumanji#127"""
    board = Board.parse("0,2,4,8/8,2,4,8/2,4,8,16/16,8,4,2")
    game = Game(1, start=board)
    game.play("left")
    assert Direction.RIGHT in board.slide("left").board.legal_moves()
    assert Direction.RIGHT not in game.board.legal_moves()
    for fours, is_over in [(0, True), (1, False)]:
        game = Game(1, start=Board.parse("0,8/2,4"), fours=fours)
        game.play("left")
        assert game.over == is_over


def test_a_slide_that_moves_nothing_is_no_move():
    """Kaamkiya/gg#11, sotetsuk/pgx#1049"""
    board = Board.parse("8,2,0,0/8,0,0,0/8,0,0,0/8,0,0,0")
    assert board.legal_moves() == (Direction.UP, Direction.DOWN, Direction.RIGHT)
    game = Game(1, start=board)
    assert not game.play("left")
    assert (game.board, game.score, game.moves) == (board, 0, 0)


def test_a_spawn_on_a_full_board_returns():
    """SerenityOS/serenity#8008"""
    assert choose_spawn(Board([2] * 16), seed=1, counter=2) is None


def test_undo_passes_over_a_slide_that_moved_nothing():
    """mevdschee/2048.c#53"""
    game = Game(1, start=Board.parse("0,2/4,8"), fours=1)
    assert game.play("left")
    assert not game.play("left")
    assert game.undo()
    assert game.board == game.start


def test_undo_takes_back_winning_and_losing():
    """hoangsonww/2048-Game#20"""
    game = Game(1, start=Board.parse("1024,1024/8,16"))
    game.play("left")
    assert (game.won, game.over, game.score) == (True, True, 2048)
    game.undo()
    assert (game.won, game.over, game.score) == (False, False, 0)


def test_a_game_of_50000_moves_undoes_saves_and_loads():
    """uberspot/2048-android#33. Work that grew with the history would take minutes here."""
    game = Game(1, (8, 8))
    while game.moves < 50_000:
        assert any(game.play((game.moves + turn) % 4) for turn in (0, 1, 2, 3))
        assert game.undo()
        assert game.redo()
    record = Record.of(game)
    assert read_record(record_to_json(record).encode()) == record


def test_a_board_pasted_in_brackets_is_read():
    """macroxue/2048-ai#5"""
    board = Board.parse("[16,512,2,0,64,256,0,2,16,128,0,0,8,4,0,0]")
    assert board.rows[:2] == ((16, 512, 2, 0), (64, 256, 0, 2))
