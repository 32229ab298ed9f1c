"""Many games as one Gymnasium vector environment. It gives what `SyncVectorEnv` would."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from twofold.engine.cells import DIRECTIONS, from_grid
from twofold.gym.batch import Batch, Flags, restart, step
from twofold.gym.common import SEEDS, SizeLike, game_seed, observation_space, read_size
from twofold.gym.env import Info, Observation, TwofoldEnv
from twofold.gym.rendering import checked_render_mode, render_board
from twofold.rules.board import Board
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.size import STANDARD

Seeds = int | Sequence[int | None] | None


class TwofoldVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    def __init__(
        self,
        num_envs: int = 1,
        size: SizeLike = STANDARD,
        end_on_illegal: bool = False,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        if num_envs < 1:
            raise InvalidError(f"num_envs is 1 or more, not {quoted(num_envs)}")
        if max_episode_steps is not None and max_episode_steps < 1:
            raise InvalidError(f"max_episode_steps is 1 or more, not {quoted(max_episode_steps)}")
        self.num_envs = num_envs
        self.size = read_size(size)
        self.render_mode = checked_render_mode(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**TwofoldEnv.metadata, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = observation_space(self.size)
        self.single_action_space = spaces.Discrete(DIRECTIONS)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        step_limit = int(max_episode_steps or np.iinfo(np.int64).max)
        self._batch = Batch.blank(num_envs, self.size, step_limit, bool(end_on_illegal))
        self._everyone = np.ones(num_envs, np.bool_)
        self._started = False

    @property
    def boards(self) -> list[Board]:
        self._check_started()
        return [from_grid(grid, self._batch.shape) for grid in self._batch.grids]

    def reset(self, *, seed: Seeds = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Seed N gives game i the seed N + i. `options["reset_mask"]` resets only some games."""
        chosen = self._chosen((options or {}).get("reset_mask"))
        seeds = self._seeds(seed)
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
        if not self._started:
            self._batch.next_seeds[:] = self.np_random.integers(SEEDS, size=self.num_envs)
        for game, given in enumerate(seeds):
            if given is not None and chosen[game]:
                self._batch.next_seeds[game] = given
        restart(self._batch, chosen)
        self._started = True
        return self._observations(), self._infos(chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        batch, mode = self._batch, self.autoreset_mode
        self._check_started()
        if mode is AutoresetMode.DISABLED and (batch.terminated | batch.truncated).any():
            raise ResetNeeded("reset the games that ended, with options={'reset_mask': ...}")
        if not step(batch, self._checked_actions(actions)):
            raise InvalidAction("each action is 0, 1, 2 or 3")
        rewards = batch.rewards.copy()
        terminated, truncated = batch.terminated.copy(), batch.truncated.copy()
        finals = {}
        if mode is AutoresetMode.SAME_STEP and (ended := terminated | truncated).any():
            finals = self._finals(ended)
            restart(batch, ended)
        infos = self._infos(self._everyone) | finals
        return self._observations(), rewards, terminated, truncated, infos

    def action_masks(self) -> Flags:
        self._check_started()
        return self._batch.masks.astype(np.bool_)

    def render(self) -> Any:
        return tuple(render_board(board, self.render_mode) for board in self.boards)

    def _check_started(self) -> None:
        if not self._started:
            raise ResetNeeded("call reset() first, with no reset_mask")

    def _chosen(self, reset_mask: ArrayLike | None) -> Flags:
        if reset_mask is None:
            return self._everyone
        self._check_started()
        chosen = np.array(reset_mask)
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise InvalidError(f"reset_mask is an array of {self.num_envs} booleans")
        return chosen

    def _seeds(self, seed: Seeds) -> list[int | None]:
        if seed is None:
            return []
        if isinstance(seed, int | np.integer):
            seed = range(int(seed), int(seed) + self.num_envs)
        if len(seed) != self.num_envs:
            raise InvalidError(f"there are {len(seed)} seeds for {self.num_envs} games")
        return [None if each is None else game_seed(each) for each in seed]

    def _checked_actions(self, actions: ArrayLike) -> NDArray[np.int64]:
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise InvalidAction(
                f"the actions are integers of shape ({self.num_envs},),"
                f" not {given.dtype} of shape {given.shape}"
            )
        return given.astype(np.int64)

    def _observations(self) -> Observation:
        return self._batch.grids.reshape(self.num_envs, *self.size).copy()

    def _infos(self, present: Flags) -> Info:
        """Gymnasium pairs each key with a `_key` that says which games have it."""
        return {
            "action_mask": self._batch.masks.copy(),
            "_action_mask": present.copy(),
            "score": self._batch.scores.copy(),
            "_score": present.copy(),
        }

    def _finals(self, ended: Flags) -> Info:
        observations = np.full(self.num_envs, None, object)
        for game in np.flatnonzero(ended):
            observations[game] = self._batch.grids[game].reshape(self.size).copy()
        return {
            "final_obs": observations,
            "_final_obs": ended.copy(),
            "final_info": self._infos(ended),
            "_final_info": ended.copy(),
        }
