"""The record of a game: its first board, each move and each spawn."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from twofold.rules.board import TILES, WINNING_TILE, Board
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError, InvalidError, message, quoted
from twofold.rules.game import Game, Turn
from twofold.rules.spawn import FOURS, OPENING_TILES, Spawn, choose_spawn, opening

# Marks: the kinds of help that a game has had, and the two ways to come by one without playing it.
UNDO, HINT, AUTOPLAY = "undo", "hint", "autoplay"
SETUP, IMPORT = "setup", "import"

LEAST_GOAL = 256


def checked_goal(goal: object) -> int:
    """The goal, if it is a tile that a game can be played for. Raises InvalidError otherwise."""
    if not isinstance(goal, int) or goal not in TILES or goal < LEAST_GOAL:
        raise InvalidError(
            message("not-a-goal", value=quoted(goal), least=LEAST_GOAL, usual=WINNING_TILE)
        )
    return goal


class Step(NamedTuple):
    """One move, and the tile that was spawned after it."""

    direction: Direction
    spawn: Spawn


@dataclass(frozen=True)
class Record:
    """A whole game. `goal` is its winning tile, and `fours` the chance that a spawn is a 4.

    With no seed, the game was played elsewhere, and any 2 or 4 in an empty cell is a valid spawn.
    """

    start: Board
    steps: tuple[Step, ...] = ()
    seed: int | None = None
    fours: float = FOURS
    marks: frozenset[str] = frozenset()
    goal: int = WINNING_TILE
    # The first moves that came before any help. Only a saved game knows: no file holds this.
    unaided_moves: int = field(default=0, compare=False, repr=False)

    @property
    def own_moves(self) -> int:
        """How many of the first moves are known not to be a bot's."""
        return self.unaided_moves if AUTOPLAY in self.marks else len(self.steps)

    @classmethod
    def of(cls, game: Game, marks: Iterable[str] = (), goal: int = WINNING_TILE) -> "Record":
        """The game up to its present move."""
        set_up = game.start != opening(game.seed, game.start.size, game.fours)
        return cls(
            game.start,
            tuple(Step(turn.direction, turn.spawn) for turn in game.turns),
            game.seed,
            game.fours,
            frozenset([*marks, SETUP] if set_up else marks),
            checked_goal(goal),
        )

    def turns(self) -> Iterator[Turn]:
        """Replay the game. Raises IllegalError at the first move that breaks the rules."""
        self._check_start()
        board, score = self.start, 0
        for number, (direction, spawn) in enumerate(self.steps, 1):
            slide = board.slide(direction)
            try:
                if not slide.moved:
                    raise IllegalError(message("moves-nothing", direction=direction, board=board))
                board, score = slide.board.place(*spawn), score + slide.points
                self._check_spawn(slide.board, spawn, number)
            except IllegalError as error:
                raise IllegalError(f"move {number}: {error}") from None
            yield Turn(direction, spawn, board, score)

    def outcome(self) -> tuple[Board, int]:
        """The last board and the score, after checking every move."""
        board, score = self.start, 0
        for turn in self.turns():
            board, score = turn.board, turn.score
        return board, score

    def _spawnable(self, tile: int) -> bool:
        return (tile == 2 and self.fours < 1) or (tile == 4 and self.fours > 0)

    def _check_start(self) -> None:
        if SETUP in self.marks:
            return
        if self.seed is None:
            tiles = [tile for tile in self.start.cells if tile]
            is_opening = len(tiles) == OPENING_TILES and all(map(self._spawnable, tiles))
        else:
            is_opening = self.start == opening(self.seed, self.start.size, self.fours)
        if not is_opening:
            raise IllegalError(message("bad-opening", board=self.start, mark=quoted(SETUP)))

    def _check_spawn(self, afterstate: Board, spawn: Spawn, number: int) -> None:
        if not self._spawnable(spawn.tile):
            raise IllegalError(message("bad-spawn", tile=spawn.tile))
        if self.seed is None:
            return
        drawn = choose_spawn(afterstate, self.seed, OPENING_TILES + number - 1, self.fours)
        if drawn is not None and drawn != spawn:
            words = {"seed": self.seed, "tile": drawn.tile, "cell": drawn.cell}
            raise IllegalError(message("wrong-spawn", **words, claimed=spawn.tile, at=spawn.cell))
