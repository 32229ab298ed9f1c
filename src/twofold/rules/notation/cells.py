"""Splitting text into rows of cells, and reading the tile in a cell."""

import re

from twofold.rules.board import MAX_EXPONENT, TILES, Board, not_a_tile
from twofold.rules.errors import InvalidError, message, quoted
from twofold.rules.notation import TILE_BY_TEXT

Row = list[str]  # A blank cell is "". It may be an empty cell, or only padding.

NUMBER = re.compile(r"[0-9]{1,40}(\.[0-9]{0,40})?(e\+?[0-9]{1,2})?")
_EMPTY = re.compile(r"\.*|_+|·|null|none|nan")
# Players write 65536 as 64k or as 65k.
_TILE_BY_THOUSANDS = {f"{2**n // unit}k": 2**n for n in range(10, 20) for unit in (1000, 1024)}
_LARGEST_LIKELY_EXPONENT = 20


def tokens(text: str) -> list[str]:
    return re.findall(r"[^][(){}\s,;|/\"'`]+", text)


def separator_of(text: str) -> str:
    """The strongest separator in `text`. A space stands for any run of white space."""
    return next((separator for separator in "|;,\t" if separator in text), " ")


def split_fields(text: str) -> Row:
    """The fields of a line, without quotes. One that holds only dashes counts as blank."""
    text = re.sub("[\"'`]", "", text)
    separator = separator_of(text)
    if separator == "|":
        text = text.strip().removeprefix("|").removesuffix("|")
    fields = [field.strip() for field in text.split(None if separator == " " else separator)]
    return [field if field.strip("-") else "" for field in fields]


def split_rows(text: str) -> list[Row]:
    """The rows that a line holds: several if `/`, or a second kind of separator, divides it."""
    if "/" in text:
        parts = text.rstrip(" \t;").strip(" /").split("/")
        return [[cell for row in split_rows(part) for cell in row] for part in parts]
    if separator_of(text) == "," and not re.search(r"\s,|,\s", text.strip()):
        text = re.sub(r"(?<=[0-9])\s+(?=[0-9])", ";", text)  # As in `2,0 0,4`.
    groups = [[field] if field.isdecimal() else split_fields(field) for field in split_fields(text)]
    if all(len(group) > 1 for group in groups if group) and any(groups):
        return [group for group in groups if group]
    return [[cell for group in groups for cell in group or [""]]]


def tile_of(cell: str, exponents: bool = False) -> int | None:
    """The tile that is written 2048, 2048.0, 2.048e3 or 2k; 0 if empty; None if it is no tile."""
    if not exponents and cell in TILE_BY_TEXT:
        return TILE_BY_TEXT[cell]
    if _EMPTY.fullmatch(cell.lower()):
        return 0
    cell = cell.lower().strip("_*<>").lstrip(".")  # Padding, or the mark of a new tile.
    if not NUMBER.fullmatch(cell):
        return None if exponents else _TILE_BY_THOUSANDS.get(cell)
    number = int(cell) if cell.isdecimal() else float(cell)
    if exponents and number:
        return 1 << int(number) if number in range(MAX_EXPONENT + 1) else None
    return int(number) if number in TILES else None


def tiles_of(row: Row, whole: list[Row], exponents: bool) -> list[int]:
    """The tiles of `row`. Its error has advice if the `whole` board looks like exponents."""
    tiles = [tile for cell in row if (tile := tile_of(cell, exponents)) is not None]
    if len(tiles) == len(row):
        return tiles
    wrong = next(cell for cell in row if tile_of(cell, exponents) is None)
    if exponents:
        raise InvalidError(message("not-an-exponent", value=quoted(wrong), most=MAX_EXPONENT))
    powers = (tile_of(cell, exponents=True) for each in whole for cell in each)
    if all(tile is not None and tile <= 2**_LARGEST_LIKELY_EXPONENT for tile in powers):
        advice = message("maybe-exponents", cause=not_a_tile(wrong))
        raise InvalidError(f"{advice}, or give a filter --exponents")
    raise not_a_tile(wrong)


def board_of(rows: list[Row], exponents: bool) -> Board:
    """The board with exactly these cells."""
    tiles = [tiles_of(row, rows, exponents) for row in rows]
    if len(rows) == 1:
        count = "1 value" if len(rows[0]) == 1 else f"{len(rows[0])} values"
        raise InvalidError(message("one-row", count=count))
    return Board.from_rows(tiles)
