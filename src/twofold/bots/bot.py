"""What every bot offers."""

import hashlib
from abc import ABC, abstractmethod
from typing import Self

from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError, InvalidError
from twofold.rules.game import Game
from twofold.rules.outcome import Outcome
from twofold.rules.size import STANDARD, Size

__all__ = ["Bot", "Outcome"]

_SIGNATURE_MOVES = 60


class Bot(ABC):
    """A function from a board to a direction. One instance serves one thread at a time."""

    @abstractmethod
    def values(self, board: Board) -> dict[Direction, float]:
        """A number for each legal direction, higher is better. Empty when the game is over."""

    def choose(self, board: Board) -> Direction:
        """The move for a board that has one. Ties go to the first of up, down, left, right."""
        values = self.values(board)
        if not values:
            raise IllegalError(f"there is no move on {board}: the game is over")
        return max(sorted(values), key=values.__getitem__)

    def aim_at(self, goal: int) -> None:
        """Play for this tile from now on."""
        raise InvalidError("only a built-in bot can be given a goal")

    def prepare(self, size: Size) -> None:  # noqa: B027
        """Compile and load now whatever boards of this size need, so that no move is slow."""

    def play_game(
        self,
        seed: int,
        size: Size,
        max_moves: int | None = None,
        *,
        start: Board | None = None,
        target: int | None = None,
    ) -> Outcome:
        """Play `Game(seed, size, start=start)` to its end, to `max_moves` or to a `target` tile.

        Built-in bots play this same game inside compiled code, which alone sees the seed.
        """
        game = Game(seed, size, start=start)
        while not game.over and game.moves != max_moves:
            if target and game.board.max_tile >= target:
                break
            if not game.play(direction := self.choose(game.board)):
                raise AssertionError(f"{direction} moves nothing on {game.board}")
        return Outcome(game.board, game.score, bytes(turn.direction for turn in game.turns))

    def player(self, size: Size) -> str | None:
        """The name of the built-in bot that plays this size in its place, if one does."""
        return None

    def identity(self, size: Size = STANDARD) -> str:
        """A hash that differs between bots that would play this size differently."""
        return hashlib.sha256(repr(self.signature(size)).encode()).hexdigest()[:16]

    def signature(self, size: Size) -> tuple[object, ...]:
        """What `identity` is a hash of."""
        return (self.play_game(0, size, _SIGNATURE_MOVES).directions,)

    def close(self) -> None:  # noqa: B027
        """Stop any process that the bot started."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
