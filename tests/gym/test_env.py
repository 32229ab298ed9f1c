import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.utils.env_checker import check_env

from twofold import Board, Direction, Game, InvalidError
from twofold.gym import ENV_ID
from twofold.gym.env import TwofoldEnv
from twofold.gym.rendering import CELL_PIXELS, render_board
from twofold.rules.table import board_table


def tiles_of(observation):
    return tuple(2**exponent if exponent else 0 for exponent in observation.ravel().tolist())


@pytest.mark.parametrize("size", [4, "2x3", (8, 8)])
def test_gymnasium_accepts_it_with_no_warning(size):
    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make(f"twofold.gym:{ENV_ID}", size=size).unwrapped)


def test_a_seed_plays_the_game_of_that_seed():
    env, game = gymnasium.make(ENV_ID, size="3x4"), Game(7, (3, 4))
    observation, info = env.reset(seed=7)
    env.action_space.seed(0)
    terminated = False
    while not terminated:
        assert tiles_of(observation) == game.board.cells
        assert tuple(np.flatnonzero(info["action_mask"])) == game.board.legal_moves()
        action, before = env.action_space.sample(info["action_mask"]), game.score
        observation, reward, terminated, truncated, info = env.step(action)
        assert game.play(action)
        assert (reward, terminated, truncated) == (game.score - before, game.over, False)
    assert info["score"] == game.score > 100
    assert not info["action_mask"].any()


def test_version_0_keeps_its_episodes():
    env = gymnasium.make("Twofold-v0", size=3)
    env.reset(seed=1)
    env.reset()
    for action in [0, 1, 2, 3] * 5:
        observation, _, _, _, info = env.step(action)
    assert (observation.tolist(), info["score"]) == ([[0, 1, 3], [2, 4, 1], [2, 3, 1]], 84)


@pytest.mark.parametrize("end_on_illegal", [False, True])
def test_an_illegal_action_changes_nothing(end_on_illegal):
    env = TwofoldEnv(end_on_illegal=end_on_illegal)
    before, _ = env.reset(seed=0)
    while env.action_masks()[Direction.LEFT]:
        before, *_ = env.step(Direction.LEFT)
    after, reward, terminated, _, _ = env.step(Direction.LEFT)
    assert (after.tolist(), reward, terminated) == (before.tolist(), 0, end_on_illegal)


def test_unseeded_environments_and_later_episodes_differ():
    first, second = TwofoldEnv(), TwofoldEnv()
    seeds = set()
    for env in [first, second] * 5:
        env.reset()
        seeds.add(env.game.seed)
    assert len(seeds) == 10


def test_an_assigned_generator_chooses_the_next_game():
    def seed_after(first_seed, generator_seed):
        env = gymnasium.make(ENV_ID)
        env.reset(seed=first_seed)
        env.np_random = np.random.default_rng(generator_seed)
        env.reset()
        return env.unwrapped.game.seed

    assert seed_after(0, 5) == seed_after(1, 5) != seed_after(0, 6)


@pytest.mark.parametrize(
    "given",
    [
        Board.parse("2,0,0/4,64,0"),
        "2,0,0/4,64,0",
        np.array([[1, 0, 0], [2, 6, 0]], np.uint8),
        [[1, 0, 0], [2, 6, 0]],
        np.array([[2, 0, 0], [4, 64, 0]]),
    ],
)
def test_an_episode_starts_from_a_board_in_any_form(given):
    game = Game(3, start=Board.parse("2,0,0/4,64,0"), fours=1)
    game.play("right")
    for env, options in [
        (TwofoldEnv(start=given, fours=1), None),
        (TwofoldEnv("2x3", fours=1), {"board": given}),
    ]:
        env.reset(seed=3, options=options)
        assert tiles_of(env.step(Direction.RIGHT)[0]) == game.board.cells


def test_each_of_several_start_boards_comes_up():
    starts = [Board.parse(f"{tile},0/0,0") for tile in (2, 4, 8)]
    env = TwofoldEnv(start=starts)
    assert {tiles_of(env.reset(seed=seed)[0]) for seed in range(30)} == {b.cells for b in starts}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bored": "2,0/0,0"}, "not an option of reset"),
        ({"board": [[2, 0], [4, 0]]}, "tiles or exponents"),
        ({"board": "2,0,0/0,0,0"}, "is 2x3, not 2x2"),
        ({"board": "2,4/4,2"}, "no legal move"),
        ({"board": "32,32/0,0"}, "add up to"),
        ({"board": ["2,0/0,0"] * 2}, "2 boards for one game"),
        ({"board": []}, "not a board"),
        ({"board": np.ones((2, 2))}, "not a board"),
    ],
)
def test_an_option_that_cannot_be_honoured_is_refused(options, cause):
    with pytest.raises(InvalidError, match=cause):
        TwofoldEnv(2).reset(options=options)


def test_mistakes_are_named():
    with pytest.raises(InvalidError, match="each side is 2 to 8"):
        TwofoldEnv(size=9)
    with pytest.raises(InvalidError, match="not a size"):
        TwofoldEnv(size=(4, 4, 4))
    with pytest.raises(InvalidError, match="not a render mode"):
        TwofoldEnv(render_mode="svg")
    env = TwofoldEnv()
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset(seed=2**64)
    for action in (4, -1, 1.5, "left"):
        with pytest.raises(InvalidAction):
            env.step(action)


def test_text_is_the_table_of_view():
    env = gymnasium.make(ENV_ID, render_mode="ansi")
    env.reset(seed=3)
    assert env.render() == board_table(Game(3).board) + "\n"


def test_each_tile_has_its_own_picture_in_its_own_place():
    picture = render_board(Board.from_rows([[2, 0, 2**65], [131072, 2, 4]]), "rgb_array")
    assert (picture.shape, picture.dtype) == ((2 * CELL_PIXELS, 3 * CELL_PIXELS, 3), np.uint8)
    cells = [cell.tobytes() for row in np.split(picture, 2) for cell in np.split(row, 3, axis=1)]
    assert cells[0] == cells[4]
    assert len(set(cells)) == 5
