"""The form for a game of any size, seed or starting board."""

from contextlib import suppress
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Input, Static

from twofold.rules.board import Board
from twofold.rules.errors import InvalidError, TwofoldError
from twofold.rules.rng import checked_seed
from twofold.rules.size import Size
from twofold.terminal import wording
from twofold.terminal.pages import Page

LONGEST_ENTRY = 4096  # An 8x8 board of the largest tiles takes half of this.


class NewGame(NamedTuple):
    size: Size
    seed: int | None
    board: Board | None


class BoardInput(Input):
    """Takes a paste of several lines whole, where `Input` keeps only the first."""

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        self.replace(_on_one_line(event.text), *self.selection)


class NewGameScreen(Page[NewGame]):
    AUTO_FOCUS = None
    heading = "New game"
    note = "The game in hand stays saved."
    offers = (("Tab", "next field"), ("Enter", "start"))

    def __init__(self, size: Size, board: str = "") -> None:
        super().__init__()
        self._board_size = size
        self._pasted = _on_one_line(board)

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="body", can_focus=False):
            yield Static("Size: rows by columns, from 2x2 to 8x8")
            yield Input(str(self._board_size), id="size", max_length=LONGEST_ENTRY)
            yield Static("Seed: the same seed gives the same tiles")
            yield Input(placeholder="any", id="seed", max_length=LONGEST_ENTRY)
            yield Static("Board: type or paste a position to practise from; it sets the size")
            yield BoardInput(self._pasted, "2,2,0/0,4,0/0,0,8", id="board")

    def on_mount(self) -> None:
        self.query_one("#board" if self._pasted else "#size").focus()

    def on_input_submitted(self) -> None:
        if not self.is_active:
            return
        size, seed, board = (field.value.strip() for field in self.query(Input))
        try:
            start = Board.parse(board) if board else None
            choice = NewGame(start.size if start else Size.parse(size), _seed(seed), start)
        except TwofoldError as error:
            self.say(f"Not started: {error}.")
            self.query_one(".note").add_class("refusal")
        else:
            self.action_finish(choice)


def _seed(text: str) -> int | None:
    return checked_seed(int(text) if text.isdecimal() else text) if text else None


def _on_one_line(text: str) -> str:
    """A pasted board in our own notation. Anything else is left for the player to mend."""
    with suppress(InvalidError):
        return str(Board.parse(text))
    return wording.printable("/".join(text[:LONGEST_ENTRY].strip().splitlines()))
