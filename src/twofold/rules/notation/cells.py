"""Splitting a line into cells, and reading the tile in a cell."""

import re

from twofold.rules.board import MAX_EXPONENT, TILES, Board, not_a_tile
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.notation import TILE_BY_TEXT

Row = list[str]  # A blank cell is "". It may be an empty cell, or only padding.

SHEET_ERROR = re.compile(r"#?\b[Nn]/[Aa]\b|#[A-Z/0]{1,9}[!?]")
_EMPTY = re.compile(r"\.+|_+|·|null|none|nan")
_NUMBER = re.compile(r"[0-9]{1,40}(\.[0-9]{0,40})?(e\+?[0-9]{1,2})?")
# Players write 65536 as 64k or as 65k.
_TILE_BY_THOUSANDS = {f"{2**n // unit}k": 2**n for n in range(10, 20) for unit in (1000, 1024)}
_LARGEST_LIKELY_EXPONENT = 20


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
    if error := SHEET_ERROR.search(text):
        raise not_a_tile(error[0])
    if "/" in text:
        parts = text.rstrip(" \t;").strip(" /").split("/")
        return [[cell for group in _groups(part) for cell in group] for part in parts]
    if separator_of(text) == "," and not re.search(r"\s,|,\s", text.strip()):
        text = re.sub(r"(?<=[0-9])\s+(?=[0-9])", ";", text)  # As in `2,0 0,4`.
    groups = _groups(text)
    written = [group for group in groups if group != [""]]
    if written and all(len(group) > 1 for group in written):
        return written
    return [[cell for group in groups for cell in group]]


def _groups(text: str) -> list[Row]:
    """The cells in each field. A field with no digit stays whole, for an error to quote."""
    return [
        split_fields(field) if not field.isdecimal() and re.search("[0-9]", field) else [field]
        for field in split_fields(text)
    ]


def tile_of(cell: str, exponents: bool = False) -> int | None:
    """The tile that is written 2048, 2048.0, 2.048e3 or 2k; 0 if empty; None if it is no tile."""
    if not exponents and cell in TILE_BY_TEXT:
        return TILE_BY_TEXT[cell]
    cell = cell.lower()
    if not cell or _EMPTY.fullmatch(cell):
        return 0
    if not _NUMBER.fullmatch(cell):
        return None if exponents else _TILE_BY_THOUSANDS.get(cell)
    number = int(cell) if cell.isdecimal() else float(cell)
    if exponents and number:
        return 1 << int(number) if number in range(MAX_EXPONENT + 1) else None
    return int(number) if number in TILES else None


def check_row(row: Row, whole: list[Row], exponents: bool) -> None:
    """Refuse a cell of `row` that is no tile, with advice if `whole` looks like exponents."""
    wrong = next((cell for cell in row if tile_of(cell, exponents) is None), None)
    if wrong is None:
        return
    if exponents:
        raise InvalidError(f"{quoted(wrong)} is not an exponent: use 0 to {MAX_EXPONENT}")
    if _may_be_exponents(whole):
        raise InvalidError(
            f"{not_a_tile(wrong)}. If the numbers are exponents, write `exponents:` before them,"
            " or give a filter --exponents"
        )
    raise not_a_tile(wrong)


def _may_be_exponents(rows: list[Row]) -> bool:
    tiles = (tile_of(cell, exponents=True) for row in rows for cell in row)
    return all(tile is not None and tile <= 2**_LARGEST_LIKELY_EXPONENT for tile in tiles)


def board_of(rows: list[Row], exponents: bool) -> Board:
    """The board with exactly these cells."""
    tiles = [[tile_of(cell, exponents) for cell in row] for row in rows]
    for row, values in zip(rows, tiles, strict=True):
        if None in values:
            check_row(row, rows, exponents)
    if len(rows) == 1:
        count = "1 value" if len(rows[0]) == 1 else f"{len(rows[0])} values"
        raise InvalidError(
            f"one row of {count} is not a board: write 16 values, or put / between the rows"
        )
    return Board.from_rows([tile or 0 for tile in row] for row in tiles)
