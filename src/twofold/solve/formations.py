"""Formations on 4x4: where the large tiles lie, and where the next one is to be made.

A formation is drawn as four rows of four symbols. Further drawings, beside the first or under it,
are other arrangements that its walls may slide into.

    #     a wall: a large tile that never merges
    o     a wall that may go anywhere
    .     a free cell
    *     a free cell on which the target counts
    64    a free cell that holds at most 64; `64*` if the target counts there too
    =256  a cell that holds 256, until a merge makes the target there
"""

import itertools
import re
import tomllib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from twofold.rules.errors import InvalidError, quoted
from twofold.text import decode_text

SIDE = 4
CELLS = range(SIDE * SIDE)
LARGEST_TARGET = 2048
SLACK = 104
MAX_DRAWING_BYTES = 100_000
_LONGEST_LINE = 1000  # Characters. What lies past it is taken for a note.

_SYMBOL = re.compile(r"=[1-9]\d{0,4}|[1-9]\d{0,4}\*?|[^\s,;|]")
_SPELLINGS = str.maketrans("xf_-", "##..")
# A word has a letter that is no symbol. A label is words up to a colon, and a note the rest.
_WORD = r"\b\w*[^\W\d_xfo]\w*"
_LABEL = re.compile(rf"^\s*(?:{_WORD}[\w ]*|\d+):", re.IGNORECASE)
_NOTE = re.compile(rf"(?:<-+|//|[(<←]|(?<=\S\s)\s#)?\s?{_WORD}.*", re.IGNORECASE)
_CODE = re.compile(r"(?:0x)?([0-9a-f]{16})")

NAMED: dict[str, str] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


@dataclass(frozen=True)
class Formation:
    """A drawing, and the limits that keep its table small. A move past a limit is not allowed."""

    name: str
    drawing: str
    slack: int = SLACK
    """How far the sum of the tiles, walls apart, may pass the target."""
    floor: float = 0.0
    """A chance of this or less counts as 0, and takes no room."""
    least_wall: int = 0
    """The smallest tile that counts as a wall on a real board. By default, the target."""

    @cached_property
    def arrangements(self) -> frozenset[int]:
        """The ways that the walls may lie, each with a bit for every cell that holds one."""
        masks: set[int] = set()
        for symbols in self._drawings:
            walls = sum(1 << cell for cell in CELLS if symbols[cell] == "#")
            others = [1 << cell for cell in CELLS if symbols[cell] != "#"]
            loose = itertools.combinations(others, symbols.count("o"))
            masks.update(walls + sum(bits) for bits in loose)
        counts = {mask.bit_count() for mask in masks}
        if len(counts) > 1 or counts & {0, len(CELLS)}:
            raise InvalidError(
                f"{self.name} needs walls (#) and free cells (.), as many in every drawing"
            )
        return frozenset(masks)

    @cached_property
    def goal_cells(self) -> frozenset[int]:
        """Those that are marked, or else every cell that can be free."""
        marked = [c for c in CELLS if any(s[-1] == "*" or s[0] == "=" for s in self._symbols(c))]
        return frozenset(marked or (c for c in CELLS if set(self._symbols(c)) != {"#"}))

    def tile_range(self, cell: int) -> tuple[int, int]:
        """The least and the largest tile that a cell may hold."""
        for symbol in self._symbols(cell):
            if number := symbol.strip("=*#o."):
                return int(number) if symbol[0] == "=" else 0, int(number)
        return 0, LARGEST_TARGET

    def homes(self, target: int) -> list[dict[int, int]]:
        """For each drawing, the tile that belongs on a cell, or 0 for a wall.

        Once a `target` is made, it belongs on the marked cells.
        """
        homes = []
        for symbols in self._drawings:
            home = {cell: 0 for cell in CELLS if symbols[cell] == "#"}
            for cell in CELLS:
                if symbols[cell][0] == "=":
                    home[cell] = target or int(symbols[cell][1:])
                elif symbols[cell][-1] == "*" and target:
                    home[cell] = target
            homes.append(home)
        return homes

    @property
    def fields(self) -> list[str | float]:
        """Those that make this formation again, whatever the layout of its drawing."""
        symbols = [*itertools.chain(*self._drawings)]
        rows = (" ".join(symbols[at : at + SIDE]) for at in range(0, len(symbols), SIDE))
        return [self.name, "/".join(rows), self.slack, self.floor, self.least_wall]

    def _symbols(self, cell: int) -> list[str]:
        return [symbols[cell] for symbols in self._drawings]

    @cached_property
    def _drawings(self) -> list[list[str]]:
        lines = re.split(r"[\n/]", self.drawing.lower().translate(_SPELLINGS))
        rows = [row for line in lines if (row := [*map(_checked, _SYMBOL.findall(line))])]
        drawings = []
        for first in range(0, len(rows) or 1, SIDE):
            band = rows[first : first + SIDE]
            if len(band) < SIDE or len(band[0]) % SIDE or len(set(map(len, band))) > 1:
                raise InvalidError(f"each drawing of {self.name} needs four rows of four cells")
            for left in range(0, len(band[0]), SIDE):
                drawings.append([symbol for row in band for symbol in row[left : left + SIDE]])
        return drawings


