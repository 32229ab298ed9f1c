"""Seeded boards with few distinct tiles, so that merges and dead ends are common."""

import itertools
import random

from twofold import Board, Size

SIZES = [Size(*sides) for sides in itertools.product(range(2, 9), repeat=2)]


def random_boards(size, count, *, lowest=(1, 1, 14, 62, 95), gaps=(0, 0.1, 0.5, 0.9)):
    rng = random.Random(f"{size}")
    for _ in range(count):
        low, gap = rng.choice(lowest), rng.choice(gaps)
        tiles = (
            0 if rng.random() < gap else 2 ** rng.randint(low, low + 5) for _ in range(size.cells)
        )
        yield Board(tiles, size)
