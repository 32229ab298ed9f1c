"""A review's outlook as a graph of block characters, with a mark under the chosen move."""

from rich.text import Text

from twofold.coach import Judgement, Review, Verdict
from twofold.terminal.palette import GOLD, GREEN, MUTED, ORANGE, RED, TEXT

ROWS = 3
COLOURS = {
    Verdict.BEST: GREEN,
    Verdict.GOOD: GREEN,
    Verdict.INACCURACY: GOLD,
    Verdict.MISTAKE: ORANGE,
    Verdict.BLUNDER: RED,
}
_EIGHTHS = " ▁▂▃▄▅▆▇█"


class Graph:
    """A column stands for a run of moves: as low as it sank, in the colour of its worst error."""

    def __init__(self, review: Review, width: int) -> None:
        self._moves, self._width = len(review.moves), max(width, 1)
        self._rows = [Text(no_wrap=True) for _ in range(ROWS)]
        for column in range(self._width):
            first = column * self._moves // self._width
            run = review.moves[first : max((column + 1) * self._moves // self._width, first + 1)]
            self._add_column(run, review.peak or 1)

    def marked(self, index: int) -> Text:
        column = ((index + 1) * self._width - 1) // self._moves
        return Text("\n").join([*self._rows, Text(" " * column + "▲", TEXT)])

    def _add_column(self, run: tuple[Judgement, ...], peak: float) -> None:
        height = max(round(8 * ROWS * min(move.after for move in run) / peak), 1)
        worst = max(run, key=lambda move: move.loss)
        colour = COLOURS[worst.verdict] if worst.is_error else MUTED
        for floor, row in enumerate(reversed(self._rows)):
            row.append(_EIGHTHS[min(max(height - 8 * floor, 0), 8)], colour)
