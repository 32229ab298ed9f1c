"""Sorting a stream's lines into whole boards, rows, gaps and text, and collecting the boards."""

import re
from collections.abc import Iterable, Iterator

from twofold.rules.board import Board, not_a_tile
from twofold.rules.errors import InvalidError, message
from twofold.rules.notation import MAX_BOARD_TEXT, brackets, cells, foreign, padding
from twofold.rules.notation.grid import BLANK_LINE, RULE, Block, Line
from twofold.rules.notation.header import named_columns
from twofold.rules.notation.lines import Stretch, find_cells, is_caption, is_comment, plain

MAX_TEXT_LINES = 20
_MARKS = re.compile(
    r"[-=+:|`_ \u2500-\u259f]*| ?[*#~]+ ?| ?[+\u2500-\u257f][-=+\u2500-\u257f]{4,} .*"
)
_EMPTY_CELLS = re.compile(r"[-_ ]*|(?!.*(---|\|--|--\|))[-_| ]*")


def boards_in(
    numbered: Iterable[tuple[int, str]], exponents: bool, skips_text: bool, *, after_board: bool
) -> Iterator[Board]:
    """Each board, as soon as a line completes it."""
    sorter, block = _Sorter(exponents), Block([])
    for line in sorter.lines(numbered):
        is_text = not (line.board or line.row or line.gap)
        skips_text |= bool(line.row) or (is_text and not after_board)
        if is_text and not skips_text and not is_caption(line.text):
            if is_comment(line.text):
                continue
            raise line.error(message("not-a-board"))
        if line.board or block.ends_with(line):
            boards = block.boards(sorter.exponents) + ([line.board] if line.board else [])
            yield from boards
            after_board |= bool(boards)
            block = Block(([] if boards else block.above) + [line] * is_text)
        if len(text := block.above + block.below) > MAX_TEXT_LINES:
            raise text[0].error(message("not-a-board"))
    yield from (boards := block.boards(sorter.exponents))
    if block.above and not (boards or after_board):
        raise block.above[0].error(message("not-a-board"))


class _Sorter:
    """Says what each line is. Lines are joined until their brackets close."""

    def __init__(self, exponents: bool) -> None:
        self.exponents = exponents
        self._width, self._columns = 0, list[int]()  # Of the header.
        self._last = Line(0, "")  # The last line, or the row above a gap.

    def lines(self, numbered: Iterable[tuple[int, str]]) -> Iterator[Line]:
        joined, first, depth = "", 0, 0
        for number, raw in numbered:
            first = first if depth else number
            try:
                if len(joined) + len(raw) > MAX_BOARD_TEXT:
                    raise InvalidError(message("board-too-long", most=f"{MAX_BOARD_TEXT:,}"))
                if "\0" in raw:
                    raise InvalidError(message("not-text"))
                text, labels = re.subn(r"(?i)^\s*exponents\s*:", "", plain(raw))
                self.exponents |= labels > 0
                code = re.sub(r"(^|\s)(# |//).*", "", text)
                change = sum(map(code.count, "[({")) - sum(map(code.count, "])}"))
                if depth or (change > 0 and brackets.OPENING.search(code)):
                    are_rows = joined[-1:] == code.lstrip()[:1] == "|"
                    joined += ("/" if are_rows else " ") + code.strip()
                    if depth := max(depth + change, 0):
                        continue
                    text, code, joined = joined, joined, ""
                values = brackets.board_values(text) if brackets.OBJECT.search(code) else None
                for value in values or [foreign.link_board(text) or text]:
                    for line in self._sort(first, value):
                        self._last = self._last if line.gap and self._last.row else line
                        yield line
            except InvalidError as error:
                raise InvalidError(f"line {first}: {error}") from None
        if depth:
            raise InvalidError(f"line {first}: {message('open-bracket')}")

    def _sort(self, number: int, text: str) -> Iterator[Line]:
        fields = cells.split_fields(re.sub("^[A-Za-z ]+: ", "", text))
        if self._is_gap(text):
            yield Line(number, text, gap=RULE if text.strip() else BLANK_LINE)
        elif columns := named_columns(fields, self.exponents):
            self._width, self._columns = len(fields), columns
            yield Line(number, text)
        elif not is_comment(text) and (board := foreign.code_board(text)):
            yield Line(number, text, board)
        elif is_comment(text) or not (stretch := find_cells(text, self.exponents)):
            yield Line(number, text)
        else:
            tables = brackets.split_tables(stretch.text)
            row = fields if len(fields) == self._width else tables[0][0]
            has_index = bool(re.fullmatch(r"[^,;\t|]+(\|.*)?", text.strip()))  # It has no name.
            if self._width and len(row) - self._width in (0, has_index) and "[" not in text:
                tables, stretch = [[[row[at - self._width] for at in self._columns]]], Stretch(text)
            for table in tables:
                if not (rows := padding.whole_board(table)):
                    yield Line(number, text, row=table[0], stretch=stretch)
                elif stretch.loose_word:
                    raise not_a_tile(stretch.loose_word)
                else:
                    yield Line(number, text, cells.board_of(rows, self.exponents))

    def _is_gap(self, text: str) -> bool:
        """Whether this is a blank line or a rule. `-- -- --` may be a row of empty cells."""
        above = self._last.text.strip()
        if not _EMPTY_CELLS.fullmatch(text) or len(cells.split_fields(text)) < 2:
            return bool(_MARKS.fullmatch(text))
        is_floor = "|__" in text and " " in above and "_" not in above
        is_ruling = "-" in text and not self._last.gap  # Markdown's, under its header.
        return "|" in above and (("|" not in text or is_floor) if self._last.row else is_ruling)
