"""What the two expectimax searches share: how far to look, and the transposition table."""

import numba
import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline
from twofold.engine.rng import mix
from twofold.rules.spawn import FOURS

Key = tuple[np.uint64, np.uint64]
Table = NDArray[np.void]
Counts = NDArray[np.int64]

BY_CROWDING = 0  # In place of a depth: let the number of empty cells decide.
MAX_DEPTH = 8
SPAWNS = ((1, 1 - FOURS), (2, FOURS))  # Exponent and probability.
NODES_A_STRETCH = 2**20
NODES, SEARCHES = range(2)  # The places in `Counts`.

_ENTRY = np.dtype([("first", "u8"), ("second", "u8"), ("stamp", "i8"), ("cost", "f8")], align=True)
TABLE_TYPE = numba.from_dtype(_ENTRY)[::1]


def new_table(depth: int) -> Table:
    """Small enough for the processor's cache at the usual depths; 8 MB at the most."""
    return np.zeros(2 ** min(max(2 * depth + 4, 12), 18), _ENTRY)


def cut_off_for(depth: int) -> float:
    """A board less likely than this gets one more move, and no more spawns.

    Past a depth of 5 nearly every line would end so, unless the cut-off fell with the depth.
    """
    return float(1e-3 / 3 ** max(depth - 5, 0))


def new_counts() -> Counts:
    return np.zeros(2, np.int64)


@inline
def depth_for(depth: int, cells: int, empty: int) -> int:
    """A crowded board has few spawns to try and much to lose, so it is searched deeper.

    One slide can clear much of a large board, so its crowding promises no small search.
    """
    if depth != BY_CROWDING:
        return depth
    if cells == 16:  # The standard board is packed, which pays for a little more depth.
        return 3 if empty >= 7 else 4 if empty >= 4 else 5
    wanted = 2 if empty >= 10 else 3 if empty >= 6 else 4 if empty >= 2 else 5
    return min(wanted, 5 if cells < 16 else 4 if cells <= 25 else 3)


@inline
def _stamp(counts: Counts, depth: int) -> int:
    """Entries from earlier searches never match, so an answer depends on the board alone."""
    return int(counts[SEARCHES] * MAX_DEPTH + depth)


@inline
def slot_for(table: Table, key: Key) -> np.uint64:
    return mix(mix(key[0]) + key[1]) & np.uint64(len(table) - 1)


@inline
def holds(entry: np.void, counts: Counts, key: Key, depth: int) -> bool:
    fresh = entry["stamp"] == _stamp(counts, depth)
    return bool(fresh and entry["first"] == key[0] and entry["second"] == key[1])


@inline
def store(entry: np.void, counts: Counts, key: Key, depth: int, cost: float) -> None:
    entry["first"], entry["second"] = key
    entry["stamp"] = _stamp(counts, depth)
    entry["cost"] = cost
