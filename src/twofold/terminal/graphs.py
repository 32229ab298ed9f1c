"""Graphs made of block characters."""

from collections.abc import Sequence

from rich.text import Text

from twofold.coach import Review, Verdict
from twofold.terminal.palette import GOLD, GREEN, MUTED, ORANGE, RED, TEXT

COLOURS: dict[Verdict | None, str] = {
    None: TEXT,
    Verdict.BEST: GREEN,
    Verdict.GOOD: GREEN,
    Verdict.INACCURACY: GOLD,
    Verdict.MISTAKE: ORANGE,
    Verdict.BLUNDER: RED,
}
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def bars(columns: Sequence[tuple[float, str]], height: int) -> list[Text]:
    """The rows, top first, of columns that each have a share of the height and a colour."""
    rows = [Text(no_wrap=True) for _ in range(height)]
    for share, colour in columns:
        eighths = max(round(8 * height * share), share > 0)
        for floor, row in enumerate(reversed(rows)):
            row.append(_EIGHTHS[min(max(eighths - 8 * floor, 0), 8)], colour)
    return rows


class ReviewGraph:
    """A game's outlook. A column stands for a run of moves: it is as low as the outlook sank, in
    the colour of the worst error. Under it, a star marks each win."""

    def __init__(self, review: Review, width: int, height: int) -> None:
        self._moves, self._width = len(review.moves), max(width, 1)
        self._wins = {self._column_of(move.number) for move in review.wins}
        self._runs = []
        for column in range(self._width):
            first = column * self._moves // self._width
            last = max((column + 1) * self._moves // self._width, first + 1)
            self._runs.append(review.moves[first:last])
        columns = [
            (
                max(min(move.after for move in run) / (review.peak or 1), 1e-9),
                COLOURS[worst.verdict] if worst.is_error else MUTED,
            )
            for run in self._runs
            for worst in [max(run, key=lambda move: move.loss)]
        ]
        self._rows = bars(columns, height)

    def marked(self, number: int) -> Text:
        """The graph, with a pointer under that move."""
        marks = ["★" if column in self._wins else " " for column in range(self._width)]
        marks[self._column_of(number)] = "▲"
        return Text("\n").join([*self._rows, Text("".join(marks), GOLD)])

    def move_at(self, column: int) -> int:
        """The number of the costliest move in a column."""
        run = self._runs[min(max(column, 0), self._width - 1)]
        return max(run, key=lambda move: move.loss).number

    def _column_of(self, number: int) -> int:
        return (number * self._width - 1) // self._moves
