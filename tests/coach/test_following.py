"""Following a game by its new tiles alone."""

import pytest

from twofold import Board, Direction, Game, TwofoldError
from twofold.coach import Coach
from twofold.coach.following import Entry, Follower, read_entry


def name(spawn):
    return f"{'abcd'[spawn.cell % 4]}{spawn.cell // 4 + 1} {spawn.tile}"


def test_it_keeps_up_whether_or_not_the_advice_is_taken():
    game, coach = Game(5), Coach()
    follower = Follower(coach, game.board)
    for number in range(60):
        advised = coach.hint(game.board).best
        assert f"Play {advised.name}." in follower.advice()
        move = advised if number % 3 else game.board.legal_moves()[0]
        game.play(move)
        if number % 6 == 3:
            assert f"({name(game.last_turn.spawn)[:2]})" in follower.answer(str(move))
        follower.answer(f"{move if number % 6 == 0 else ''} {name(game.last_turn.spawn)}")
        assert follower.board == game.board
    follower.answer("2,4,2,4,4,2,4,2,2,4,2,4,4,2,4,2")
    assert "game is over" in follower.advice()
    follower.answer("undo")
    follower.answer(" UNDO\r\n")
    assert follower.board == game.turns[-2].board


@pytest.mark.parametrize("text", ["down d2 4", "d d2=4", "4, d2, d", "2d 4 down", "down:4@d2"])
def test_an_entry_in_any_order(text):
    assert read_entry(text) == Entry(Direction.DOWN, "d2", 4)


@pytest.mark.parametrize(
    "text", ["2 3", "4", "b3 8", "b3 b2", "left right", "up", "left a1", "z9", "b", "undo", "2/x"]
)
def test_a_wrong_entry_changes_nothing(text):
    follower = Follower(Coach(), board := Board([2, 4, *[0] * 14]))
    advice = follower.advice()
    with pytest.raises(TwofoldError):
        follower.answer(text)
    assert (follower.board, follower.advice()) == (board, advice)
