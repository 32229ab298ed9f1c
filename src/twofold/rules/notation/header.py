"""Column names that count up, as `A B C D`, `c0,c1,...` and pandas' `,0,1,2,3` do."""

import re

from twofold.rules.notation import SQUARE_BY_CELLS
from twofold.rules.notation.cells import Row, separator_of, split_fields

_NAME = re.compile(r"([^0-9]*)([0-9]{1,2})|([A-Za-z])")
_FIRST_NAME = re.compile(r"[^0-9]*0?[01]|[A-Za-z]")


class Header:
    """A header line, whose fields from `start` to `end` name the columns of cells."""

    def __init__(self, line: str, start: int, end: int) -> None:
        self._fields, self._separator = split_fields(line), separator_of(line)
        self._start, self._end = start, end
        self.is_numbered = self._fields[start].isdecimal() and start == 0

    def cells(self, row: Row) -> Row:
        """The cells that stand under the names, without an index or any other column."""
        if self._separator == " " and len(row) == len(self._fields) + 1 and row[-1]:
            row = row[1:]
        return row[self._start : self._end] if len(row) == len(self._fields) else row


def header_in(line: str, exponents: bool) -> Header | None:
    """The line as a header, if it is one. Only one for whole boards may have other columns."""
    fields = split_fields(line)
    start, end = _longest_run(fields)
    names, others = fields[start:end], fields[:start] + fields[end:]
    is_wide = len(names) in SQUARE_BY_CELLS
    if len(names) < 2 or not _FIRST_NAME.fullmatch(names[0]) or any(map(str.isdecimal, others)):
        return None
    if any(others) and not is_wide:
        return None
    if names[0].isdecimal() and _may_be_cells(names, others, exponents, is_wide):
        return None
    return Header(line, start, end)


def _may_be_cells(numbers: Row, others: Row, exponents: bool, is_wide: bool) -> bool:
    if exponents:
        return numbers[0] != "0" or not (is_wide or others)
    return len(numbers) == 2 and (numbers[0] != "0" or len(others) > 1)


def _longest_run(fields: Row) -> tuple[int, int]:
    start = end = run_start = 0
    for after in range(1, len(fields) + 1):
        if after == len(fields) or not _follows(fields[after - 1], fields[after]):
            if after - run_start > end - start:
                start, end = run_start, after
            run_start = after
    return start, end


def _follows(name: str, next_name: str) -> bool:
    first, second = _NAME.fullmatch(name), _NAME.fullmatch(next_name)
    if not first or not second or first[1] != second[1]:
        return False
    return ord(second[3]) == ord(first[3]) + 1 if first[3] else int(second[2]) == int(first[2]) + 1
