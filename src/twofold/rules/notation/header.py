"""Column names that count up, as `A B C D`, `c0,c1,...` and pandas' `,0,1,2,3` do."""

import re

from twofold.rules.errors import InvalidError, message
from twofold.rules.notation import SQUARE_BY_CELLS
from twofold.rules.notation.cells import Row

_NAME = re.compile(r"([^0-9]*)([0-9]{1,2})|([a-z])")
_COORDINATES = re.compile(r"(?:[^0-9]+([0-9])([^0-9]*)|([a-h]))([0-9])")


def named_columns(fields: Row, exponents: bool) -> list[int]:
    """The places of the fields that name cells, in the order of their names. Empty if none do."""
    series: dict[str | None, list[tuple[int, int]]] = {}
    for place, field in enumerate(fields):
        if name := _NAME.fullmatch(field.lower()):
            count = ord(name[3]) - ord("a") if name[3] else int(name[2])
            series.setdefault(name[1], []).append((count, place))
    names = max(map(sorted, series.values()), key=len, default=[])
    counts, columns = [count for count, _ in names], [place for _, place in names]
    if len(names) < len(fields):
        _check_coordinates(fields)
    if len(names) < 2 or counts[0] > 1 or counts != [*range(counts[0], counts[0] + len(names))]:
        return []
    is_wide, has_others = len(names) in SQUARE_BY_CELLS, len(fields) > len(names)
    if not fields[columns[0]].isdecimal():
        return columns if is_wide or sum(map(bool, fields)) == len(names) else []
    # Bare numbers may be cells, so they must run as pandas writes them.
    is_run = fields[has_others:] == [*map(str, counts)] and not any(fields[:has_others])
    if exponents:
        is_header = is_wide + has_others + (is_run and counts[0] == 0) > 1
    else:
        is_header = is_wide or (is_run and counts[-1] != 2 * counts[0])
    return columns if is_header else []


def _check_coordinates(fields: Row) -> None:
    """Refuse names such as `r0c0`, `x0y0` or `a1` that do not go row by row from the top left."""
    names = [name for field in fields if (name := _COORDINATES.fullmatch(field.lower()))]
    if len(names) != len(fields) or len(names) not in SQUARE_BY_CELLS:
        return
    is_column_first = names[0][3] or re.search("[ry]", names[0][2])
    pairs = [(name[1] or name[3], name[4])[:: -1 if is_column_first else 1] for name in names]
    if pairs != sorted(pairs):
        raise InvalidError(message("column-order"))
