"""A game: boards with a score, randomness and a history."""

from __future__ import annotations

from twofold.rules.board import WINNING_TILE, Board
from twofold.rules.direction import Direction
from twofold.rules.rng import checked_seed, fresh_seed
from twofold.rules.size import STANDARD
from twofold.rules.spawn import FOURS, OPENING_TILES, Spawn, checked_fours, choose_spawn, opening


class Turn:
    """One step that moved, with the board and the total score after its spawn."""

    __slots__ = ("board", "direction", "score", "spawn")

    def __init__(self, direction: Direction, spawn: Spawn, board: Board, score: int) -> None:
        self.direction = direction
        self.spawn = spawn
        self.board = board
        self.score = score

    def __repr__(self) -> str:
        return f"Turn({self.direction!r}, {self.spawn!r}, {self.board!r}, score={self.score})"


class Game:
    """A game in play, with undo and redo. The same seed and moves give the same spawns.

    With `start`, play begins from that board, at its size.
    """

    def __init__(
        self,
        seed: int | None = None,
        size: tuple[int, int] = STANDARD,
        *,
        start: Board | None = None,
        fours: float = FOURS,
    ) -> None:
        self.seed = fresh_seed() if seed is None else checked_seed(seed)
        self.fours = checked_fours(fours)
        self.start = opening(self.seed, size, self.fours) if start is None else start
        self._turns: list[Turn] = []
        self._cursor = 0  # Turns from here on were undone, and wait for redo.

    @property
    def moves(self) -> int:
        return self._cursor

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(self._turns[: self._cursor])

    @property
    def last_turn(self) -> Turn | None:
        return self._turns[self._cursor - 1] if self._cursor else None

    @property
    def board(self) -> Board:
        return self._turns[self._cursor - 1].board if self._cursor else self.start

    @property
    def score(self) -> int:
        return self._turns[self._cursor - 1].score if self._cursor else 0

    @property
    def won(self) -> bool:
        return self.board.max_tile >= WINNING_TILE

    @property
    def over(self) -> bool:
        return not self.board.can_slide()

    def play(self, direction: Direction | str) -> bool:
        """Slide and spawn. A slide that moves nothing changes nothing, and gives False."""
        chosen = Direction.of(direction)
        slide = self.board.slide(chosen)
        if not slide.moved:
            return False
        spawn = choose_spawn(slide.board, self.seed, OPENING_TILES + self._cursor, self.fours)
        assert spawn is not None  # A slide that moved leaves a gap.
        turn = Turn(chosen, spawn, slide.board.place(*spawn), self.score + slide.points)
        self._turns[self._cursor :] = [turn]
        self._cursor += 1
        return True

    def undo(self) -> bool:
        """Take back the last move. False if there is none."""
        if not self._cursor:
            return False
        self._cursor -= 1
        return True

    def redo(self) -> bool:
        """Play the last undone move again. False if there is none."""
        if self._cursor == len(self._turns):
            return False
        self._cursor += 1
        return True

    def __repr__(self) -> str:
        return f"<Game seed={self.seed} moves={self.moves} score={self.score} board={self.board}>"
