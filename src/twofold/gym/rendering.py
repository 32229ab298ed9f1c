"""A board as text, or as a picture."""

import functools

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from twofold.rules.board import Board
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.table import board_table

Picture = NDArray[np.uint8]

RENDER_MODES = ["ansi", "rgb_array"]
RENDER_FPS = 8
CELL_PIXELS = 96  # A multiple of 16, which video encoders like.
_MARGIN = 4
_LARGEST_TYPE = 44
_WIDEST_IN_FULL = 10**7
_FRAME, _EMPTY, _INK = "#2b2d36", "#3d404c", "#16171c"


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise InvalidError(f"{quoted(mode)} is not a render mode: use {' or '.join(RENDER_MODES)}")
    return mode


def render_board(board: Board, mode: str | None) -> str | Picture | None:
    if mode is None:
        return None
    if mode == "ansi":
        return board_table(board) + "\n"
    return np.vstack([np.hstack([_cell_picture(tile) for tile in row]) for row in board.rows])


@functools.cache
def _cell_picture(tile: int) -> Picture:
    picture = Image.new("RGB", (CELL_PIXELS, CELL_PIXELS), _FRAME)
    pen = ImageDraw.Draw(picture)
    exponent, far = tile.bit_length() - 1, CELL_PIXELS - 1 - _MARGIN
    colour = f"hsl({(75 - 25 * exponent) % 360}, 80%, 75%)" if tile else _EMPTY
    pen.rounded_rectangle((_MARGIN, _MARGIN, far, far), radius=2 * _MARGIN, fill=colour)
    if tile:
        label = str(tile) if tile < _WIDEST_IN_FULL else f"2^{exponent}"
        font = ImageFont.load_default(min(_LARGEST_TYPE, 3 * _LARGEST_TYPE // len(label)))
        pen.text((CELL_PIXELS / 2, CELL_PIXELS / 2), label, _INK, font, anchor="mm")
    return np.asarray(picture)
