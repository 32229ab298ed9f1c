"""What the single and the vector environment agree on: sizes, spaces and seeds."""

import operator

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from twofold.rules.errors import InvalidError, quoted
from twofold.rules.rng import GOLDEN_GAMMA, MAX_SEED
from twofold.rules.size import Size

SizeLike = int | str | tuple[int, int]

SEEDS = MAX_SEED + 1
# Each episode's seed is the last one's plus this. It is odd, so that no seed comes round again,
# and near the golden section, so that runs from neighbouring seeds stay apart.
SEED_STRIDE = GOLDEN_GAMMA >> 11 | 1


def read_size(size: SizeLike) -> Size:
    """From `5`, `"2x4"` or `(2, 4)`."""
    sides = size if isinstance(size, tuple | list) else [size]
    return Size.parse("x".join(map(str, sides)))


def observation_space(size: Size) -> spaces.Space[NDArray[np.uint8]]:
    """Exponents, 0 for empty. A board of n cells cannot make a tile past 2^(n + 1)."""
    return spaces.Box(0, size.cells + 1, tuple(size), np.uint8)


def game_seed(seed: int) -> int:
    """Gymnasium's seeds have no upper limit, and a game's have."""
    if operator.index(seed) < 0:
        raise InvalidError(f"{quoted(seed)} is not a seed: use a whole number, 0 or more")
    return int(seed) % SEEDS
