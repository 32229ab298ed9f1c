"""Draws a board as large as its room allows. It knows no rules."""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from twofold.rules.board import Board
from twofold.terminal import palette
from twofold.terminal.annotations import Annotation, Annotations
from twofold.terminal.fit import Fit, fit, label

FADE_IN = (0.75, 0.35)  # How faint a new tile is, frame by frame.
FRAME = 0.06
FADE_WHEN_OVER = 0.3
FADE_BESIDE_MARKS = 0.45  # Of the tiles that a reason is not about.
TOO_SMALL = "Enlarge the window"
_GROUND = Style(color=palette.TEXT, bgcolor=palette.BACKGROUND)
_GOOD = Style(color=palette.GREEN, bgcolor=palette.BACKGROUND, bold=True)
_BAD = Style(color=palette.RED, bgcolor=palette.BACKGROUND, bold=True)


class BoardView(Widget):
    ALLOW_SELECT = False

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self._faded = False
        self._marks: Annotations = {}
        self._new_cell: int | None = None
        self._fade_in: tuple[float, ...] = ()
        self._timer: Timer | None = None

    def show(
        self,
        board: Board,
        *,
        new_cell: int | None = None,
        faded: bool = False,
        marks: Annotations | None = None,
    ) -> None:
        """The board changes at once. Only the new tile's colour takes a moment to catch up."""
        self.board, self._faded, self._new_cell = board, faded, new_cell
        self._marks = marks or {}
        if self._timer:
            self._timer.stop()
        self._fade_in = ()
        if new_cell is not None and self.app.animation_level != "none":
            self._fade_in = FADE_IN
            self._timer = self.set_interval(FRAME, self._next_frame, repeat=len(FADE_IN))
        self.refresh()

    def _next_frame(self) -> None:
        self._fade_in = self._fade_in[1:]
        self.refresh()

    def render_line(self, y: int) -> Strip:
        width, height = self.size
        shape = _cached_fit(self.board, width, height)
        if shape is None:
            words = TOO_SMALL if y == height // 2 else ""
            return Strip([Segment(words.center(width), _GROUND)])
        rows, columns = self.board.size
        row, line = divmod(y - (height - rows * shape.height + 1) // 2, shape.height)
        if not 0 <= row < rows:
            return Strip.blank(width, _GROUND)
        margin = (width - shape.board_width(self.board)) // 2
        segments = []
        for column in range(columns):
            cell = row * columns + column
            segments.append(Segment(" " * (shape.gap if column else margin), _GROUND))
            tile, mark = self.board.cells[cell], self._marks.get(cell, Annotation())
            segments += _tile_lines(tile, shape, self._fade(cell), mark)[line]
        return Strip(segments).extend_cell_length(width, _GROUND)

    def _fade(self, cell: int) -> float:
        if self._fade_in and cell == self._new_cell:
            return self._fade_in[0]
        if self._marks:
            return 0 if cell in self._marks else FADE_BESIDE_MARKS
        return FADE_WHEN_OVER if self._faded else 0


_cached_fit = lru_cache(maxsize=1)(fit)


@lru_cache(maxsize=512)
def _tile_lines(tile: int, shape: Fit, fade: float, mark: Annotation) -> list[list[Segment]]:
    """A tile, top to bottom. Part blocks make the gap between rows less than a line."""
    face, ink = palette.tile_colours(tile)
    face = Color.parse(face).blend(Color.parse(palette.EMPTY_CELL), fade).hex
    width, height, _ = shape
    on_face = Style(color=ink, bgcolor=face, bold=bool(tile))
    edge = Style(color=face, bgcolor=palette.BACKGROUND)
    lines = [[Segment(" " * width, on_face)]] * height
    lines[-1] = [Segment("▀" * width, edge)]
    if height % 2:
        lines[0] = [Segment("▆" * width, edge)]
    text, middle = label(tile, width), (height - 1) // 2
    if mark.is_named and len(text) + 2 <= width:
        text = f"[{text}]"
    lines[middle] = [Segment(text.center(width), on_face)]
    if height > 1 and (signs := _signs(mark, width)):
        under, room = lines[middle + 1][0], width - sum(len(sign.text) for sign in signs)
        sides = [
            Segment(under.text[:count], under.style) for count in (room // 2, room - room // 2)
        ]
        lines[middle + 1] = [sides[0], *signs, sides[1]]
    return lines


def _signs(mark: Annotation, width: int) -> list[Segment]:
    """The arrows and the warning for the line under a tile's number, as many as fit."""
    signs = [
        Segment(mark.good_arrow and f"{mark.good_arrow}✓", _GOOD),
        Segment(mark.bad_arrow and f"{mark.bad_arrow}✗", _BAD),
        Segment("!" * mark.is_danger, _BAD),
    ]
    signs = [sign for sign in signs if sign.text]
    spaced = [Segment(f" {sign.text} ", sign.style) for sign in signs]
    for choice in (spaced, signs, signs[-1:]):
        if sum(len(sign.text) for sign in choice) <= width:
            return choice
    return []
