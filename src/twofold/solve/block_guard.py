"""What the champion charges for a block that is out of order, while the board is roomy.

A spawn can leave no move but one that shifts a large tile. That seldom loses at once. But the tile
is still out of place when the board is next crowded, which lies beyond the network's horizon.
"""

from twofold.data import read_data
from twofold.engine.bitboard import count_bits
from twofold.engine.formation import disorder, large_values
from twofold.engine.jit import inline
from twofold.engine.packed import Packed
from twofold.solve.book_probe import Books

UNGUARDED, IN_ORDER, OUT_OF_ORDER = range(3)

_DATA = read_data("champion")
_BREAK_COST, _DISORDER_COST = _DATA["breakCost"], _DATA["disorderCost"]
# With fewer large tiles the order is soon mended. With more, the books shift them on purpose.
_FEWEST_TILES, _MOST_TILES = _DATA["guardedTiles"]


@inline
def guard_for(books: Books, board: Packed) -> int:
    if not len(books.facts_of):
        return UNGUARDED
    if not _FEWEST_TILES <= count_bits(large_values(books.block, board)) <= _MOST_TILES:
        return UNGUARDED
    return OUT_OF_ORDER if disorder(books.block, board) else IN_ORDER


@inline
def kept_by(books: Books, guard: int, afterstate: Packed) -> float:
    """The share of its chance that an afterstate keeps, if it came from a board with this guard."""
    if guard == IN_ORDER:
        return float(1 - _BREAK_COST if disorder(books.block, afterstate) else 1)
    if guard == OUT_OF_ORDER:
        return float(1 - _DISORDER_COST * disorder(books.orders, afterstate))
    return 1.0
