"""`random`, `greedy` and `corner`: the bots that any other should beat."""

from functools import partial
from typing import NamedTuple

import numpy as np
from numpy import uint64

from twofold.bots.bot import Bot
from twofold.bots.engine_bot import EngineBot, Settings
from twofold.bots.options import allow_only
from twofold.engine import evaluator
from twofold.engine.bitboard import DIRECTIONS, Bitboard, Rules, slide_points
from twofold.engine.evaluator import Values
from twofold.engine.jit import inline
from twofold.engine.rng import draw, mix

RANDOM, GREEDY, CORNER = range(3)
_CORNER_RANKS = (0.0, 3.0, 2.0, 1.0)  # Down, else left, else right, else up.


@evaluator
class Rule(NamedTuple):
    """Rates the moves by one of three rules. They share a class so that they compile once."""

    rule: int

    def probe(self, rules: Rules, board: Bitboard, values: Values) -> bool:
        if self.rule == GREEDY:
            for direction, after in enumerate(rules.afterstates(board)):
                values[direction] = slide_points(board, after)
        elif self.rule == RANDOM:
            seed = _seed_from(rules, board)
            for direction in range(DIRECTIONS):
                values[direction] = draw(seed, direction) / 2.0**64
        else:
            for direction in range(DIRECTIONS):
                values[direction] = _CORNER_RANKS[direction]
        return True


@inline
def _seed_from(rules: Rules, board: Bitboard) -> int:
    """A hash of the cells, which is the same in both layouts of bitboard."""
    word = uint64(rules.cells)
    for cell in range(rules.cells):
        word ^= (word >> uint64(32)) ^ uint64(rules.exponent_at(board, cell))
        word *= uint64(0xD6E8_FEB8_6659_FD93)
    return int(np.int64(mix(word)))


def _make(name: str, rule: int, options: dict[str, str]) -> Bot:
    allow_only(options, name)
    return EngineBot(lambda: Rule(rule), Settings())


make_random = partial(_make, "random", RANDOM)
make_greedy = partial(_make, "greedy", GREEDY)
make_corner = partial(_make, "corner", CORNER)
