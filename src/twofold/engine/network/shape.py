"""A network's shape is data: the ways it views a board, and the tuples of cells that it reads."""

from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from twofold.engine.formation import CELL_DIGITS, symmetric_cells
from twofold.rules.board import Board, has_possible_sum
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.size import STANDARD, Size

MAX_CELLS = len(CELL_DIGITS)
MAX_SYMBOLS = 32
RANKED_EXPONENTS = 15  # Above a view's `highest`. Larger ones count as the last of these.
MAX_TUPLES = 64
MAX_WEIGHTS = 2**28


@dataclass(frozen=True)
class View:
    """A way to turn tiles into symbols, and the tuples that read those symbols.

    Exponents under `lowest` share symbol 0 with empty cells. Those up to `highest` have a symbol
    each. Larger ones are ranked among the values on the board, so that one stage of the game
    looks like the next; the last of the `ranks` symbols takes all that are left.
    """

    lowest: int
    highest: int
    ranks: int
    largest_first: bool
    tuples: tuple[str, ...]  # A digit for each cell, 0 to 9 and then a to z, row by row.

    def __post_init__(self) -> None:
        if not (
            1 <= self.lowest <= self.highest + 1
            and 2 <= self.highest <= MAX_CELLS
            and self.ranks >= 1
            and self.symbols <= MAX_SYMBOLS
        ):
            raise InvalidError(f"a view must have at most {MAX_SYMBOLS} symbols, in order")

    @property
    def first_rank(self) -> int:
        """The symbol of the first ranked value."""
        return self.highest - self.lowest + 2

    @property
    def symbols(self) -> int:
        return self.first_rank + self.ranks

    def symbols_of(self, exponents: list[int]) -> list[int]:
        exponents = [min(e, self.highest + RANKED_EXPONENTS) for e in exponents]
        ranked = sorted({e for e in exponents if e > self.highest}, reverse=self.largest_first)
        ranks = {e: self.first_rank + min(n, self.ranks - 1) for n, e in enumerate(ranked)}
        return [ranks.get(e, max(e - self.lowest + 1, 0)) for e in exponents]


@dataclass(frozen=True)
class TupleWeights:
    """Where one tuple's weights are. The index has a digit for each cell, the first cell lowest."""

    view: View
    cells: str
    start: int
    size: Size

    @property
    def alphabet(self) -> tuple[int, int, int, bool]:
        """Equal for tables that turn tiles into the same symbols."""
        return self.view.lowest, self.view.highest, self.view.ranks, self.view.largest_first

    @property
    def length(self) -> int:
        return int(self.view.symbols ** len(self.cells))

    @property
    def span(self) -> slice:
        return slice(self.start, self.start + self.length)

    def placements(self) -> list[list[list[int]]]:
        """Each set of cells that the board's symmetries put the tuple on, with its readings.

        A tuple that is itself symmetrical, such as a row, lands on the same cells in two orders or
        more. Only the least of those indexes is looked up, which halves the work and the file.
        """
        by_cells: dict[frozenset[int], list[list[int]]] = {}
        for reading in symmetric_cells(self.cells, self.size):
            by_cells.setdefault(frozenset(reading), []).append(reading)
        return list(by_cells.values())


@dataclass(frozen=True)
class Shape:
    views: tuple[View, ...]
    size: Size = STANDARD
    gap: int = 0  # Unused weights between tables. Only a learner has any: see `laid_out`.

    def __post_init__(self) -> None:
        check_size(self.size)
        if not all(view.tuples for view in self.views) or not (
            1 <= sum(len(view.tuples) for view in self.views) <= MAX_TUPLES
        ):
            raise InvalidError(f"a network has 1 to {MAX_TUPLES} tuples, and one in each view")
        for table in self.tables:
            table.placements()
        if len({(table.alphabet, table.cells) for table in self.tables}) < len(self.tables):
            raise InvalidError("a network cannot read one tuple twice with the same symbols")
        if sum(table.length for table in self.tables) > MAX_WEIGHTS:
            raise InvalidError(f"a network has at most {MAX_WEIGHTS:,} weights")

    @classmethod
    def from_object(cls, data: Any, size: Size = STANDARD) -> "Shape":
        """Read what `to_object` wrote, or a user's JSON of the same form."""
        if not isinstance(data, list):
            raise InvalidError("a shape is a list of views")
        return cls(tuple(map(_view_from_object, data)), size)

    def to_object(self) -> list[dict[str, Any]]:
        return [asdict(view) for view in self.views]

    def covers(self, board: Board) -> bool:
        return board.size == self.size and has_possible_sum(board)

    def transposed(self) -> "Shape":
        """For the board on its side. It reads the same weights."""
        rows, columns = self.size
        digits = CELL_DIGITS[: rows * columns]
        moved = str.maketrans(digits, "".join(digits[row::rows] for row in range(rows)))
        views = (
            replace(view, tuples=tuple(cells.translate(moved) for cells in view.tuples))
            for view in self.views
        )
        return Shape(tuple(views), self.size.transposed)

    @cached_property
    def tables(self) -> list[TupleWeights]:
        tables: list[TupleWeights] = []
        for view in self.views:
            for cells in view.tuples:
                start = tables[-1].span.stop + self.gap if tables else 0
                tables.append(TupleWeights(view, cells, start, self.size))
        return tables

    @property
    def length(self) -> int:
        """How many weights there are."""
        return int(self.tables[-1].span.stop)

    @cached_property
    def lookups(self) -> int:
        """How many weights one board reads."""
        return sum(len(table.placements()) for table in self.tables)


def check_size(size: Size) -> None:
    if size.cells > MAX_CELLS:
        raise InvalidError(
            f"a network's board has at most {MAX_CELLS} cells, as 6x6 has: not {size}"
        )


def _view_from_object(data: Any) -> View:
    match data:
        case {
            "lowest": int(lowest),
            "highest": int(highest),
            "ranks": int(ranks),
            "largest_first": bool(largest_first),
            "tuples": [*tuples],
        } if all(isinstance(cells, str) for cells in tuples):
            return View(lowest, highest, ranks, largest_first, tuple(map(str.lower, tuples)))
    raise InvalidError(
        f"{quoted(data)} is not a view: it needs lowest, highest, ranks, largest_first and tuples"
    )
