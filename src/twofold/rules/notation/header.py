"""Column names that count up, as `A B C D`, `c0,c1,...` and pandas' `,0,1,2,3` do."""

import re

from twofold.rules.errors import InvalidError
from twofold.rules.notation import SQUARE_BY_CELLS
from twofold.rules.notation.cells import Row, separator_of, split_fields

_NAME = re.compile(r"([^0-9]*)([0-9]{1,2})[\])]?|([A-Za-z])")
_FIRST_NAME = re.compile(r"[^0-9]*0?[01][\])]?|[A-Za-z]")
_COORDINATES = re.compile(r"(?:[^0-9]+([0-9])([^0-9]*)|([a-h]))([0-9])[\])]?")


class Header:
    """A header line. `columns` are the places of the fields that name cells, in their order."""

    def __init__(self, line: str, columns: list[int]) -> None:
        self._fields, self._separator = split_fields(line), separator_of(line)
        self._columns = columns
        self.is_numbered = self._fields[0].isdecimal()

    def cells(self, row: Row) -> Row:
        """The cells that stand under the names, without an index or any other column."""
        if self._separator == " " and len(row) == len(self._fields) + 1 and row[-1]:
            row = row[1:]
        return [row[place] for place in self._columns] if len(row) == len(self._fields) else row


def header_in(line: str, exponents: bool) -> Header | None:
    """The line as a header, if it is one. Only one for whole boards may have other columns."""
    fields = split_fields(line)
    places = list(range(len(fields)))
    by_name = sorted(places, key=lambda place: _sort_key(fields[place]))
    columns = max(_longest_run(fields, places), _longest_run(fields, by_name), key=len)
    names = [fields[place] for place in columns]
    others = [fields[place] for place in set(places) - set(columns)]
    is_wide = len(names) in SQUARE_BY_CELLS
    if len(names) < 2 or not _FIRST_NAME.fullmatch(names[0]) or any(map(str.isdecimal, others)):
        return None
    if any(others) and not is_wide:
        return None
    if names[0].isdecimal() and _may_be_cells(names, others, exponents, columns == sorted(columns)):
        return None
    return Header(line, columns)


def check_coordinates(line: str) -> None:
    """Refuse names such as `r0c0`, `x0y0` or `a1` that do not go row by row from the top left."""
    fields = split_fields(line.lower())
    names = [name for field in fields if (name := _COORDINATES.fullmatch(field))]
    if len(names) != len(fields) or len(names) not in SQUARE_BY_CELLS:
        return
    is_column_first = names[0][3] or re.search("[ry]", names[0][2])
    pairs = [(name[1] or name[3], name[4])[:: -1 if is_column_first else 1] for name in names]
    if pairs != sorted(pairs):
        raise InvalidError("the columns are out of order: put them row by row from the top left")


def _may_be_cells(numbers: Row, others: Row, exponents: bool, is_in_order: bool) -> bool:
    is_wide = len(numbers) in SQUARE_BY_CELLS
    if not is_in_order:
        return not is_wide or (exponents and not others)
    if exponents:
        return numbers[0] != "0" or not (is_wide or others)
    return len(numbers) == 2 and (numbers[0] != "0" or len(others) > 1)


def _sort_key(field: str) -> str:
    """Puts `c2` before `c10`."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(2), field)


def _longest_run(fields: Row, places: list[int]) -> list[int]:
    start = end = run_start = 0
    for after in range(1, len(places) + 1):
        if after == len(places) or not _follows(fields[places[after - 1]], fields[places[after]]):
            if after - run_start > end - start:
                start, end = run_start, after
            run_start = after
    return places[start:end]


def _follows(name: str, next_name: str) -> bool:
    first, second = _NAME.fullmatch(name), _NAME.fullmatch(next_name)
    if not first or not second or first[1] != second[1]:
        return False
    return ord(second[3]) == ord(first[3]) + 1 if first[3] else int(second[2]) == int(first[2]) + 1
