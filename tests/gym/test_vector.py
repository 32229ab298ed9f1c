"""The compiled vector environment, held to Gymnasium's own loop over the Python one."""

import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from twofold import Board, Game, InvalidError
from twofold.gym import ENV_ID
from twofold.gym.vector import TwofoldVectorEnv

GAMES = 5


STARTS = ["2,4,0/0,0,8/16,0,2", "64,32,16/2,4,8/0,0,2", "2,2,2/2,2,2/2,2,2"]


def assert_same(ours, theirs):
    assert data_equivalence(ours, theirs, exact=True)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("options", "steps"),
    [
        ({}, 220),
        ({"size": "2x3", "max_episode_steps": 30}, 100),
        ({"size": (8, 5), "max_episode_steps": 9}, 30),
        ({"size": 3, "end_on_illegal": True}, 50),
        ({"start": STARTS, "fours": 0.6, "max_episode_steps": -1}, 80),
        (
            {
                "start": "0,0,0,2/0,0,0,0/0,0,0,0/65536,65536,0,0",
                "fours": 0,
                "max_episode_steps": 7,
            },
            20,
        ),
    ],
)
def test_it_gives_what_the_sync_vector_environment_does(mode, options, steps):
    ours = gymnasium.make_vec(ENV_ID, GAMES, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(ENV_ID, GAMES, "sync", {"autoreset_mode": mode}, **options)
    assert isinstance(ours, TwofoldVectorEnv)
    assert ours.metadata["autoreset_mode"] is mode
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    assert_same(ours.reset(seed=11), theirs.reset(seed=11))
    endings = 0
    for actions in np.random.default_rng(0).integers(4, size=(steps, GAMES)):
        stepped = ours.step(actions)
        assert_same(stepped, theirs.step(actions))
        ended = stepped[2] | stepped[3]
        endings += ended.sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            assert_same(*(envs.reset(options={"reset_mask": ended}) for envs in (ours, theirs)))
    assert endings >= GAMES
    seeds = [3, None, 2**60, None, 3]
    assert_same(ours.reset(seed=seeds), theirs.reset(seed=seeds))


def test_reset_takes_one_board_for_all_or_one_for_each():
    ours, theirs = (gymnasium.make_vec(ENV_ID, 3, mode, size=3) for mode in (None, "sync"))
    assert_same(*(envs.reset(seed=4, options={"board": STARTS[0]}) for envs in (ours, theirs)))
    assert_same(*(envs.step(np.array([0, 1, 2])) for envs in (ours, theirs)))
    observations, _ = ours.reset(options={"board": STARTS})
    assert ours.boards == list(map(Board.parse, STARTS))
    ours.reset(options={"board": observations[::-1], "reset_mask": np.array([True, False, False])})
    assert ours.boards == [Board.parse(STARTS[index]) for index in (2, 1, 2)]
    with pytest.raises(InvalidError, match="2 boards for 3 games"):
        ours.reset(options={"board": STARTS[:2]})


def test_an_assigned_generator_chooses_the_next_games():
    def boards(first_seed, generator_seed):
        envs = TwofoldVectorEnv(GAMES, size=8)
        envs.reset(seed=first_seed)
        envs.np_random = np.random.default_rng(generator_seed)
        envs.reset()
        return envs.boards

    assert boards(0, 5) == boards(100, 5) != boards(0, 6)


def test_what_it_returns_is_not_overwritten_by_later_steps():
    envs = TwofoldVectorEnv(GAMES, size=2, autoreset_mode="SameStep")
    returned = [envs.reset(seed=0)]
    copies = copy.deepcopy(returned)
    for action in [0, 1, 2, 3] * 10:
        returned.append(envs.step([action] * GAMES))
        copies.append(copy.deepcopy(returned[-1]))
    assert data_equivalence(returned, copies, exact=True)


def test_gymnasiums_statistics_wrapper_adds_the_rewards_up_to_the_score():
    envs = RecordEpisodeStatistics(gymnasium.make_vec(ENV_ID, GAMES, size=3))
    envs.reset(seed=0)
    for actions in np.random.default_rng(0).integers(4, size=(200, GAMES)):
        _, _, ended, _, infos = envs.step(actions)
        if ended.any():
            assert infos["episode"]["r"][ended].tolist() == infos["score"][ended].tolist()
    assert envs.episode_count > GAMES


def test_boards_masks_and_frames_are_of_each_game():
    envs = gymnasium.make_vec(ENV_ID, 2, render_mode="rgb_array")
    _, infos = envs.reset(seed=np.int64(8))
    assert envs.boards == [Game(8).board, Game(9).board]
    assert (envs.action_masks() == infos["action_mask"]).all()
    first, second = envs.render()
    assert first.shape == second.shape
    assert (first != second).any()


def test_unseeded_games_differ():
    envs = TwofoldVectorEnv(50, size=8)
    envs.reset()
    assert len(set(envs.boards)) > 40


@pytest.mark.parametrize("actions", [[0, 4], [0, -1], [0], [0.0, 1.0], [[0], [1]], [0, 2**32]])
def test_bad_actions_step_no_game(actions):
    envs = TwofoldVectorEnv(2)
    envs.reset(seed=0)
    with pytest.raises(InvalidAction):
        envs.step(actions)
    assert envs.boards == [Game(0).board, Game(1).board]


def test_mistakes_are_named():
    with pytest.raises(InvalidError, match="num_envs"):
        TwofoldVectorEnv(0)
    envs = TwofoldVectorEnv(2, max_episode_steps=1, autoreset_mode=AutoresetMode.DISABLED)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    with pytest.raises(InvalidError, match="3 seeds for 2 games"):
        envs.reset(seed=[1, 2, 3])
    with pytest.raises(InvalidError, match="not a seed"):
        envs.reset(seed=-1)
    envs.reset()
    with pytest.raises(InvalidError, match="2 booleans"):
        envs.reset(options={"reset_mask": [0, 1]})
    envs.step([0, 0])
    with pytest.raises(ResetNeeded, match="reset_mask"):
        envs.step([0, 0])
