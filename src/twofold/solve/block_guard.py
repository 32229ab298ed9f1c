"""What a move costs that puts the champion's block out of order, while the board is roomy.

A spawn can leave no move but one that shifts a large tile. That seldom loses at once. But the tile
is still out of place when the board is next crowded, which lies beyond the network's horizon. So
the search charges for it, and the network is trained to see the charge coming.
"""

from twofold.data import read_data
from twofold.engine.bitboard import count_bits
from twofold.engine.formation import disorder, large_values
from twofold.engine.jit import inline
from twofold.engine.packed import Packed
from twofold.solve.book_probe import Books

_COST = read_data("champion")["breakCost"]
# With fewer large tiles the order is soon mended. With more, the books shift them on purpose.
_FEWEST_TILES, _MOST_TILES = read_data("champion")["guardedTiles"]


@inline
def is_guarded(books: Books, board: Packed) -> bool:
    """A block that is out of order already, as a person's may be, has nothing to lose."""
    if not len(books.facts_of):
        return False
    tiles = count_bits(large_values(books.block, board))
    return _FEWEST_TILES <= tiles <= _MOST_TILES and not disorder(books.block, board)


@inline
def guarded_chance(books: Books, afterstate: Packed, chance: float) -> float:
    """The chance of an afterstate that came from a guarded board."""
    return float(chance * (1 - _COST) if disorder(books.block, afterstate) else chance)
