"""`fast` and `strong`: one value network, alone and with a search."""

from functools import cached_property
from pathlib import Path

from twofold.bots.bot import Bot, Outcome
from twofold.bots.expectimax import ExpectimaxBot
from twofold.bots.options import allow_only, whole_number
from twofold.engine.network.network import Network
from twofold.engine.network.search import Effort
from twofold.engine.network.searcher import Searcher
from twofold.engine.network.weights_file import load_weights, shipped_network
from twofold.engine.packed import fits
from twofold.engine.playing import Directions, play_in_stretches
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.size import STANDARD, Size

FAST = Effort(depth=1)
STRONG = Effort(threshold=7e-3, guards_row=True)
MAX_DEPTH = 4  # One more could overflow the tree on an open board.


class LearnedBot(Bot):
    """On 4x4 a move's value is its chance of survival. Elsewhere `expectimax` plays."""

    def __init__(self, effort: Effort, network: Network | None = None) -> None:
        self._effort = effort
        self._network = network

    @property
    def nodes(self) -> int:
        return self._searcher.nodes

    def values(self, board: Board) -> dict[Direction, float]:
        return (self._searcher if fits(board) else self._fallback).values(board)

    def prepare(self, size: Size) -> None:
        self.values(self.play_game(0, size, max_moves=1).board)

    def play_game(self, seed: int, size: Size, max_moves: int | None = None) -> Outcome:
        if size != STANDARD:
            return self._fallback.play_game(seed, size, max_moves)
        return Outcome(*play_in_stretches(self._stretch, seed, size, max_moves))

    def _stretch(
        self, board: Board, seed: int, counter: int, directions: Directions
    ) -> tuple[Board, int]:
        return self._searcher.stretch(board, seed, counter, directions)

    @cached_property
    def _searcher(self) -> Searcher:
        return Searcher(self._network or shipped_network(), self._effort)

    @cached_property
    def _fallback(self) -> ExpectimaxBot:
        return ExpectimaxBot()


def make_fast(options: dict[str, str]) -> Bot:
    allow_only(options, "fast", "weights")
    return LearnedBot(FAST, chosen_network(options))


def make_strong(options: dict[str, str]) -> Bot:
    allow_only(options, "strong", "weights", "depth")
    depth = whole_number(options, "depth", 1, MAX_DEPTH)
    return LearnedBot(Effort(depth=depth) if depth else STRONG, chosen_network(options))


def chosen_network(options: dict[str, str]) -> Network | None:
    return load_weights(Path(options["weights"]).expanduser()) if "weights" in options else None
