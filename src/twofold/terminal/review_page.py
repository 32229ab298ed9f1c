"""The review: a graph of the game, each move beside the coach's, and a way to try one again."""

import asyncio
from typing import ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from twofold.coach import Review
from twofold.coach.verdict import tally
from twofold.records.record import Record
from twofold.rules.board import Board
from twofold.rules.errors import TwofoldError
from twofold.terminal import keys, panel, wording
from twofold.terminal.advice import review_further
from twofold.terminal.board_view import BoardView
from twofold.terminal.fit import wanted_width
from twofold.terminal.pages import Page
from twofold.terminal.palette import MUTED, TEXT
from twofold.terminal.review_graph import COLOURS, Graph
from twofold.terminal.thinker import Thinker

MARGINS = 4


class ReviewPage(Page[Board]):
    """Ends with the board to try again, if one is chosen."""

    BINDINGS: ClassVar[list[BindingType]] = [
        keys.bind("v", "finish"),
        keys.bind("left a h", "step(-1)"),
        keys.bind("right d l", "step(1)"),
        keys.bind("up w k", "error(-1)"),
        keys.bind("down s j", "error(1)"),
        keys.bind("m", "moment"),
        keys.bind("home", "end(-1)"),
        keys.bind("end", "end(1)"),
        keys.bind("enter", "try_again"),
    ]
    heading = "Review"
    offers = (("←→", "move"), ("↑↓", "error"), ("M", "key moment"), ("Enter", "try again"))

    def __init__(self, record: Record, thinker: Thinker) -> None:
        super().__init__()
        self._record, self._thinker = record, thinker
        self._review: Review | None = None
        self._graph: Graph | None = None
        self._index = 0

    def body(self) -> ComposeResult:
        yield Static(id="graph")
        with Horizontal(classes="body"):
            yield BoardView(self._record.start)
            yield Static(id="panel")

    def on_mount(self) -> None:
        self._judge()

    def on_resize(self) -> None:
        self._graph = None
        self._go_to(self._index)

    def action_step(self, change: int) -> None:
        self._go_to(self._index + change)

    def action_end(self, way: int) -> None:
        self._go_to(way * len(self._record.steps))

    def action_error(self, way: int) -> None:
        moves = self._review.moves if self._review else ()
        onward = range(self._index + way, len(moves) if way > 0 else -1, way)
        found = (index for index in onward if moves[index].is_error or moves[index].is_unlucky)
        self._go_to(next(found, self._index))

    def action_moment(self) -> None:
        if self._review and (marked := [each.move.number - 1 for each in self._review.moments]):
            self._go_to(next((index for index in marked if index > self._index), marked[0]))

    def action_try_again(self) -> None:
        if self._review:
            self.action_finish(self._review.moves[self._index].hint.board)

    @work
    async def _judge(self) -> None:
        """Closing the page cancels this, and the coach is then asked no more."""
        self.say("Judging every move..." if self._thinker.warm else wording.STARTING)
        try:
            answer = await asyncio.wrap_future(self._thinker.ask(review_further, self._record))
            while not isinstance(answer, Review):
                self.say(f"Judged {answer:,} of {len(self._record.steps):,} moves...")
                answer = await asyncio.wrap_future(self._thinker.ask(review_further, None))
        except TwofoldError as error:
            self.say(f"The review failed: {error}")
            return
        self._review = answer
        self.query_one(".heading", Static).update(
            Text.assemble(
                f"Accuracy {answer.accuracy:.1f}. ",
                (f"{answer.summary}\n", f"not bold {TEXT}"),
                (tally(answer.counts), f"not bold {MUTED}"),
            )
        )
        opening = answer.decisive or max(answer.moments, key=lambda each: each.cost, default=None)
        self._go_to(opening.move.number - 1 if opening else 0)

    def _go_to(self, index: int) -> None:
        if not (review := self._review):
            return
        self._index = min(max(index, 0), len(review.moves) - 1)
        move, room = review.moves[self._index], self.size.width - MARGINS
        self._graph = self._graph or Graph(review, room)
        self.query_one("#graph", Static).update(self._graph.marked(self._index))
        self.query_one(BoardView).show(move.hint.board)
        side = self.query_one("#panel", Static)
        side.display = room - panel.WIDTH - 2 >= wanted_width(review.board)
        lines = [
            Text(f"Move {move.number:,} of {len(review.moves):,}", "bold"),
            Text(
                f"{panel.ARROWS[move.played]} {move.played}: {move.verdict}", COLOURS[move.verdict]
            ),
            Text(),
            Text(f"{review.scale.brief}\n({review.scale.standing})", MUTED),
            *panel.value_lines(move.hint, move.best),
        ]
        side.update(Text("\n").join(lines))
        self.say(f"{move.number:,}. {move.text}")
