"""A board: an immutable, hashable grid of tiles."""

from __future__ import annotations

from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError, InvalidError, message, quoted
from twofold.rules.line import lines_of, slide_line
from twofold.rules.size import STANDARD, Size

TYPE_CHECKING = False  # Importing `typing` would slow every filter's start.
if TYPE_CHECKING:
    from collections.abc import Iterable

WINNING_TILE = 2048
MAX_EXPONENT = 100  # Play on 8x8 cannot pass 65.
TILES = frozenset([0, *(1 << exponent for exponent in range(1, MAX_EXPONENT + 1))])


def not_a_tile(value: object) -> InvalidError:
    return InvalidError(message("not-a-tile", value=quoted(value), most=MAX_EXPONENT))


class Board:
    """Tile values row by row from the top left, 0 for an empty cell."""

    __slots__ = ("_cells", "_size")

    def __init__(self, cells: Iterable[int], size: tuple[int, int] = STANDARD) -> None:
        self._size = size if isinstance(size, Size) else Size(*size)
        tiles = tuple(cells)
        if len(tiles) != self._size.cells:
            raise InvalidError(
                f"a {self._size} board has {self._size.cells} cells, not {len(tiles)}"
            )
        if not TILES.issuperset(tiles):
            raise not_a_tile(next(tile for tile in tiles if tile not in TILES))
        self._cells = tuple(map(int, tiles))

    @classmethod
    def empty(cls, size: tuple[int, int] = STANDARD) -> Board:
        return cls([0] * Size(*size).cells, size)

    @classmethod
    def from_rows(cls, rows: Iterable[Iterable[int]]) -> Board:
        grid = [tuple(row) for row in rows]
        for number, row in enumerate(grid, 1):
            if len(row) != len(grid[0]):
                raise InvalidError(
                    message("uneven-rows", row=number, count=len(row), first=len(grid[0]))
                )
        return cls((tile for row in grid for tile in row), (len(grid), len(grid[0]) if grid else 0))

    @classmethod
    def parse(cls, text: str, *, exponents: bool = False) -> Board:
        """Read one board in any form (docs/formats.md). With `exponents`, 3 stands for 8."""
        from twofold.rules.notation import parse_board

        return parse_board(text, exponents=exponents)

    @property
    def cells(self) -> tuple[int, ...]:
        return self._cells

    @property
    def size(self) -> Size:
        return self._size

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        return tuple(self._cells[line] for line in lines_of(self._size, Direction.LEFT))

    @property
    def max_tile(self) -> int:
        return max(self._cells)

    def empty_cells(self) -> tuple[int, ...]:
        """The indexes into `cells` that hold no tile."""
        return tuple(cell for cell, tile in enumerate(self._cells) if not tile)

    def slide(self, direction: Direction | str) -> Slide:
        """Move and merge. Nothing is spawned."""
        cells = list(self._cells)
        points = 0
        for line in lines_of(self._size, Direction.of(direction)):
            cells[line], earned = slide_line(self._cells[line])
            points += earned
        after = tuple(cells)
        return Slide(self._with_cells(after), points, after != self._cells)

    def legal_moves(self) -> tuple[Direction, ...]:
        """The directions that move something, in the order up, down, left, right."""
        return tuple(direction for direction in Direction if self.slide(direction).moved)

    def can_slide(self) -> bool:
        """Whether any move is legal, found without trying one."""
        cells, columns = self._cells, self._size.columns
        if 0 in cells:
            return any(cells)
        return any(
            (cell % columns and tile == cells[cell - 1])
            or (cell >= columns and tile == cells[cell - columns])
            for cell, tile in enumerate(cells)
        )

    def place(self, cell: int, tile: int) -> Board:
        """This board with `tile` in a cell that was empty."""
        if not 0 <= cell < len(self._cells):
            raise IllegalError(f"a {self._size} board has no cell {quoted(cell)}")
        if self._cells[cell]:
            row, column = divmod(cell, self._size.columns)
            raise IllegalError(f"row {row + 1}, column {column + 1} is not empty")
        return Board((*self._cells[:cell], tile, *self._cells[cell + 1 :]), self._size)

    def _with_cells(self, cells: tuple[int, ...]) -> Board:
        # A slide of a valid board needs no second check.
        board = object.__new__(Board)
        board._cells, board._size = cells, self._size
        return board

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self._cells == other._cells and self._size == other._size

    def __hash__(self) -> int:
        return hash((self._cells, self._size))

    def __str__(self) -> str:
        if self._size.rows == self._size.columns > 2:
            return ",".join(map(str, self._cells))
        return "/".join(",".join(map(str, row)) for row in self.rows)

    def __repr__(self) -> str:
        return f'Board.parse("{self}")'


def has_possible_sum(board: Board) -> bool:
    """Whether play can reach the board's tile sum. Only a board that was set up can pass it."""
    return sum(board.cells) <= board.size.largest_sum


class Slide(tuple[Board, int, bool]):
    """What a slide did: the afterstate, the points earned, and whether anything moved."""

    __slots__ = ()

    def __new__(cls, board: Board, points: int, moved: bool) -> Slide:
        return super().__new__(cls, (board, points, moved))

    @property
    def board(self) -> Board:
        return self[0]

    @property
    def points(self) -> int:
        return self[1]

    @property
    def moved(self) -> bool:
        return self[2]

    def __getnewargs__(self) -> tuple[Board, int, bool]:
        return self[0], self[1], self[2]

    def __repr__(self) -> str:
        return f"Slide({self[0]!r}, points={self[1]}, moved={self[2]})"
