"""Trial play for `choose_skeletons.py`: which blocks of a table are used, and which are missed."""

from typing import Any, NamedTuple, cast

import numba
import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import Function, inline
from twofold.engine.rng import draw, drawn_choice, drawn_exponent
from twofold.solve.bitmaps import count_bits
from twofold.solve.endgame import nibbles
from twofold.solve.endgame.fillings import HALVES, filling_half
from twofold.solve.endgame.lookup import Endgames, chance_after
from twofold.solve.endgame.rim import is_goal

LONGEST_DETOUR = 6
DETOURS_IN_DANGER, DANGER = 4, 0.6  # Under this chance, each way out is tried this many times.
MOST_SKELETONS = 2**18
USED, MISSED = 0, 1


def compiled(function: Function) -> Function:
    """Not cached, as `kernel` would be: its cache knows only the package's sources."""
    return cast(Function, numba.njit(nogil=True, error_model="numpy")(function))


class Tally(NamedTuple):
    rows: Any  # A typed dictionary: each skeleton's row.
    worth: NDArray[np.float32]  # [row, USED or MISSED, filling's half]
    stream: NDArray[np.int64]  # The seed and the counter of the random numbers.


def new_tally(seed: int) -> Tally:
    rows = numba.typed.Dict.empty(numba.int64, numba.int64)
    return Tally(rows, np.zeros((MOST_SKELETONS, 2, HALVES), np.float32), np.array([seed, 0]))


@inline
def _bits(stream: NDArray[np.int64]) -> np.uint64:
    stream[1] += 1
    return draw(stream[0], stream[1])


@compiled
def upright(skeleton: int) -> int:
    """One of its images, the same for them all, with the large tiles towards the top left."""
    turned_about = 3
    best = np.uint64(0)
    for symmetry in range(nibbles.SYMMETRIES):
        best = max(best, np.uint64(nibbles.image(skeleton, symmetry)))
    return nibbles.image(int(np.int64(best)), turned_about)


@compiled
def credit(tally: Tally, endgames: Endgames, boards: Any, kind: int, worth: float) -> None:
    """Add to the worth of each board's block."""
    for board in boards:
        half = filling_half(endgames.layout.numbering, board)
        if half < HALVES and len(tally.rows) < MOST_SKELETONS and not is_goal(board):
            skeleton = upright(nibbles.skeleton_of(board))
            tally.worth[tally.rows.setdefault(skeleton, len(tally.rows)), kind, half] += worth


@inline
def _spawn(afterstate: int, bits: np.uint64) -> int:
    empty = nibbles.empty_marks(afterstate)
    for _ in range(drawn_choice(bits, count_bits(empty))):
        empty &= empty - 1
    return afterstate | (empty & -empty) * drawn_exponent(bits)


@inline
def _is_unlisted(endgames: Endgames, afterstate: int) -> bool:
    return not is_goal(afterstate) and not chance_after(endgames, afterstate)[1]


@compiled
def _try_detour(tally: Tally, endgames: Endgames, first: int, to_beat: float, share: float) -> None:
    """Wander on from outside the table. If that leads back in at a gain, the way was missed."""
    way = [first]
    for _ in range(LONGEST_DETOUR):
        board, gain, onward, choices = _spawn(way[-1], _bits(tally.stream)), 0.0, 0, 0
        for after in nibbles.afterstates(endgames.layout.slides, board):
            if after != board and _is_unlisted(endgames, after):
                choices += 1
                onward = onward if drawn_choice(_bits(tally.stream), choices) else after
            elif after != board:
                gain = max(gain, chance_after(endgames, after)[0] - to_beat)
        if gain:  # Small gains count for less: they are mostly the luck of the spawn.
            credit(tally, endgames, way, MISSED, share * gain * min(1, 3 * gain))
        if gain or not choices:
            return
        way.append(onward)


@compiled
def play_trials(endgames: Endgames, tally: Tally, starts: NDArray[np.int64]) -> None:
    """Play from each board until the table ends, and try every way out that is passed."""
    for trial in range(len(starts)):
        board, stays = starts[trial], True
        while stays:
            chosen, best, stays = 0, 0.0, False
            afterstates = nibbles.afterstates(endgames.layout.slides, board)
            for after in afterstates:
                chance, is_listed = chance_after(endgames, after)
                if after != board and chance > best:
                    chosen, best, stays = after, chance, is_listed
            tries = DETOURS_IN_DANGER if best < DANGER else 1
            for after in afterstates:
                for _ in range(tries if after != board and _is_unlisted(endgames, after) else 0):
                    _try_detour(tally, endgames, after, best, 1 / tries)
            if stays:
                credit(tally, endgames, (chosen,), USED, 1.0)
                board = _spawn(chosen, _bits(tally.stream))
