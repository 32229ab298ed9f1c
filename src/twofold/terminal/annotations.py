"""A coach's reason as marks on the cells of a board."""

from collections.abc import Iterable
from typing import NamedTuple

from twofold.coach import Arrow, Reason
from twofold.rules.board import Board


class Annotation(NamedTuple):
    """What is drawn on one cell."""

    is_named: bool = False  # The sentence is about this tile.
    good_arrow: str = ""  # The way that it goes under the better move,
    bad_arrow: str = ""  # and under the worse.
    is_danger: bool = False  # A new tile here would hurt.


Annotations = dict[int, Annotation]  # By cell.


def name_cells(cells: Iterable[int]) -> Annotations:
    return dict.fromkeys(cells, Annotation(is_named=True))


def annotate(board: Board, reason: Reason) -> Annotations:
    marks = name_cells(reason.cells)
    for cell in reason.spawns:
        marks[cell] = marks.get(cell, Annotation())._replace(is_danger=True)
    for arrow in reason.arrows:
        mark, glyph = marks.get(arrow.start, Annotation()), _glyph(arrow, board.size.columns)
        is_good = arrow.is_good
        marks[arrow.start] = (
            mark._replace(good_arrow=glyph) if is_good else mark._replace(bad_arrow=glyph)
        )
    return marks


def _glyph(arrow: Arrow, columns: int) -> str:
    if arrow.start == arrow.end:
        return ""
    if arrow.start // columns == arrow.end // columns:
        return "→" if arrow.end > arrow.start else "←"
    return "↓" if arrow.end > arrow.start else "↑"
