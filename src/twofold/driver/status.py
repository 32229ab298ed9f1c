"""What a user sees on standard error while a game is driven."""

from typing import Self

from rich.console import Console
from rich.live import Live
from rich.text import Text

from twofold.driver.page_game import PageGame
from twofold.driver.reading import READERS
from twofold.driver.report import break_text

BREAKS_SHOWN = 3


class Status:
    """A live line on a terminal; the choice of reader and the first rule breaks anywhere."""

    def __init__(self, game: PageGame, title: str) -> None:
        self._game = game
        self._title = title
        self._reader = ""
        self._breaks_shown = 0
        self._console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
        self._live = Live(
            console=self._console, get_renderable=self._line, transient=True, redirect_stdout=False
        )

    def update(self, game: PageGame) -> None:
        if game.reader != self._reader:
            self._reader = game.reader
            how = READERS[game.reader]
            self._console.print(f"Reader: {game.reader} ({how}); the board is {game.board.size}.")
        for rule_break in game.rule_breaks[self._breaks_shown : BREAKS_SHOWN]:
            self._console.print(break_text(rule_break))
            self._breaks_shown += 1

    def _line(self) -> Text:
        game = self._game
        breaks = f", rule breaks {len(game.rule_breaks):,}" if game.rule_breaks else ""
        return Text(
            f"{self._title}move {game.moves:,}, points {game.points:,},"
            f" best tile {game.board.max_tile}{breaks} (Ctrl-C stops)"
        )

    def __enter__(self) -> Self:
        self.update(self._game)
        if self._console.is_terminal:
            self._live.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._live.stop()
