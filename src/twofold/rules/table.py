"""A board as a table of text."""

from twofold.rules.board import Board

# Backgrounds from the 256 colours of a terminal, for 2, 4, 8 and so on; the last serves the rest.
_BACKGROUNDS = (255, 230, 216, 209, 203, 202, 229, 228, 227, 226, 220, 120, 87, 117, 147, 213)
_BLACK = 16
_FAINT, _PLAIN = "\x1b[2m", "\x1b[0m"


def board_table(board: Board, *, coloured: bool = False) -> str:
    """Every column is as wide as the largest tile. There is no newline at the end."""
    width = len(str(board.max_tile))
    rule = "-" * ((width + 3) * board.size.columns + 1)
    rows = ("|".join(_cell(tile, width, coloured) for tile in row) for row in board.rows)
    return "\n".join([rule, *(f"|{row}|" for row in rows), rule])


def _cell(tile: int, width: int, coloured: bool) -> str:
    text = f" {tile:{width}} "
    if not coloured:
        return text
    if not tile:
        return f"{_FAINT}{text}{_PLAIN}"
    background = _BACKGROUNDS[min(tile.bit_length() - 2, len(_BACKGROUNDS) - 1)]
    return f"\x1b[38;5;{_BLACK};48;5;{background}m{text}{_PLAIN}"
