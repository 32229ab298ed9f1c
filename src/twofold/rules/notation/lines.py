"""Telling a line's kind: a row, a rule, or text."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from twofold.rules.errors import InvalidError, quoted
from twofold.rules.notation.cells import SHEET_ERROR, separator_of, split_fields, tile_of
from twofold.rules.notation.header import header_in

_PLAIN_CHARACTERS = str.maketrans(
    "│┃║\u2013\u2014\u2212\u2018\u2019“”", "|||---''\"\"", "\ufeff\r\n"
)
_NOISE = re.compile(
    r"\x1b\[[0-9;]*m"  # A terminal's colours.
    r"|,\s*(?:dtype|device)=[\w.:'\"]+"  # NumPy's and PyTorch's.
    r"|(?<=[0-9,\]])\s+(?:# |// ?)[^\W\d_].*"  # A comment after a row.
)
_WRAPPED_NUMBER = re.compile(r"> *([0-9]+) *<|\*\*?([0-9]+)\*\*?|np\.\w+\(([0-9.]+)\)")
# 2,048 cannot be two cells, since no tile's last three digits are a tile.
_GROUPED_TILE = re.compile(
    r"\b(?:{})\b".format("|".join(f"{2**n:,}".replace(",", "[,.' ]") for n in range(10, 24)))
)
_RULE_MARKS = re.compile(r"[-=+:|`\s\u2500-\u257f]*")
_RULE_RUN = re.compile(r"[-=`\u2500-\u257f]{2}")
_DASHED_CELLS = re.compile(r"\s*-+(\s+-+)+\s*|\s*\|( --? ?\|)+\s*")
_LABEL = re.compile(r"\s*(?:[^\W\d][\w .\[\]]{0,60}[:=]|[0-9]{1,9}[:)](?=\s)) *")
_DATE = re.compile(r"\b(\d\d?[-/.]\d\d?[-/.]20\d\d|20\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?:\d\d)\b")
_EMPTY_ROW = re.compile(r"(?=[^0-9]*$).*\b(empty|blank)\b", re.IGNORECASE)
_CAPTION = re.compile(r"\b(score|best|max|game|moves?|turn|step|size|spawn|tile)\b", re.IGNORECASE)


class Line:
    """A line of input, and its number from 1."""

    __slots__ = ("number", "text")

    def __init__(self, number: int, text: str) -> None:
        self.number, self.text = number, text

    def error(self, remark: str) -> "LineError":
        return LineError(self.number, f"{quoted(self.text.strip())} {remark}")


class LineError(InvalidError):
    def __init__(self, number: int, cause: object) -> None:
        super().__init__(f"line {number}: {cause}")


@contextmanager
def naming_line(number: int) -> Iterator[None]:
    try:
        yield
    except LineError:
        raise
    except InvalidError as error:
        raise LineError(number, error) from None


def plain(line: str) -> str:
    """The line without the decoration that never changes its meaning."""
    line = line.translate(_PLAIN_CHARACTERS)
    line = _NOISE.sub("", re.sub(r"[^\S\t]+", " ", unicodedata.normalize("NFKC", line)))
    line = _WRAPPED_NUMBER.sub(r"\1\2\3", line)
    return _GROUPED_TILE.sub(lambda tile: re.sub(r"\D", "", tile[0]), line)


def split_label(line: str) -> tuple[str, str]:
    """A label such as `Board 3:` or `board =`, if the line has one, and the rest."""
    end = label.end() if (label := _LABEL.match(line)) else 0
    return line[:end], line[end:]


def is_comment(line: str) -> bool:
    return line.split(maxsplit=1)[:1] in (["#"], ["//"])


def is_caption(line: str) -> bool:
    """Whether the line has a word that is often written beside a board, such as `score`."""
    return bool(_CAPTION.search(line))


def is_rule(line: str, *, under_header: bool) -> bool:
    """Whether this is a table's border. `-- -- --` is not: it may be a row of empty cells."""
    if not (_RULE_MARKS.fullmatch(line) and _RULE_RUN.search(line)):
        return False
    return not _DASHED_CELLS.fullmatch(line) or under_header


def is_text(line: str) -> bool:
    """Whether words outnumber tiles, or the line is too short to be a row."""
    if SHEET_ERROR.search(line) and not is_caption(line):
        return False
    words, tiles = _count(split_label(line)[1])
    if tiles > 2 and not words:
        return False
    words, tiles = _count(line)
    if words:
        return tiles <= words + is_caption(line)
    if re.search(r"/|[\])]\s*[\[(]", line):
        return False
    return len(split_fields(re.sub(r"[=*#~]{2,}|[][(){}]", " ", line))) < 2


def _count(text: str) -> tuple[int, int]:
    tokens = _tokens(text)
    others = [token for token in tokens if tile_of(token) is None]
    words = sum(len(token) > 1 and any(map(str.isalpha, token)) for token in others)
    return words, len(tokens) - len(others)


def _tokens(text: str) -> list[str]:
    return re.findall(r"[^][(){}\s,;|/\"'`]+", _DATE.sub("date", text))


def _describes_row(text: str, width: int) -> bool:
    """As `2 4 8 0 <- which way should I go?` and `(empty row)` do."""
    tokens = _tokens(re.sub("[?!:]", " ", text))
    kinds = "".join("-" if tile_of(token) is None else "t" for token in tokens)
    return "t" * width in kinds or bool(_EMPTY_ROW.match(text))


def may_be_row(text: str, row_line: str, *, beside_square: bool) -> bool:
    """Whether a line of text is shaped so like the row beside it that it must not be skipped."""
    (fields, separator), (row, row_separator) = _shape(text), _shape(row_line)
    if not (beside_square or is_comment(text)) and _describes_row(text, len(row)):
        return True
    if is_caption(text) or text.strip() == "2048":
        return False
    has_tile = any(field and tile_of(field) is not None for field in fields)
    if len(fields) == 1:
        return has_tile and not beside_square and not split_label(text)[0]
    if (len(fields), separator) != (len(row), row_separator):
        return False
    if header := header_in(text, exponents=False):
        return header.is_numbered and not beside_square
    written = [field for field in fields if field]
    if not is_comment(text) and (
        len(set(written)) < len(written) or (has_tile and separator != " ")
    ):
        return True
    return not beside_square and " " not in fields[0].removeprefix("- ")


def _shape(line: str) -> tuple[list[str], str]:
    """A line's fields and their separator, without its label or brackets."""
    bare = re.sub(r"^ ?[\[({]|[\])}],? ?$", "", split_label(line)[1])
    return split_fields(bare), separator_of(bare)
