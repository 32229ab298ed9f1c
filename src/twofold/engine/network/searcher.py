"""The network's search, for Python callers."""

import numpy as np

from twofold.engine import packed
from twofold.engine.network.network import Network
from twofold.engine.network.search import Effort, play_on, rate_moves
from twofold.engine.network.tree import EVALUATED, new_tree
from twofold.engine.playing import Directions, legal_values
from twofold.rules.board import Board
from twofold.rules.direction import Direction

ROOM = 2**20  # Nodes, of 64 bytes each with their rows and slots.


class Searcher:
    """For boards that `packed.fits`. One searcher serves one thread; they can share a network."""

    def __init__(self, network: Network, effort: Effort) -> None:
        self._tree = new_tree(packed.slide_table(), network.weights, ROOM)
        self.parts = (network.shape, self._tree, effort)  # What compiled searches take first.

    @property
    def nodes(self) -> int:
        """How many afterstates the network has valued, in all searches so far."""
        return int(self._tree.counts[EVALUATED])

    def values(self, board: Board) -> dict[Direction, float]:
        """For each legal move, the network's chance of survival: one minus the risk."""
        values = np.empty(len(Direction))
        rate_moves(*self.parts, packed.pack(board), values)
        return legal_values(values)

    def stretch(
        self, board: Board, seed: int, counter: int, directions: Directions
    ) -> tuple[Board, int]:
        start, values = packed.pack(board), np.empty(len(Direction))
        end, moves = play_on(*self.parts, start, values, seed, counter, directions)
        return packed.unpack(end), moves
