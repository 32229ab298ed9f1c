"""One line of text: its values, whatever separates them, or else that it is a title."""

import csv
import re

from twofold.rules.board import TILES, not_a_tile
from twofold.rules.notation import TILE_BY_TEXT

Row = list[int | None]  # None is a field left blank: an empty cell, or only padding.

QUOTES = "\"'`"
_EMPTY_CELLS = frozenset([".", "-", "_", "\u00b7", "null", "none", "nan"])
_NUMBER = re.compile(r"\d{1,40}(\.\d{0,40})?(e\+?\d{1,2})?")
_GROUPED_NUMBER = re.compile(r"[1-9]\d{0,2}([,.'\s]\d{3})+")
_SHEET_ERROR = re.compile(r"#N/A|#[A-Z/0]+[!?]")
_SEPARATING_COMMA = re.compile(r"(?<!\d),|,(?!\d{3}\b)")


def split_rows(text: str) -> list[Row]:
    """The rows that a line holds: several if `/`, or a second kind of separator, divides it."""
    inside = text.strip().strip(QUOTES)
    if inside != text.strip() and not any(quote in inside for quote in QUOTES):
        text = inside
    if error := _SHEET_ERROR.search(text):
        raise not_a_tile(error[0])
    if "/" in text:
        parts = text.rstrip(" \t,;").strip(" /").split("/")
        return [[cell for group in _groups(part) for cell in group] for part in parts]
    groups = _groups(text)
    written = [group for group in groups if group != [None]]
    if written and all(len(group) > 1 for group in written):
        return written
    return [[cell for group in groups for cell in group]]


def is_comment(line: str) -> bool:
    return line.split(maxsplit=1)[:1] == ["#"]


def is_title(line: str) -> bool:
    """Whether this is prose or a table's header. A row with a mistake in it is neither."""
    if _SHEET_ERROR.search(line):
        return False
    fields = [field for field in _fields(re.sub(r"[][(){}/]", " ", line)) if field]
    tokens = [token for field in fields for token in field.split()]
    words = [token for token in tokens if _is_word(token)]
    if sum(map(len, words)) < 2:
        return line.strip() == "2048"
    if any(separator in line for separator in ",;|\t"):
        return not any(field in TILE_BY_TEXT for field in fields)
    return sum(token in TILE_BY_TEXT for token in tokens) - ("2048" in tokens) <= len(words)


def _is_word(token: str) -> bool:
    return any(map(str.isalpha, token)) and _tile(token) is None


def _fields(text: str) -> list[str]:
    if "|" in text:
        fields = text.strip().removeprefix("|").removesuffix("|").split("|")
    elif "\t" in text and ";" not in text and not _SEPARATING_COMMA.search(text):
        fields = text.split("\t")
    elif ";" in text or "," in text:
        fields = next(csv.reader([text], delimiter=";" if ";" in text else ","))
    else:
        fields = text.split()
    return [field.strip().strip(QUOTES).strip() for field in fields]


def _groups(text: str) -> list[Row]:
    return [_cells(field) for field in _fields(text)]


def _cells(field: str) -> Row:
    if not field:
        return [None]
    if (tile := _tile(field)) is not None:
        return [tile]
    parts = _fields(field) if any(map(str.isdigit, field)) else [field]
    cells: Row = []
    for part in parts:
        cells.append(_tile(part) if part else None)
        if part and cells[-1] is None:
            raise not_a_tile(part)
    return cells


def _tile(text: str) -> int | None:
    """The tile that is written 2048, 2048.0, 2.048e3 or 2,048; 0 for a mark of an empty cell."""
    if text in TILE_BY_TEXT:
        return TILE_BY_TEXT[text]
    text = text.lower()
    if text in _EMPTY_CELLS:
        return 0
    if _NUMBER.fullmatch(text):
        number = int(text) if text.isdecimal() else float(text)
        if number in TILES:
            return int(number)
    if _GROUPED_NUMBER.fullmatch(text):
        return TILE_BY_TEXT.get(re.sub(r"\D", "", text))
    return None
