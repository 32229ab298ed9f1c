"""What every bot offers."""

from abc import ABC, abstractmethod
from typing import NamedTuple, Self

from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.game import Game
from twofold.rules.size import Size


class Outcome(NamedTuple):
    """How a whole game ended. With the seed, `directions` (a byte a move) replays it."""

    board: Board
    score: int
    directions: bytes


class Bot(ABC):
    """A function from a board to a direction. One instance serves one thread at a time."""

    @abstractmethod
    def values(self, board: Board) -> dict[Direction, float]:
        """A number for each legal direction, higher is better. Empty when the game is over."""

    def choose(self, board: Board) -> Direction:
        """The move for a board that has one. Ties go to the first of up, down, left, right."""
        values = self.values(board)
        return max(sorted(values), key=values.__getitem__)

    def prepare(self, size: Size) -> None:  # noqa: B027
        """Compile and load now whatever boards of this size need, so that no move is slow."""

    def play_game(self, seed: int, size: Size, max_moves: int | None = None) -> Outcome:
        """Built-in bots play this same game inside compiled code, which alone sees the seed."""
        game = Game(seed, size)
        while not game.over and game.moves != max_moves:
            if not game.play(direction := self.choose(game.board)):
                raise AssertionError(f"{direction} moves nothing on {game.board}")
        return Outcome(game.board, game.score, bytes(turn.direction for turn in game.turns))

    def close(self) -> None:  # noqa: B027
        """Stop any process that the bot started."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
