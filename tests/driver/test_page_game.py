"""Playing pages that are slow, deaf, or wrong about the rules."""

import json
import shutil

import pytest

from tests.driver.conftest import ORIGINAL, corner, play_moves, truth_of
from twofold import Board, Direction
from twofold.driver import PageError, timing
from twofold.driver.autoplay import Ending, Limits, autoplay
from twofold.driver.report import Report
from twofold.records.record_json import record_from_json, record_to_json

NEARLY_WON = "board=1024,1024,0,0,0,0,0,0,0,0,0,0,0,0,0,2"
NEARLY_LOST = "size=2x2&board=16,8,0,32"  # Left, and then any spawn loses.


@pytest.fixture
def impatient(monkeypatch):
    """For pages that answer at once or never."""
    for name in ("FIRST_ANSWER", "ANSWER", "UNEXPECTED", "LATE_SPAWN"):
        monkeypatch.setattr(timing, name, 0.15)


@pytest.mark.parametrize("traps", ["on=keyup&store", "drop=2", "throttle=150", "late=500"])
def test_an_awkward_page_is_not_blamed(trap, traps):
    game = trap(traps)
    assert play_moves(game, 4) == truth_of(game)
    assert (game.moves, game.rule_breaks) == (4, [])
    assert record_from_json(record_to_json(game.record)).outcome() == (game.board, game.score)


def test_a_slow_key_that_was_pressed_again_counts_twice(trap):
    game = trap("lag=1400&board=2,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0")
    assert game.play("right")
    assert game.play("left")
    assert game.play("down")
    truth = truth_of(game)
    assert [list(turn.board.cells) for turn in game.record.turns()] == truth
    assert (game.moves, game.rule_breaks) == (len(truth), [])


@pytest.mark.usefixtures("impatient")
class TestPromptPages:
    def test_letters_are_tried_where_arrows_do_nothing(self, trap):
        game = trap("letters")
        assert play_moves(game, 3) == truth_of(game)

    def test_a_button_that_deals_a_new_board_is_no_rule_break(self, trap):
        game = trap(f"curtain&{NEARLY_WON}")
        assert not game.play("left")
        assert play_moves(game, 2) == truth_of(game)
        assert (game.record.outcome()[0], game.rule_breaks) == (game.board, [])

    def test_an_unchanging_board_ends_with_what_was_seen(self, trap, home):
        game = trap(f"deaf&{NEARLY_WON}")
        with pytest.raises(PageError, match=r"does not change.* still sees 1024,1024,0"):
            game.play("left")
        assert (game.moves, len(list(home.glob("driven/*.png")))) == (0, 1)

    @pytest.mark.parametrize(
        ("traps", "key", "reason"),
        [
            ("chains", "left", "the tiles slid or merged otherwise than the rules say"),
            ("spawns=2", "left", "2 tiles were spawned, not one"),
            ("eager", "up", "a tile was spawned though nothing could move"),
        ],
    )
    def test_a_rule_break_has_the_boards_before_and_after(self, trap, traps, key, reason):
        game = trap(f"{traps}&size=2x3&board=2,2,4,0,0,0")
        game.play(key)
        after = Board(truth_of(game)[0], (2, 3))
        before = Board.parse("2,2,4/0,0,0")
        assert game.rule_breaks == [(1, Direction.parse(key), before, after, reason)]
        assert play_moves(game, 1) == truth_of(game)[1:]
        assert game.record.steps == ()

    def test_the_bot_is_made_to_try_a_key_that_moves_nothing(self, trap):
        game = trap("eager")
        assert autoplay(game, corner, Limits(max_moves=50, strict=True)) is Ending.RULE_BREAK
        assert game.record.outcome()[0] == game.rule_breaks[0].before

    def test_tiles_that_keep_vanishing_are_a_misread(self, trap):
        game = trap("leaks&board=64,0,32,0,0,16,0,8,128,0,256,0,0,0,0,0")
        with pytest.raises(PageError, match="no game of 2048"):
            play_moves(game, 5)

    def test_no_key_is_pressed_on_a_board_that_has_changed(self, trap):
        game = trap("")
        play_moves(game, 1)
        game.tab.evaluate("move(0)")
        assert not game.play(corner(game.board))
        assert [list(game.board.cells)] == truth_of(game)[1:]
        assert game.rule_breaks[0].direction is None

    def test_a_score_that_is_wrong_is_remarked_on(self, trap):
        game = trap(f"pays=1&{NEARLY_WON}")
        ending = autoplay(game, lambda _: Direction.LEFT, Limits(target=2048))
        assert ending is Ending.TARGET
        remarks = Report.of(game, ending, 1, None).remarks
        assert remarks == ["the page's score rose by 1024; the rules award 2048"]

    def test_a_page_that_stops_at_2048_is_won(self, trap):
        game = trap(NEARLY_WON)
        assert game.play("left")
        assert autoplay(game, corner, Limits()) is Ending.WON
        assert (game.won, game.lost, game.moves, game.rule_breaks) == (True, False, 1, [])

    def test_a_page_that_calls_a_full_board_lost_is_reported(self, trap):
        game = trap("hasty&size=2x2&board=8,16,0,8")
        assert game.play("left")
        assert not game.play("up")
        assert game.lost
        assert "declared the game lost" in game.rule_breaks[-1].reason

    def test_the_last_board_is_read_before_an_alert_wipes_it(self, trap):
        game = trap(f"alert&{NEARLY_LOST}")
        assert game.play("left")
        assert [list(game.board.cells)] == truth_of(game)
        assert (game.lost, game.rule_breaks) == (True, [])

    def test_a_last_board_that_is_never_shown_ends_the_game(self, trap):
        game = trap(f"wipes&{NEARLY_LOST}")
        assert game.play("left")
        assert (str(game.board), game.lost, game.rule_breaks) == ("16,8/32,0", True, [])


def resumed_original(opener, folder, board):
    """The original, with a game of our choosing in its storage."""
    cells = [
        [tile and {"position": {"x": x, "y": y}, "value": tile} for y, tile in enumerate(column)]
        for x, column in enumerate(zip(*Board.parse(board).rows, strict=True))
    ]
    state = json.dumps({"grid": {"size": 4, "cells": cells}, "score": 50})
    shutil.copytree(ORIGINAL, folder, dirs_exist_ok=True)
    script = folder / "js" / "application.js"
    script.write_text(f"localStorage.gameState = '{state}';\n{script.read_text()}")
    return opener(folder)


def test_the_original_plays_on_past_its_win_card(opener, tmp_path):
    game = resumed_original(opener, tmp_path, NEARLY_WON.removeprefix("board="))
    assert game.play("left")
    assert game.won
    play_moves(game, 5)
    assert (game.moves, game.rule_breaks, game.score) == (6, [], 50 + game.points)


def test_the_originals_last_board_is_read_though_its_storage_is_gone(opener, tmp_path):
    game = resumed_original(opener, tmp_path, "8,16,8,16/16,8,16,8/8,16,8,16/0,32,64,32")
    assert game.play("left")
    assert game.tab.evaluate("localStorage.gameState") is None
    assert (game.lost, game.reader, game.record.outcome()[0]) == (True, "storage", game.board)
