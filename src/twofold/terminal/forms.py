"""The pages that take typing: a new game of any size, goal, seed or board, and an import."""

from contextlib import suppress
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Input, Static

from twofold.records.reading import read_records
from twofold.records.record import LEAST_GOAL, Record, checked_goal
from twofold.records.saves import Saves
from twofold.rules.board import WINNING_TILE, Board
from twofold.rules.errors import InvalidError, TwofoldError
from twofold.rules.rng import checked_seed
from twofold.rules.size import Size
from twofold.terminal.importing import read_game_file
from twofold.terminal.pages import Page
from twofold.text import printable

LONGEST_ENTRY = 4096  # An 8x8 board of the largest tiles takes half of this.
DRAFT = "draft"  # The setting that holds a board that was typed, but not yet played.


class NewGame(NamedTuple):
    """The arguments of `Session.start`."""

    size: Size
    seed: int | None
    board: Board | None
    goal: int


class BoardInput(Input):
    """Takes a paste of several lines whole, where `Input` keeps only the first."""

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        self.replace(_on_one_line(event.text), *self.selection)


class NewGamePage(Page[NewGame]):
    """Ends with the game to start. A board that is typed and left is there the next time."""

    AUTO_FOCUS = None
    heading = "New game"
    note = "The present game stays saved."
    offers = (("Tab", "next field"), ("Enter", "start"))

    def __init__(self, saves: Saves, size: Size, goal: int, pasted: str = "") -> None:
        super().__init__()
        self._saves, self._board_size, self._goal = saves, size, goal
        self._board = _on_one_line(pasted) or printable(saves.setting(DRAFT) or "")

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="body", can_focus=False):
            yield Static("Size: rows by columns, from 2x2 to 8x8")
            yield Input(str(self._board_size), id="size", max_length=LONGEST_ENTRY)
            yield Static("Seed: the same seed gives the same tiles")
            yield Input(placeholder="any", id="seed", max_length=LONGEST_ENTRY)
            yield Static("Board: type or paste a position to practise from; it sets the size")
            yield BoardInput(self._board, "2,2,0/0,4,0/0,0,8", id="board")
            yield Static(f"Goal: the tile that wins, from {LEAST_GOAL} up")
            yield Input(str(self._goal), str(WINNING_TILE), id="goal", max_length=LONGEST_ENTRY)

    def on_mount(self) -> None:
        self.query_one("#board" if self._board else "#size").focus()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.input.id == "board" and self.is_active:
            self._saves.set(DRAFT, event.value)

    def on_input_submitted(self) -> None:
        if not self.is_active:
            return
        size, seed, board, goal = (field.value.strip() for field in self.query(Input))
        try:
            start = Board.parse(board) if board else None
            choice = NewGame(
                start.size if start else Size.parse(size),
                checked_seed(_number(seed)) if seed else None,
                start,
                checked_goal(_number(goal)) if goal else WINNING_TILE,
            )
        except TwofoldError as error:
            self.refuse(f"Not started: {error}.")
        else:
            self._saves.set(DRAFT, "")
            self.action_finish(choice)


class ImportPage(Page[list[Record]]):
    """Ends with the game in a file, or in pasted text."""

    heading = "Import a game"
    note = "It joins your saved games, and sets no record."
    offers = (("Enter", "import"),)

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="body", can_focus=False):
            yield Static("Type the path of a record or a replay, drop the file, or paste its text")
            yield _PathInput(placeholder="game.json", max_length=LONGEST_ENTRY)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.action_finish(read_game_file(event.value))
        except TwofoldError as error:
            self.refuse(f"Not imported: {error}.")

    def take_paste(self, text: str, field: Input) -> None:
        """Import a pasted game. A short line that is none is taken for a path."""
        try:
            self.action_finish(read_records(text.encode(errors="replace")))
        except TwofoldError as error:
            text = text.strip()
            if text.isprintable() and len(text) <= LONGEST_ENTRY and not text.startswith("{"):
                field.replace(text, *field.selection)
            else:
                self.refuse(f"Not imported: {error}.")


class _PathInput(Input):
    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        self.query_ancestor(ImportPage).take_paste(event.text, self)


def _number(text: str) -> int | str:
    """The number, or else the text, for the message that refuses it."""
    return int(text) if text.isdecimal() else text


def _on_one_line(text: str) -> str:
    """A pasted board in our own notation. Anything else is left for the player to mend."""
    with suppress(InvalidError):
        return str(Board.parse(text))
    return printable("/".join(text[:LONGEST_ENTRY].strip().splitlines()))
