"""Many games as one Gymnasium vector environment. It gives what `SyncVectorEnv` would."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from twofold import arrays
from twofold.arrays.batches import cells_in, to_words
from twofold.engine.bitboard import DIRECTIONS, Boards
from twofold.gym.env import Info, Observation, TwofoldEnv
from twofold.gym.games import Flags, Games, restart, step
from twofold.gym.rendering import checked_render_mode, render_board
from twofold.gym.settings import (
    SEEDS,
    BoardsLike,
    SizeLike,
    game_seed,
    observation_space,
    read_options,
    read_size_and_starts,
)
from twofold.rules.board import Board
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.spawn import FOURS, checked_fours

NO_LIMIT = -1  # For `max_episode_steps`, as in `gymnasium.make`.

Seeds = int | Sequence[int | None] | None


class TwofoldVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """`num_envs` games of `TwofoldEnv`, stepped together in compiled code."""

    def __init__(
        self,
        num_envs: int = 1,
        size: SizeLike | None = None,
        end_on_illegal: bool = False,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        *,
        start: BoardsLike | None = None,
        fours: float = FOURS,
    ) -> None:
        if num_envs < 1:
            raise InvalidError(f"num_envs is 1 or more, not {quoted(num_envs)}")
        if max_episode_steps is None or max_episode_steps == NO_LIMIT:
            max_episode_steps = np.iinfo(np.int64).max
        if max_episode_steps < 1:
            raise InvalidError(
                f"max_episode_steps is -1 (no limit) or positive, not {quoted(max_episode_steps)}"
            )
        self.num_envs = num_envs
        self.size, starts = read_size_and_starts(size, start)
        self.fours = checked_fours(fours)
        self.render_mode = checked_render_mode(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**TwofoldEnv.metadata, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = observation_space(self.size)
        self.single_action_space = spaces.Discrete(DIRECTIONS)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._games = Games.blank(
            num_envs, self.size, starts, self.fours, int(max_episode_steps), bool(end_on_illegal)
        )
        self._everyone = np.ones(num_envs, np.bool_)
        self._started = False

    @property
    def np_random(self) -> np.random.Generator:
        """Assigning a generator makes it choose the seed of each game's next episode."""
        return super().np_random

    @np_random.setter
    def np_random(self, value: np.random.Generator) -> None:
        self._np_random, self._np_random_seed = value, -1
        if self._started:
            self._draw_seeds()

    @property
    def boards(self) -> list[Board]:
        self._check_started()
        return arrays.to_boards(self._observations())

    def reset(self, *, seed: Seeds = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Seed N gives game i the seed N + i.

        `options["reset_mask"]` resets only some games. `options["board"]` is one start board for
        them all, or one for each of the `num_envs` games.
        """
        boards = self._given_boards(read_options(options, self.size, "reset_mask"))
        chosen = self._chosen((options or {}).get("reset_mask"))
        seeds = self._seeds(seed)
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
        if not self._started:
            self._draw_seeds()
        for game, given in enumerate(seeds):
            if given is not None and chosen[game]:
                self._games.next_seeds[game] = given
        restart(self._games, chosen, boards)
        self._started = True
        return self._observations(), self._infos(chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        games, mode = self._games, self.autoreset_mode
        self._check_started()
        if mode is AutoresetMode.DISABLED and (games.terminated | games.truncated).any():
            raise ResetNeeded("reset the games that ended, with options={'reset_mask': ...}")
        if not step(games, self._checked_actions(actions)):
            raise InvalidAction("each action is 0, 1, 2 or 3")
        rewards = games.rewards.copy()
        terminated, truncated = games.terminated.copy(), games.truncated.copy()
        finals = {}
        if mode is AutoresetMode.SAME_STEP and (ended := terminated | truncated).any():
            finals = self._finals(ended)
            restart(games, ended, games.starts[:0])
        infos = self._infos(self._everyone) | finals
        return self._observations(), rewards, terminated, truncated, infos

    def action_masks(self) -> Flags:
        self._check_started()
        return self._games.masks.astype(np.bool_)

    def render(self) -> Any:
        return tuple(render_board(board, self.render_mode) for board in self.boards)

    def _draw_seeds(self) -> None:
        self._games.next_seeds[:] = self.np_random.integers(SEEDS, size=self.num_envs)

    def _given_boards(self, boards: list[Board]) -> Boards:
        """A row for each game, or no rows."""
        if len(boards) not in (0, 1, self.num_envs):
            raise InvalidError(f"there are {len(boards)} boards for {self.num_envs} games")
        if not boards:
            return self._games.starts[:0]
        batch = np.broadcast_to(arrays.from_boards(boards), (self.num_envs, *self.size))
        return to_words(batch, self._games.rules)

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
        return cells_in(self._games.boards, self._games.rules).copy()

    def _infos(self, present: Flags) -> Info:
        """Gymnasium pairs each key with a `_key` that says which games have it. The rest get 0."""
        masks, scores = self._games.masks.copy(), self._games.scores.copy()
        if present is not self._everyone:
            masks[~present] = scores[~present] = 0
        return {
            "action_mask": masks,
            "_action_mask": present.copy(),
            "score": scores,
            "_score": present.copy(),
        }

    def _finals(self, ended: Flags) -> Info:
        observations = np.full(self.num_envs, None, object)
        cells = cells_in(self._games.boards, self._games.rules)
        for game in np.flatnonzero(ended):
            observations[game] = cells[game].copy()
        return {
            "final_obs": observations,
            "_final_obs": ended.copy(),
            "final_info": self._infos(ended),
            "_final_info": ended.copy(),
        }
