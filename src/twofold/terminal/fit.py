"""How large tiles can be in the room that there is."""

from typing import NamedTuple

from twofold.rules.board import Board

MAX_HEIGHT = 7
LONGEST_WHOLE_LABEL = 8  # 8 columns of these fit in 80. Longer ones may be written as powers.


class Fit(NamedTuple):
    """One cell, in characters. Its height includes the gap between rows; its width does not."""

    width: int
    height: int
    gap: int = 1  # Between columns.

    def board_width(self, board: Board) -> int:
        return board.size.columns * (self.width + self.gap) - self.gap


def label(tile: int, width: int) -> str:
    """The number if it fits, or else the power of two."""
    if not tile:
        return "·"
    return str(tile) if len(str(tile)) <= width else f"2^{tile.bit_length() - 1}"


def wanted_width(board: Board) -> int:
    """The least width that shows the board well."""
    digits = min(len(str(board.max_tile)), LONGEST_WHOLE_LABEL)
    return Fit(max(digits, 4), 1).board_width(board)


def fit(board: Board, width: int, height: int) -> Fit | None:
    """Tiles as large and as square as they can be, or None if the board cannot be shown."""
    rows, columns = board.size
    widest = (width + 1) // columns - 1
    tallest = min(height // rows, MAX_HEIGHT)
    needed = max(len(label(tile, widest)) for tile in board.cells)
    if tallest < 1 or needed > widest:
        return None
    # A character is about twice as tall as it is wide.
    cell_height = min(tallest, (widest + 3) // 2)
    if cell_height > 4 and cell_height % 2 == 0:
        cell_height -= 1  # So that the label has a middle row to stand in.
    cell_width = min(widest, max(2 * cell_height - cell_height % 2, needed + 2, 6))
    airy = Fit(cell_width, cell_height, gap=2)
    if cell_height > 4 and airy.board_width(board) <= width:
        return airy
    return Fit(cell_width, cell_height)
