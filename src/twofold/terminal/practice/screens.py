"""Practice on the full screen: a page for menus, and a page for exercises."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import DataTable, Static

from twofold.practice.notebook_file import NotebookFile
from twofold.rules.direction import Direction
from twofold.rules.errors import TwofoldError
from twofold.terminal import keys, panel
from twofold.terminal.annotations import annotate
from twofold.terminal.board_view import BoardView
from twofold.terminal.fit import wanted_width
from twofold.terminal.pages import Page
from twofold.terminal.palette import GOLD, GREEN, MUTED, ORANGE, RED
from twofold.terminal.practice.drilling import DrillRun
from twofold.terminal.practice.exercises import BAD, GOOD, Exercise
from twofold.terminal.practice.menus import Choice, Menu
from twofold.text import printable

PERFECT_PLAY_SECONDS = 0.35  # For each move.
_TONES = {GOOD: GREEN, BAD: ORANGE, "": ""}


def page_for(subject: Menu | Exercise, notebook: NotebookFile) -> Page[None]:
    return MenuPage(subject, notebook) if isinstance(subject, Menu) else ExercisePage(subject)


class MenuPage(Page[None]):
    offers = (("↑↓", "choose"), ("Enter", "open"))

    def __init__(self, menu: Menu, notebook: NotebookFile) -> None:
        super().__init__()
        self._menu, self._notebook = menu, notebook
        self._choices: list[Choice] = []

    def body(self) -> ComposeResult:
        yield DataTable(cursor_type="row", show_header=False, classes="body")

    def on_screen_resume(self) -> None:
        table = self.query_one(DataTable)
        row, self._choices = table.cursor_row, self._menu.choices()
        table.clear(columns=True).add_columns("", "")
        table.add_rows((Text(each.label), Text(each.detail)) for each in self._choices)
        table.move_cursor(row=row)
        self.query_one(".heading", Static).update(self._menu.title)
        self.say(self._notebook.notice or self._menu.note)

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        if self.is_active:
            self.app.push_screen(page_for(self._choices[event.cursor_row].open(), self._notebook))


class ExercisePage(Page[None]):
    """Keys wait their turn in a queue, since a drill's answers come from another process."""

    BINDINGS: ClassVar[list[BindingType]] = [
        keys.bind("w z", "slide('up')"),
        *(keys.bind(names, f"slide('{word}')") for word, names in keys.STEERING.items()),
        keys.bind("enter space", "go_on"),
        keys.bind("i", "reveal"),
        keys.bind("delete", "remove_card"),
        keys.bind("u backspace", "drill('undo')"),
        keys.bind("r", "drill('restart')"),
        keys.bind("p", "perfect_play"),
    ]
    ALLOW_SELECT = False

    def __init__(self, exercise: Exercise) -> None:
        super().__init__()
        self._exercise = exercise
        self._commands: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue()
        self._is_playing_itself = False

    def body(self) -> ComposeResult:
        with Horizontal(classes="body"):
            yield BoardView(self._exercise.board)
            yield Static(id="panel")

    def on_mount(self) -> None:
        self._queue(self._exercise.begin)
        self._run_commands()

    def on_resize(self) -> None:
        self._show()

    def action_slide(self, word: str) -> None:
        self._queue(lambda: self._exercise.slide(Direction.parse(word)))

    def action_go_on(self) -> None:
        if self._exercise.is_finished:
            self.action_finish()
        else:
            self._queue(self._exercise.go_on)

    def action_reveal(self) -> None:
        self._commands.put_nowait(self._exercise.reveal)  # Perfect play goes on, with its chances.

    def action_remove_card(self) -> None:
        self._queue(self._exercise.remove)

    def action_drill(self, command: str) -> None:
        if isinstance(self._exercise, DrillRun):
            self._queue(getattr(self._exercise, command))

    def action_perfect_play(self) -> None:
        if isinstance(self._exercise, DrillRun):
            self._is_playing_itself = not self._is_playing_itself
            if self._is_playing_itself:
                self._commands.put_nowait(self._exercise.play_perfectly)
            self._show()

    def _queue(self, command: Callable[[], Awaitable[None]]) -> None:
        self._is_playing_itself = False
        self._commands.put_nowait(command)

    @work
    async def _run_commands(self) -> None:
        while True:
            self._show()
            try:
                await (await self._next_command())()
            except TwofoldError as error:
                self._is_playing_itself = False
                self._exercise.say(f"That cannot be done: {error}.", BAD)

    async def _next_command(self) -> Callable[[], Awaitable[None]]:
        drill = self._exercise
        if self._is_playing_itself and isinstance(drill, DrillRun) and drill.can_move:
            await asyncio.sleep(PERFECT_PLAY_SECONDS)
            if self._is_playing_itself and self._commands.empty():
                return drill.play_perfectly
        return await self._commands.get()

    def _show(self) -> None:
        exercise, board = self._exercise, self._exercise.board
        marks = annotate(board, exercise.reason) if exercise.reason else None
        self.query_one(BoardView).show(board, new_cell=exercise.new_cell, marks=marks)
        exercise.new_cell = None
        self.query_one(".heading", Static).update(Text(exercise.title))

        side = self.query_one("#panel", Static)
        side.display = self.app.size.width >= wanted_width(board) + panel.WIDTH + 8
        side.update(_panel_text(exercise))
        note = Text(printable(exercise.message), _TONES[exercise.tone])
        if not side.display:
            note.append(f" {exercise.figures}", MUTED)
        if self._is_playing_itself and not exercise.is_waiting:
            note.append(" P stops.", GOLD)
        if exercise.is_waiting:
            note.append(" Enter goes on.", f"bold {GOLD}")
        note.append(f" {printable(exercise.notebook.notice)}", RED)
        self.query_one(".note", Static).update(note)
        self.query_one(".keys", Static).update(keys.bar(*exercise.offers, ("Esc", "back")))


def _panel_text(exercise: Exercise) -> Text:
    lines = []
    for name, text in exercise.facts.items():
        lines += [Text(name, MUTED), Text(text, "bold")]
    if exercise.values:
        lines.append(Text(f"\n{exercise.scale}", MUTED))
        lines += [panel.value_line(exercise.values, d, d in exercise.best) for d in Direction]
    return Text("\n").join(lines)
