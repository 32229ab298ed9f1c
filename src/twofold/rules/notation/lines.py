"""Finding the cells in a line: they are its longest stretch with no word in it."""

import re
import unicodedata
from typing import NamedTuple

from twofold.rules.notation.cells import NUMBER, tile_of, tokens

_PLAIN = str.maketrans("│┃║\u2013\u2014\u2212\u2018\u2019“”", "|||---''\"\"", "\ufeff\r\n")
_NOISE = re.compile(
    r"\x1b\[[0-9;?]*[A-Za-z]"  # A terminal's colours.
    r"|(?<=[0-9a-h,;|\])}])\s+(# |// ?)(?!null)[^\W\d_].*"  # A comment after a row.
    r"|,\s*(dtype|device)=[\w.:'\"]+|(?<![\w.])[\w.]+(?=\()"  # Types: `array([2], dtype=int64)`.
)
_ONE_CELL = re.compile(r"[\[(>] ?(?:([0-9._]+)|-+| ) ?[\])<]")
# 2,048 cannot be two cells, since no tile's last three digits are a tile.
_GROUPED_TILE = re.compile("|".join(rf"\b{2**n:,}\b".replace(",", "[,.' ]") for n in range(10, 24)))
_NAME = r"(?<![\w.])(?!(?i:null|none|nan)\b)[^\W\d_]\w*"
_DATE = r"\b(?:\d\d?[-/.]\d\d?[-/.]20\d\d|20\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?:\d\d)\b"
# A word takes with it the marks that set it off, as in `<- note`, `(note`, `row 2:` and `2:`.
_BULLET = r"^ ?(?:\d+[:)]|>|\[\w{4,}\]) "
_WORD = re.compile(rf"({_BULLET}|{_DATE}|(?:<-+ ?|\()?{_NAME}(?:[0-9 .]{{0,20}}[:=])?)")
# Brackets or bars, or the lack of any space, show where cells begin and end.
_OPEN, _CLOSED = re.compile(r" ?[\[({]| \S+ ?$"), re.compile(r"[|\])}][ ,;]*$|^ ?\S+ $")


class Stretch(NamedTuple):
    """The part of a line that holds cells."""

    text: str
    is_labelled: bool = False  # Words stand before it.
    loose_word: str = ""  # One beside it that nothing sets off, and so may be a mistyped cell.


def plain(text: str) -> str:
    """The text without the decoration that never changes its meaning."""
    text = unicodedata.normalize("NFKC", text.translate(_PLAIN))
    text = _NOISE.sub("", re.sub(r"[^\S\t]+", " ", text))
    text = _ONE_CELL.sub(lambda cell: f" {cell[1] or 0} ", text)
    return _GROUPED_TILE.sub(lambda tile: re.sub(r"\D", "", tile[0]), text)


def find_cells(text: str, exponents: bool) -> Stretch | None:
    """None for a line of text. One that is mostly tiles counts, so that its mistake is named."""
    pieces = _WORD.split(text)
    sizes = [len(tokens(piece)) + piece.count("|") for piece in pieces[::2]]
    at = 2 * sizes.index(longest := max(sizes))
    before, body, after = pieces[:at], pieces[at], pieces[at + 1 :]
    score = re.search(r"([\])]|^ ?\|.*\|) ([0-9]+) ?$", body)
    if score and not ("|" in score[1] and _is_cell(score[2])):
        body = body[: score.end(1)]
    left, right = "".join(before[-1:]), "".join(after[:1])
    is_alone = sum(size > max(2, longest // 2) for size in sizes) < 2
    if is_alone and "|" not in "".join(before + after):
        left = "" if re.search("[:= ]$", left) or _OPEN.match(body) else left
        right = "" if re.search("^[<(]|[:=]$", right) or _CLOSED.search(body) else right
    is_cut = re.search(r"[,;] $", body) or len(re.findall(r"[][]", body)) % 2
    body = text if (left or right) and is_cut else body  # The word stands in a cell.
    body = re.sub(r"^ ?[,;\t]", "", body) if left else body  # The word's own separator.
    body = re.sub(r"[,;\t]$", "", body) if after else body
    found, may_err = tokens(body), exponents or len(pieces) == 1
    if all(_is_cell(token) or (may_err and NUMBER.fullmatch(token)) for token in found):
        blanks = r"\|.*\|.*\|" if pieces[1:] else r"[,;\t]|\|.*\|.*\|"
        if len(found) > 1 + bool(before) or re.search(blanks, body):
            return Stretch(body, bool(before), left or right)
    found = tokens(body := text if left or right else body)
    return Stretch(body) if sum(map(_is_cell, found)) > max(2, len(found) / 2) else None


def _is_cell(token: str) -> bool:
    return tile_of(token.strip("-")) is not None


def is_comment(text: str) -> bool:
    return text.split(maxsplit=1)[:1] in (["#"], ["//"])


def is_caption(text: str) -> bool:
    """Whether the text has a word that is often written beside a board, such as `score`."""
    return bool(re.search(r"(?i)\b(score|best|max|game|moves?|turn|step|size|spawn|tile)\b", text))
