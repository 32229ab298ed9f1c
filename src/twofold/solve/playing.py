"""A whole game from a table for score, in compiled code."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline, kernel
from twofold.engine.rng import draw, drawn_choice, drawn_exponent
from twofold.rules.spawn import OPENING_TILES
from twofold.solve.bitmaps import Valued, value_at
from twofold.solve.keys import KEY_MASK, SYMBOL_MASK
from twofold.solve.moves import Integers, Rules, four_moves, is_allowed, points_of
from twofold.solve.ranking import Ranking, rank_of


class Mapped(NamedTuple):
    whole: Valued  # The whole file, seen as each of a layer's three types.
    starts: Integers  # [half the tile sum]: where the layer begins in each.


@inline
def _spawn(key: int, shifts: Integers, bits: np.uint64) -> int:
    empty = 0
    for shift in shifts:
        empty += key >> shift & SYMBOL_MASK == 0
    to_skip = drawn_choice(bits, empty)
    for shift in shifts:
        to_skip -= key >> shift & SYMBOL_MASK == 0
        if to_skip < 0:
            return int(key | drawn_exponent(bits) << shift)
    return key


@kernel
def play_to_end(
    ranking: Ranking,
    rules: Rules,
    table: Mapped,
    shifts: Integers,
    key: int,
    total: int,
    seed: int,
    max_moves: int,
) -> tuple[int, int, NDArray[np.uint8]]:
    """The last key, the score and the moves. `shifts` are the cells', from the top left."""
    directions = np.empty(len(table.starts), np.uint8)
    score = played = 0
    while played < max_moves:
        (words, before, values), starts = table.whole, table.starts[total >> 1]
        layer = Valued(words[starts[0] :], before[starts[1] :], values[starts[2] :])
        best, best_move = -1.0, 0
        for direction, move in enumerate(four_moves(rules, key)):
            if is_allowed(move, key):
                value = points_of(move) + value_at(layer, rank_of(ranking, total, move))
                if value > best:
                    best, best_move, directions[played] = value, move, direction
        if best < 0:
            break
        bits = draw(seed, OPENING_TILES + played)
        key = _spawn(best_move & KEY_MASK, shifts, bits)
        total += 1 << drawn_exponent(bits)
        score += points_of(best_move)
        played += 1
    return key, score, directions[:played]
