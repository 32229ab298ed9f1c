"""The screens that open over the game: what they share, the help, and the saved games."""

from pathlib import Path
from typing import ClassVar, TypeVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import DataTable, Static

from twofold.records.record import Record
from twofold.records.saved_game import SavedGame
from twofold.rules.errors import TwofoldError
from twofold.terminal import keys, listing
from twofold.terminal.export import export
from twofold.terminal.palette import GOLD
from twofold.text import printable

Result = TypeVar("Result")

RULES = (
    "Each slide moves every tile, joins equal neighbours, and adds a 2 or a 4. Make the goal"
    " tile to win, and play on for more. Every move is saved."
)
WHAT_COUNTS = (
    "A game counts up to its first undo, hint or autoplay, and keeps what it had earned by then."
    " A set-up or imported game sets no record."
)


class Page(Screen[Result]):
    """A title, the subclass's `body`, a note and a key bar. Escape closes it."""

    BINDINGS: ClassVar[list[BindingType]] = [keys.bind("escape q", "finish")]
    heading: ClassVar[str] = ""
    note: ClassVar[str] = ""
    offers: ClassVar[tuple[tuple[str, str], ...]] = ()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Static(self.heading, classes="heading")
        yield from self.body()
        yield Static(self.note, classes="note")
        yield Static(keys.bar(*self.offers, ("Esc", "back")), classes="keys")

    def action_finish(self, result: Result | None = None) -> None:
        """Use this, not `dismiss`, which fails when a held key asks for it twice."""
        if self.is_active:
            self.dismiss(result)

    def say(self, note: str) -> None:
        if self.is_active:
            self.query_one(".note", Static).update(Text(printable(note)))

    def refuse(self, note: str) -> None:
        self.say(note)
        self.query_one(".note").add_class("refusal")


class HelpPage(Page[None]):
    BINDINGS: ClassVar[list[BindingType]] = [keys.bind("question_mark f1", "finish")]
    heading = "How to play"
    note = WHAT_COUNTS

    def __init__(self, azerty: bool) -> None:
        super().__init__()
        self._azerty = azerty

    def body(self) -> ComposeResult:
        table = Table.grid(padding=(0, 2))
        table.add_column(style=f"bold {GOLD}", justify="right")
        table.add_row("← ↑ ↓ →", "Slide; so do WASD, HJKL and, once Z is pressed, ZQSD")
        for command in keys.COMMANDS:
            if command.help:
                table.add_row(command.shown, command.help)
        table.add_row("Ctrl-C" if self._azerty else "Q, Ctrl-C", "Quit")
        yield VerticalScroll(Static(RULES + "\n"), Static(table), classes="body")


class GamesPage(Page[SavedGame | Record]):
    """Ends with a game to resume or a record to review, if one is chosen."""

    BINDINGS: ClassVar[list[BindingType]] = [
        keys.bind("g", "finish"),
        keys.bind("e", "export"),
        keys.bind("v", "review(False)"),
        keys.bind("u", "review(True)"),
    ]
    heading = "Saved games"
    note = "Counts is the score before the first help. U reviews those moves, even if undone."
    offers = (("Enter", "resume"), ("V", "review"), ("U", "before help"), ("E", "export"))

    def __init__(self, games: list[SavedGame]) -> None:
        super().__init__()
        self._games = games

    def body(self) -> ComposeResult:
        yield _table(listing.GAME_COLUMNS, list(map(listing.game_row, self._games)))

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        self.action_finish(self._games[event.cursor_row])

    def action_review(self, original: bool) -> None:
        game = self._chosen()
        try:
            self.action_finish(game.original_record() if original else game.record())
        except TwofoldError as error:
            self.say(f"Not opened: {error}.")

    def action_export(self) -> None:
        self.say("Checking every move...")
        self.call_after_refresh(self._export, self._chosen())

    def _chosen(self) -> SavedGame:
        return self._games[self.query_one(DataTable).cursor_row]

    def _export(self, game: SavedGame) -> None:
        try:
            self.say(export(game, Path()))
        except TwofoldError as error:
            self.say(f"Not exported: {error}.")


def _table(columns: tuple[str, ...], rows: list[tuple[str, ...]]) -> DataTable[Text]:
    table: DataTable[Text] = DataTable(cursor_type="row", classes="body")
    table.add_columns(*(Text(column, justify="right") for column in columns))
    table.add_rows([Text(cell, justify="right") for cell in row] for row in rows)
    return table