def _checked(symbol: str) -> str:
    number = symbol.strip("=*")
    is_tile = number.isdecimal() and int(number) >= 4 and int(number).bit_count() == 1
    if symbol not in ("#", "o", ".", "*", "0") and not is_tile:
        raise InvalidError(
            f"{quoted(symbol)} is not a cell of a formation: use # for a wall, . for a free cell"
            " and * for a cell where the target counts"
        )
    return "." if symbol == "0" else symbol


def read_formation(text: str) -> Formation:
    """From a name in any letter case, a 16-digit code in which `f` is a wall, or a file's path."""
    names = {name.lower(): name for name in NAMED}
    if name := names.get(text.lower()):
        return Formation(name, NAMED[name])
    if code := _CODE.fullmatch(text.lower()):
        digits = re.sub("[^f]", "0", code[1])
        return Formation(digits, "/".join(re.findall("....", digits)))
    try:
        with Path(text).open("rb") as file:
            data = file.read(MAX_DRAWING_BYTES + 1)
    except OSError as error:
        raise InvalidError(
            f"{quoted(text)} is not a size, a formation ({', '.join(NAMED)})"
            f" or a file that can be read: {error.strerror}"
        ) from None
    if len(data) > MAX_DRAWING_BYTES:
        raise InvalidError(f"{quoted(text)} is over {MAX_DRAWING_BYTES:,} bytes: it is no drawing")
    name = re.sub(r"\W+", "_", Path(text).stem)
    return Formation(
        f"my_{name}" if name.lower() in names else name, _drawing_in(decode_text(data))
    )


def _drawing_in(text: str) -> str:
    """The rows in a file, without their labels and notes, and without titles and underlines."""
    rows: list[tuple[int, str]] = []
    underlines: list[tuple[int, str]] = []
    is_under_title = False
    for number, line in enumerate(text.splitlines(), 1):
        body = _LABEL.sub("", line[:_LONGEST_LINE])
        cells = _NOTE.sub("", body)
        count = len(_SYMBOL.findall(cells.replace("/", " ")))
        is_title = cells != line and count < SIDE
        if is_title and _is_mistyped_row(body):
            raise InvalidError(f"line {number}: {quoted(line)} may be a row: correct or delete it")
        if is_under_title and re.fullmatch(r"\s*(-+|=+|_+|~+)\s*", line):
            underlines.append((number, cells))
        elif count % SIDE and not is_title:
            raise InvalidError(f"line {number}: {quoted(line)} is not a row of four cells")
        elif count and not is_title:
            rows.append((number, cells))
        is_under_title = is_title
    # `----` under a title is a row of free cells only if the drawing is short of one.
    height = sum(cells.strip(" /").count("/") + 1 for _, cells in rows)
    if height % SIDE and (height + len(underlines)) % SIDE == 0:
        rows = sorted(rows + underlines)
    elif height % SIDE:
        numbers = ", ".join(str(number) for number, _ in rows[: 3 * SIDE])
        raise InvalidError(f"lines {numbers} hold {height} rows, and each drawing needs four")
    return "\n".join(cells for _, cells in rows)


def _is_mistyped_row(text: str) -> bool:
    """Whether it is four symbols, of which at least half are cells, as `#w##` is."""
    symbols = _SYMBOL.findall(text)
    return len(symbols) == SIDE and sum(symbol in "#.*_-" for symbol in symbols) >= SIDE / 2
