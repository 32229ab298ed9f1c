"""Spawns for boards that arrive with no move number, as they do in a pipe."""

from twofold.rules.board import Board
from twofold.rules.rng import (
    FIRST_MULTIPLIER,
    GOLDEN_GAMMA,
    SECOND_MULTIPLIER,
    draw,
    fresh_seed,
    mix,
)
from twofold.rules.spawn import FOURS, choose_spawn, tile_from

MAX_COUNTED_SUM = 2**18  # No 4x4 game passes this sum of tiles.
_SPARE_COUNTERS = 2**62  # Far past those of any game.

BATCH = 128
_LANE_BITS = 128  # Room for the product of two 64-bit words.
_ONES = sum(1 << _LANE_BITS * lane for lane in range(BATCH))
_LANE_OFFSETS = sum(lane << _LANE_BITS * lane for lane in range(BATCH)) * GOLDEN_GAMMA
_WORDS = (2**64 - 1) * _ONES
_LOW_HALVES = (2**32 - 1) * _ONES


class Spawner:
    """Adds the tiles of `Game(seed)` to that game's boards, in one stream or a process each.

    Slides keep a board's sum, and the seed alone fixes whether each spawn is a 2 or a 4, so the
    sum says how many tiles the game has spawned. A board that is no further on than an earlier one
    gets a spare draw, so that no draw serves twice.
    """

    def __init__(self, seed: int | None = None, fours: float = FOURS) -> None:
        self._follows_game = seed is not None
        self._seed = fresh_seed() if seed is None else seed
        self._fours = fours
        self._spawned = self._spawned_sum = self._spares = 0

    def spawn(self, board: Board) -> Board:
        """The board with one more tile. A full board comes back as it is."""
        if 0 not in board.cells:
            return board
        spawn = choose_spawn(board, self._seed, self._counter(sum(board.cells)), self._fours)
        assert spawn is not None
        return board.place(*spawn)

    def _counter(self, tile_sum: int) -> int:
        if self._follows_game and self._spawned_sum <= tile_sum <= MAX_COUNTED_SUM:
            while self._spawned_sum + 4 * BATCH <= tile_sum:
                self._spawned_sum += batch_sum(self._seed, self._spawned, self._fours)
                self._spawned += BATCH
            while self._spawned_sum < tile_sum:
                self._next_counter()
            return self._next_counter()
        # With the sum in it, a loop that passes one seed to every step draws afresh each time.
        self._spares += 1
        return _SPARE_COUNTERS + (self._spares << 32) + tile_sum

    def _next_counter(self) -> int:
        counter = self._spawned
        self._spawned_sum += tile_from(draw(self._seed, counter), self._fours)
        self._spawned += 1
        return counter


def batch_sum(seed: int, counter: int, fours: float) -> int:
    """The sum of the BATCH tiles from `counter` on: `draw`, on every lane of one long integer.

        ... | 64 spare bits, draw counter + 1 | 64 spare bits, draw counter |

    One at a time, the draws for a late board would take longer than all the rest of a filter.
    """
    first = mix((seed + GOLDEN_GAMMA) % 2**64) + (counter + 1) * GOLDEN_GAMMA
    words = (first % 2**64 * _ONES + _LANE_OFFSETS) & _WORDS
    words = ((words ^ words >> 30) & _WORDS) * FIRST_MULTIPLIER & _WORDS
    words = ((words ^ words >> 27) & _WORDS) * SECOND_MULTIPLIER & _WORDS
    lows = (words ^ words >> 31) & _LOW_HALVES
    # Adding the count of low halves that make a 2 carries into bit 32 for just those.
    makers_of_twos = 2**32 + int(-fours * 2**32 // 1)
    twos = ((lows + makers_of_twos * _ONES) >> 32 & _ONES).bit_count()
    return 4 * BATCH - 2 * twos
