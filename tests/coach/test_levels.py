"""The levels' players, and the training of their networks."""

import numpy as np

from twofold import Board, Game
from twofold.coach.chances import LEVELS as FITTED
from twofold.coach.level_networks import slide_values, weights_path
from twofold.engine.archive import open_archive
from twofold.engine.network.evaluators import network_evaluator
from twofold.engine.network.weights_file import WEIGHTS
from twofold.learn.levels import LEVELS, train_level


def test_each_level_ships_with_its_recipe_and_its_fitted_numbers():
    assert LEVELS.keys() == FITTED.keys()
    for goal, level in LEVELS.items():
        with open_archive(weights_path(goal), WEIGHTS) as archive:
            assert archive.header["recipe"] == {"level": level._asdict()}
            assert archive.header["objective"]["goal"] == goal


def test_a_levels_player_makes_its_goal_about_half_the_time():
    engine, limit = LEVELS[256].player()
    games = [engine.play(Game(seed).board, seed, limit, target=256) for seed in range(300)]
    assert 130 < sum(game.board.max_tile == 256 for game in games) < 195


def test_a_short_training_is_repeatable_and_tells_a_good_board_from_a_bad_one():
    level = LEVELS[256]._replace(moves=60_000)
    network = train_level(level)
    assert np.array_equal(network.weights, train_level(level).weights)
    tidy, choked = (
        slide_values(network_evaluator(network), Board.parse(text))
        for text in ("0,0,0,0/0,0,0,0/2,4,0,0/128,64,32,16", "2,4,2,4/8,32,8,2/4,16,64,4/2,8,4,0")
    )
    assert max(tidy.values()) > max(choked.values()) + 0.2
