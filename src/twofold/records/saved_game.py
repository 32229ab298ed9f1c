"""A game that is kept between runs.

`Game` holds its whole history, so loading one takes as long as playing it. Here each position
links to the one before, which stays in the save file until an undo or an export asks for it.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from twofold.records.record import SETUP, UNDO, Record, Step
from twofold.rules.board import WINNING_TILE, Board
from twofold.rules.direction import Direction
from twofold.rules.game import Game
from twofold.rules.spawn import OPENING_TILES, choose_spawn, opening


@dataclass(eq=False, slots=True)
class Position:
    """A board, and how play came to it. Games can share one, as its play never changes."""

    board: Board
    score: int = 0
    moves: int = 0
    step: Step | None = None
    previous: "Position | Stored | None" = field(default=None, repr=False)
    row: int | None = None  # In the save file, once it is there.

    def before(self) -> "Position | None":
        if isinstance(self.previous, Stored):
            self.previous = self.previous.read(self)
        return self.previous

    def history(self) -> "list[Position]":
        """Every position from the start to this one."""
        positions = [self]
        while earlier := positions[-1].before():
            positions.append(earlier)
        return positions[::-1]


@dataclass(frozen=True, slots=True)
class Stored:
    """A position that is still in the file. `read` is given the one after, to check it by."""

    row: int
    read: Callable[[Position], Position]


@dataclass(eq=False)
class SavedGame:
    """Plays as `Game` does, and also keeps the marks. `Saves.keep` writes it."""

    seed: int
    fours: float
    position: Position
    undone: str = ""  # The initials of the moves that wait for redo, the next one last.
    marks: frozenset[str] = frozenset()
    ending: Position | None = None  # Where it ended unassisted; a later undo cannot spoil that.
    number: int | None = None  # None until it is first saved.
    played: float = 0.0  # Seconds since the epoch.
    revision: int = 0  # Of the saved game that this one continues.
    changed: bool = True

    @classmethod
    def starting_as(cls, game: Game) -> "SavedGame":
        set_up = game.start != opening(game.seed, game.start.size, game.fours)
        marks = frozenset([SETUP] if set_up else [])
        return cls(game.seed, game.fours, Position(game.start), marks=marks)

    @property
    def board(self) -> Board:
        return self.position.board

    @property
    def score(self) -> int:
        return self.position.score

    @property
    def moves(self) -> int:
        return self.position.moves

    @property
    def won(self) -> bool:
        return self.board.max_tile >= WINNING_TILE

    @property
    def over(self) -> bool:
        return not self.board.can_slide()

    @property
    def blank(self) -> bool:
        """Whether it holds nothing that the player would miss."""
        return not (self.moves or self.undone or SETUP in self.marks)

    @property
    def counted(self) -> Position | None:
        """The position that counts towards best scores, if any does."""
        return self.ending or (None if self.marks else self.position)

    @property
    def counted_score(self) -> int:
        return self.counted.score if self.counted else 0

    def play(self, direction: Direction) -> bool:
        """Slide and spawn. A slide that moves nothing changes nothing, and gives False."""
        slide = self.board.slide(direction)
        if not slide.moved:
            return False
        spawn = choose_spawn(slide.board, self.seed, OPENING_TILES + self.moves, self.fours)
        assert spawn is not None  # A slide that moved leaves a gap.
        self.position = Position(
            slide.board.place(*spawn),
            self.score + slide.points,
            self.moves + 1,
            Step(direction, spawn),
            self.position,
        )
        self.undone, self.changed = "", True
        if not self.marks and self.over:
            self.ending = self.position
        return True

    def undo(self) -> bool:
        step, earlier = self.position.step, self.position.before()
        if step is None or earlier is None:
            return False
        self.position = earlier
        self.undone += str(step.direction)[0]
        self.mark(UNDO)
        return True

    def redo(self) -> bool:
        waiting = self.undone
        if not waiting or not self.play(Direction.parse(waiting[-1])):
            return False
        self.undone = waiting[:-1]
        return True

    def mark(self, mark: str) -> None:
        self.marks |= {mark}
        self.changed = True

    def record(self) -> Record:
        """The game up to its present move."""
        history = self.position.history()
        steps = tuple(position.step for position in history if position.step)
        return Record(history[0].board, steps, self.seed, self.fours, self.marks)
