"""A game played in compiled code is the game that `Game` and `choose` give."""

import _thread
import threading

import numpy as np
import pytest

from tests.engine.random_boards import SIZES
from twofold import Board, Direction, Game, InvalidError, Size
from twofold.bots.bot import Bot
from twofold.bots.builtin import load_builtin
from twofold.engine import engine
from twofold.rules.rng import MAX_SEED

BOTS = ["random", "greedy", "corner", "expectimax:depth=2"]


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize("size", [Size(2, 2), Size(2, 5), Size(3, 3), Size(4, 4)], ids=str)
def test_whole_games_are_the_same_by_either_path(name, size):
    bot = load_builtin(name)
    for seed in (0, MAX_SEED):
        outcome = bot.play_game(seed, size)
        assert outcome == Bot.play_game(bot, seed, size)
        assert not outcome.board.can_slide()


@pytest.mark.parametrize("name", BOTS)
def test_every_size_is_the_same_by_either_path(name):
    bot = load_builtin(name)
    for seed, size in enumerate(SIZES):
        assert bot.play_game(seed, size, 12) == Bot.play_game(bot, seed, size, 12)


@pytest.mark.parametrize("name", ["random", "expectimax"])
@pytest.mark.parametrize("size", [Size(4, 4), Size(5, 4)], ids=str)
@pytest.mark.parametrize("limit", [0, 1, 50])
def test_a_move_limit_is_kept_across_returns_to_python(name, size, limit, monkeypatch):
    monkeypatch.setattr(engine, "_MOVES_AT_A_TIME", 7)
    bot = load_builtin(name)
    outcome = bot.play_game(5, size, max_moves=limit)
    assert len(outcome.directions) == limit
    assert outcome == Bot.play_game(bot, 5, size, max_moves=limit)


# `corner` would not do: its 8x8 game can end before the timer. That of `greedy` has 776,670 moves.
@pytest.mark.parametrize("name", ["greedy", "expectimax"])
def test_an_endless_game_can_be_interrupted(name):
    bot = load_builtin(name)
    bot.prepare(Size(8, 8))

    def play_until_interrupted():
        threading.Timer(0.01, _thread.interrupt_main).start()
        bot.play_game(1, Size(8, 8))

    with pytest.raises(KeyboardInterrupt):
        play_until_interrupted()


@pytest.mark.parametrize("name", ["greedy", "strong", "strong:goal=64", "strong:nodes=200"])
def test_a_game_from_a_start_board_to_a_target_is_the_same_by_either_path(name):
    bot, start = load_builtin(name), Board.parse("32,16,8,2/0,0,4,2/0,0,0,0/0,0,0,0")
    for seed in range(3):
        outcome = bot.play_game(seed, start.size, start=start, target=128)
        assert outcome == Bot.play_game(bot, seed, start.size, start=start, target=128)
        assert outcome.board.max_tile == 128 or not outcome.board.can_slide()


def test_a_game_can_keep_the_values_of_its_moves():
    bot, game, values, plain_values = load_builtin("strong"), Game(4), bytearray(), bytearray()
    outcome = bot.play_game(4, Size(4, 4), 40, values=values)
    assert Bot.play_game(bot, 4, Size(4, 4), 40, values=plain_values) == outcome
    assert values == plain_values
    rows = np.frombuffer(values, np.float32).reshape(40, 4)
    for direction, row in zip(outcome.directions, rows, strict=True):
        expected = bot.values(game.board)
        assert row == pytest.approx([expected.get(each, -np.inf) for each in Direction])
        game.play(Direction(direction))


def test_a_bot_with_a_time_limit_plays():
    outcome = load_builtin("strong:seconds=0.001").play_game(1, Size(4, 4), 5)
    assert len(outcome.directions) == 5


def test_a_bad_seed_is_refused():
    with pytest.raises(InvalidError, match="not a seed"):
        load_builtin("random").play_game(-1, Size(4, 4))
