"""The rules and the engine over NumPy batches of boards (docs/arrays.md).

A batch is a uint8 array of shape (n, rows, columns) that holds exponents: 0 for an empty cell,
1 for a 2, 11 for 2048. An axis of four directions is in the order up, down, left, right.
"""

from twofold.arrays.batches import Batch, from_boards, to_boards
from twofold.arrays.slides import Afterstates, afterstates, legal_moves
from twofold.arrays.spawning import Spawns, spawn, spawns
from twofold.arrays.symmetry import symmetric_moves, symmetries
from twofold.arrays.valuing import values

__all__ = [
    "Afterstates",
    "Batch",
    "Spawns",
    "afterstates",
    "from_boards",
    "legal_moves",
    "spawn",
    "spawns",
    "symmetric_moves",
    "symmetries",
    "to_boards",
    "values",
]
