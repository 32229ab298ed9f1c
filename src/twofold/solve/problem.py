"""What is to be solved: where play starts, which moves are allowed, and what it is played for."""

import functools
import hashlib
import itertools
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError, InvalidError, quoted
from twofold.rules.size import STANDARD, Size
from twofold.rules.spawn import FOURS, checked_fours, fours_text, spawn_chances
from twofold.solve.formations import CELLS, LARGEST_TARGET, Formation

if TYPE_CHECKING:
    from twofold.solve.units import Units

SMALLEST_TARGET = 8  # A smaller tile could be spawned rather than made.
_ROOM_TO_FINISH = 64  # Of tile sum. With less before a table's end, its chances begin to fall.
# Under these chances a large tile may be stuck. Past the easy targets, all chances are lower.
_LIKELY, _LIKELY_IF_HARD, _LAST_EASY_TARGET = 0.93, 0.5, 256
_ODDS_MARK = "-fours-"


def named_for(name: str, fours: float) -> str:
    """The name of the table that is like this one, but for these odds of a 4."""
    return name if fours == FOURS else f"{name}{_ODDS_MARK}{fours_text(fours)}"


def is_named_for(name: str, fours: float) -> bool:
    return name == named_for(name.rpartition(_ODDS_MARK)[0] or name, fours)


def check_target(target: int | None) -> None:
    if target is not None and (target < SMALLEST_TARGET or target.bit_count() != 1):
        raise InvalidError(
            f"{quoted(target)} is not a target: use a power of two from {SMALLEST_TARGET}"
        )


class Symmetry(NamedTuple):
    """A turn or flip of the board: where each cell goes, and what each direction becomes."""

    cells: tuple[int, ...]
    directions: tuple[Direction, ...]

    def moved(self, mask: int) -> int:
        return sum(1 << to for cell, to in enumerate(self.cells) if mask >> cell & 1)


@functools.cache
def symmetries_of(size: Size) -> list[Symmetry]:
    """The identity and the three flips; then, on a square board, their transposes."""
    rows, columns = size
    found = []
    for turn, flip_rows, flip_columns in itertools.product(
        range(1 + (rows == columns)), (0, 1), (0, 1)
    ):
        cells = []
        for row, column in itertools.product(range(rows), range(columns)):
            down = rows - 1 - row if flip_rows else row
            across = columns - 1 - column if flip_columns else column
            cells.append(across * columns + down if turn else down * columns + across)
        # Directions are numbered so that bit 0 picks the end of an axis, and bit 1 the axis.
        turned = (d ^ (flip_columns if d & 2 else flip_rows) ^ 2 * turn for d in Direction)
        found.append(Symmetry(tuple(cells), tuple(map(Direction, turned))))
    return found


