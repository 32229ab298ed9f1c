"""Spawns for boards that arrive with no move number, as they do in a pipe."""

from twofold.rules.board import Board
from twofold.rules.rng import draw, fresh_seed
from twofold.rules.spawn import FOURS, choose_spawn, tile_from

# No 4x4 game passes this sum of tiles. Counting up to it takes about a tenth of a second.
MAX_COUNTED_SUM = 2**18
_SPARE_COUNTERS = 2**62  # Far past those of any game.


class Dealer:
    """Deals the tiles of `Game(seed)` to that game's boards, in one stream or a process each.

    Slides keep a board's sum, and the seed alone fixes whether each spawn is a 2 or a 4, so the
    sum says how many tiles the game has dealt. A board that is no further on than an earlier one
    gets a spare draw, so that no draw serves twice.
    """

    def __init__(self, seed: int | None = None, fours: float = FOURS) -> None:
        self._follows_game = seed is not None
        self._seed = fresh_seed() if seed is None else seed
        self._fours = fours
        self._dealt = self._dealt_sum = self._spares = 0

    def spawn(self, board: Board) -> Board:
        """The board with one more tile. A full board comes back as it is."""
        if 0 not in board.cells:
            return board
        spawn = choose_spawn(board, self._seed, self._counter(sum(board.cells)), self._fours)
        assert spawn is not None
        return board.place(*spawn)

    def _counter(self, tile_sum: int) -> int:
        if self._follows_game and self._dealt_sum <= tile_sum <= MAX_COUNTED_SUM:
            while self._dealt_sum < tile_sum:
                self._deal()
            return self._deal()
        # With the sum in it, a loop that passes one seed to every step draws afresh each time.
        self._spares += 1
        return _SPARE_COUNTERS + (self._spares << 32) + tile_sum

    def _deal(self) -> int:
        counter = self._dealt
        self._dealt_sum += tile_from(draw(self._seed, counter), self._fours)
        self._dealt += 1
        return counter
