"""`expectimax`: look a few moves ahead, and keep the board tidy. It needs no training."""

from functools import cached_property
from typing import TYPE_CHECKING

from twofold.bots.bot import Bot, Outcome
from twofold.bots.options import allow_only, whole_number
from twofold.engine.packed import fits
from twofold.engine.playing import legal_values, play_in_stretches
from twofold.engine.search import BY_CROWDING, MAX_DEPTH, NODES, new_counts, new_table
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.size import Size

if TYPE_CHECKING:
    from twofold.engine.grid_search import GridSearch
    from twofold.engine.packed_search import PackedSearch


class ExpectimaxBot(Bot):
    """A move's value is minus the cost of the board to be expected `depth` moves on."""

    def __init__(self, depth: int = BY_CROWDING) -> None:
        self._depth = depth
        self._table = new_table(depth)
        self._counts = new_counts()

    @property
    def nodes(self) -> int:
        """How many slides this bot has tried in all its searches, legal or not."""
        return int(self._counts[NODES])

    def values(self, board: Board) -> dict[Direction, float]:
        return legal_values(self._search_for(board).values(board))

    def prepare(self, size: Size) -> None:
        nodes = self.nodes
        self.values(self.play_game(0, size, max_moves=1).board)
        self._counts[NODES] = nodes

    def play_game(self, seed: int, size: Size, max_moves: int | None = None) -> Outcome:
        search = self._search_for(Board.empty(size))
        return Outcome(*play_in_stretches(search.stretch, seed, size, max_moves))

    def _search_for(self, board: Board) -> "PackedSearch | GridSearch":
        return self._packed if fits(board) else self._grid

    # Each search is compiled as it is imported, and most users need only one of them.
    @cached_property
    def _packed(self) -> "PackedSearch":
        from twofold.engine.packed_search import PackedSearch

        return PackedSearch(self._depth, self._table, self._counts)

    @cached_property
    def _grid(self) -> "GridSearch":
        from twofold.engine.grid_search import GridSearch

        return GridSearch(self._depth, self._table, self._counts)


def make_expectimax(options: dict[str, str]) -> Bot:
    allow_only(options, "expectimax", "depth")
    return ExpectimaxBot(whole_number(options, "depth", 1, MAX_DEPTH) or BY_CROWDING)
