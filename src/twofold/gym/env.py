"""One game as a Gymnasium environment, on the plain Python rules."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import InvalidAction, ResetNeeded
from numpy.typing import NDArray

from twofold.gym.rendering import RENDER_FPS, RENDER_MODES, checked_render_mode, render_board
from twofold.gym.settings import (
    SEED_STRIDE,
    SEEDS,
    BoardsLike,
    SizeLike,
    game_seed,
    observation_space,
    read_options,
    read_size_and_starts,
)
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.game import Game
from twofold.rules.rng import draw
from twofold.rules.spawn import FOURS, checked_fours

Observation = NDArray[np.uint8]
Info = dict[str, Any]


class TwofoldEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """`reset(seed=N)` plays `Game(seed=N)`. An action is a `Direction`; its reward, the points."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": RENDER_FPS}  # noqa: RUF012

    def __init__(
        self,
        size: SizeLike | None = None,
        end_on_illegal: bool = False,
        render_mode: str | None = None,
        *,
        start: BoardsLike | None = None,
        fours: float = FOURS,
    ) -> None:
        self.size, self._starts = read_size_and_starts(size, start)
        self.fours = checked_fours(fours)
        self.end_on_illegal = end_on_illegal
        self.render_mode = checked_render_mode(render_mode)
        self.observation_space = observation_space(self.size)
        self.action_space = spaces.Discrete(len(Direction))
        self._game: Game | None = None
        self._next_seed: int | None = None  # None if it is to be drawn from `np_random`.

    @property
    def np_random(self) -> np.random.Generator:
        """Assigning a generator makes it choose the next episode's seed."""
        return super().np_random

    @np_random.setter
    def np_random(self, value: np.random.Generator) -> None:
        self._np_random, self._np_random_seed, self._next_seed = value, -1, None

    @property
    def game(self) -> Game:
        """The episode so far, to keep as a record or to review."""
        if self._game is None:
            raise ResetNeeded("call reset() first")
        return self._game

    @property
    def board(self) -> Board:
        return self.game.board

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """`options["board"]` is the board that this one episode starts from."""
        boards = read_options(options, self.size)
        if len(boards) > 1:
            raise InvalidError(f"there are {len(boards)} boards for one game")
        super().reset(seed=seed)
        seed = self._next_seed if seed is None else game_seed(seed)
        if seed is None:
            seed = int(self.np_random.integers(SEEDS))
        starts = boards or self._starts
        start = starts[(draw(seed, 0) >> 32) * len(starts) >> 32] if starts else None
        self._game = Game(seed, self.size, start=start, fours=self.fours)
        self._next_seed = (seed + SEED_STRIDE) % SEEDS
        return self._observation(), self._info()

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        if not self.action_space.contains(action):
            raise InvalidAction(f"{quoted(action)} is not an action: use 0, 1, 2 or 3")
        game, before = self.game, self.game.score
        moved = game.play(Direction(int(action)))
        terminated = game.over or (self.end_on_illegal and not moved)
        return self._observation(), float(game.score - before), terminated, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions move something, under the name that masking libraries look for."""
        legal = self.board.legal_moves()
        return np.array([direction in legal for direction in Direction])

    def render(self) -> Any:
        return render_board(self.board, self.render_mode)

    def _observation(self) -> Observation:
        exponents = [max(tile.bit_length() - 1, 0) for tile in self.board.cells]
        return np.array(exponents, np.uint8).reshape(self.size)

    def _info(self) -> Info:
        return {"action_mask": self.action_masks().astype(np.int8), "score": self.game.score}