@dataclass(frozen=True)
class Problem:
    """By default the whole game on a board, played for score. Cells index `Board.cells`."""

    size: Size
    target: int | None = None
    """Play for the best chance of making this tile. Making it ends the game."""
    goal_cells: frozenset[int] = frozenset()
    """If any, the target counts only on one of these, and no slide may make a larger tile."""
    starts: tuple[Board, ...] = ()
    """If any, play begins on one of these, each as likely, and not from two random tiles."""
    walls: frozenset[int] = frozenset()
    """These cells hold tiles that never merge. No slide may leave one of them without a wall."""
    wall_room: frozenset[int] = frozenset()
    """Further cells that walls may slide into and out of. No slide may take one elsewhere."""
    directions: frozenset[Direction] = frozenset(Direction)
    formation: Formation | None = None
    """Set by `formation_problem`. The table has every board within the formation's limits."""
    then: "Problem | None" = None
    """Making the target is worth this formation's value of the board that results, and not 1."""
    units: "Units | None" = None
    """Set by `growing`. Of the formation's boards, the table has only these."""
    fours: float = FOURS
    """The chance that a spawn is a 4."""
    or_then: "Problem | None" = None
    """Play is as likely to go on in this formation as in `then`, so their mean value counts."""

    def __post_init__(self) -> None:
        target = self.target
        check_target(target)
        object.__setattr__(self, "fours", checked_fours(self.fours))
        for later in self.followers:
            if later.fours != self.fours:
                raise InvalidError(f"{later.name} cannot follow a table for other odds of a 4")
        if not all(0 <= c < self.size.cells for c in self.goal_cells | self.walls | self.wall_room):
            raise InvalidError(f"the cells of a {self.size} board are 0 to {self.size.cells - 1}")
        if any(start.size != self.size for start in self.starts):
            raise InvalidError(f"every start board must be {self.size}")
        if self.goal_cells and target is None:
            raise InvalidError("goal cells need a target")
        if (self.walls or self.wall_room) and not (self.starts or self.formation):
            raise InvalidError("walls need start boards that hold them")
        if not self.formation and target is not None and target > self._largest_possible:
            raise InvalidError(
                f"no game on {self.size} makes {quoted(target)}:"
                f" the largest tile is {self._largest_possible}"
            )

    @cached_property
    def name(self) -> str:
        """Names the table. A whole game shares its table with the same board turned on its side."""
        return named_for(self._plain_name, self.fours)

    @property
    def _plain_name(self) -> str:
        if self.formation:
            return f"{self.formation.name}-{self.target}"
        goal = f"-to-{self.target}" if self.target else ""
        if self.is_whole_game:
            return f"{min(self.size)}x{max(self.size)}{goal}"
        sets = (self.goal_cells, self.walls, self.wall_room, self.directions)
        terms = [[start.cells for start in self.starts], [sorted(map(int, s)) for s in sets]]
        return f"{self.size}{goal}-{hashlib.sha256(repr(terms).encode()).hexdigest()[:12]}"

    @property
    def command(self) -> str:
        """The command that solves a whole game."""
        target = f" --target {self.target}" if self.target else ""
        odds = f" --fours {fours_text(self.fours)}" if self.fours != FOURS else ""
        return f"twofold solve {self.size}{target}{odds}"

    @property
    def definition(self) -> list[Any]:
        """What the table depends on besides its name, as JSON. It is stored with it."""
        odds = [] if self.fours == FOURS else [{"fours": self.fours}]
        if not self.formation:
            return odds
        grown = [self.units.digest] if self.units else []
        later: list[Any] = [each.definition for each in self.followers] or [None]
        return [self.formation.fields, self.target, *later, *grown, *odds]

    @property
    def followers(self) -> "list[Problem]":
        """Those in which play goes on once the target is made."""
        return [each for each in (self.then, self.or_then) if each]

    @property
    def chain(self) -> "list[Problem]":
        """This problem, and those that follow it."""
        return [self, *(each for later in self.followers for each in later.chain)]

    @property
    def is_whole_game(self) -> bool:
        return not (self.starts or self.goal_cells) and len(self.directions) == len(Direction)

    @cached_property
    def free_cells(self) -> tuple[int, ...]:
        """The cells whose content can change, in an order that turning the board leaves alone."""
        rows, columns = self.size
        cells = [cell for cell in range(rows * columns) if cell not in self.walls]
        return tuple(sorted(cells, key=lambda cell: cell % columns) if rows > columns else cells)

    @cached_property
    def top_tile(self) -> int:
        """The largest tile, walls apart, on a board that is still in play."""
        if self.target is None:
            return self._largest_possible
        return self.target if self.goal_cells else self.target // 2

    @property
    def top_total(self) -> int:
        """The largest tile sum, walls apart, at which no tile can outgrow `top_tile` unnoticed."""
        if self.formation:  # A spawn may follow the last afterstate.
            return self.top_tile + self.formation.slack + 4
        return len(self.free_cells) * self.top_tile if self.target else 2 * self.top_tile - 2

    def check_total(self, total: int) -> None:
        if total > self.top_total:
            raise self.too_large()

    def too_large(self) -> IllegalError:
        return IllegalError(
            f"play cannot reach this board: the {self.size} table ends at the tile"
            f" {self.top_tile}, and this board holds or may make a larger one"
        )

    def is_near_a_limit(self, board: Board, chance: float) -> bool:
        """Whether a formation's table may have this board's chance too low, for want of room."""
        formation = self.formation
        if not formation:
            return False
        free = sorted(board.cells, reverse=True)[max(formation.arrangements).bit_count() :]
        has_caps = any(self.tile_range(cell)[1] < self.top_tile // 2 for cell in self.free_cells)
        # If a tile is stuck, the target has to be made without it, and the sum rises by as much.
        likely = _LIKELY if self.top_tile <= _LAST_EASY_TARGET else _LIKELY_IF_HARD
        may_be_stuck = chance < likely and free[0] + _ROOM_TO_FINISH > formation.slack
        is_late = sum(free) + _ROOM_TO_FINISH > self.top_tile + formation.slack
        return has_caps or formation.floor > 0 or may_be_stuck or is_late

    @property
    def least_wall(self) -> int:
        return (self.formation and self.formation.least_wall) or self.top_tile

    def tile_range(self, cell: int) -> tuple[int, int]:
        """The least and the largest tile that a cell may hold while the game is in play."""
        if not self.formation:
            return 0, self.top_tile
        least, largest = self.formation.tile_range(cell)
        return least, min(largest, self.top_tile // (2 if cell in self.goal_cells else 1))

    @cached_property
    def _largest_possible(self) -> int:
        """From nothing, n cells at best line up 4, 4, 8, ... and merge them into 2^(n + 1)."""
        from_nothing = 2 << len(self.free_cells)
        if not self.starts:
            return from_nothing
        cells = [cell for cell in self.free_cells if cell not in self.wall_room]
        given = max(sum(start.cells[cell] for cell in cells) for start in self.starts)
        return 1 << (given + 2 * from_nothing).bit_length() - 1

    def weighted_starts(self) -> list[tuple[Board, float]]:
        """Each board that play can begin on, with its probability."""
        if self.starts:
            return [(start, 1 / len(self.starts)) for start in self.starts]
        empty, spawns = Board.empty(self.size), spawn_chances(self.fours).items()
        pairs = list(itertools.combinations(range(self.size.cells), 2))
        return [
            (empty.place(one, first).place(other, second), chance * other_chance / len(pairs))
            for one, other in pairs
            for (first, chance), (second, other_chance) in itertools.product(spawns, repeat=2)
        ]

    def is_wall(self, cell: int, tile: int) -> bool:
        if cell not in self.wall_room:
            return cell in self.walls and tile > 0
        return tile > (self.top_tile if cell in self.goal_cells else self.tile_range(cell)[1])

    def is_won(self, board: Board) -> bool:
        return self.target is not None and any(
            board.cells[cell] >= self.target and not self.is_wall(cell, board.cells[cell])
            for cell in self.goal_cells or self.free_cells
        )

    @cached_property
    def symmetries(self) -> list[tuple[int, ...]]:
        """The turns and flips that change no value, each as the cell that every cell goes to."""
        if self.units:
            return [tuple(CELLS)]
        roles = [
            (c in self.goal_cells, c in self.walls, c in self.wall_room, self.tile_range(c))
            for c in range(self.size.cells)
        ]
        masks = self.formation.arrangements if self.formation else frozenset()
        return [
            symmetry.cells
            for symmetry in symmetries_of(self.size)
            if [roles[cell] for cell in symmetry.cells] == roles
            and {symmetry.directions[d] for d in self.directions} == self.directions
            and all(symmetry.moved(mask) in masks for mask in masks)
            and all(symmetry.cells in later.symmetries for later in self.followers)
        ]


def formation_problem(
    formation: Formation, target: int, then: Problem | None = None, fours: float = FOURS
) -> Problem:
    """The problem of making a tile in a formation, such as L3-256."""
    check_target(target)
    if target > LARGEST_TARGET:
        raise InvalidError(
            f"a formation's target is at most {LARGEST_TARGET}, not {quoted(target)}"
        )
    held = [formation.tile_range(cell)[0] for cell in CELLS]
    if max(held) >= target or sum(held) > target:
        raise InvalidError(f"{formation.name} already holds {sum(held)}: give a larger target")
    masks = formation.arrangements
    always = frozenset(cell for cell in CELLS if all(mask >> cell & 1 for mask in masks))
    ever = frozenset(cell for cell in CELLS if any(mask >> cell & 1 for mask in masks))
    goal = formation.goal_cells
    return Problem(
        STANDARD,
        target,
        goal,
        (),
        always,
        ever - always,
        formation=formation,
        then=then,
        fours=fours,
    )
