"""What is played on the practice board: puzzles and lessons, and what they share with drills."""

import time
from collections.abc import Callable

from twofold.coach import Reason
from twofold.practice import Puzzle, shipped
from twofold.practice.data import THEMES, sentence
from twofold.practice.notebook_file import NotebookFile
from twofold.rules.board import Board
from twofold.rules.direction import Direction

GOOD, BAD = "good", "bad"


def now() -> int:
    return int(time.time())


class Exercise:
    """What there is to show, and the player's commands, of which one runs at a time."""

    offers: tuple[tuple[str, str], ...] = (("I", "show the answer"), ("Enter", "next"))

    def __init__(self, title: str, notebook: NotebookFile) -> None:
        self.title, self.notebook = title, notebook
        self.board = Board.empty()
        self.new_cell: int | None = None
        self.message, self.tone = "", ""
        self.reason: Reason | None = None  # To draw on the board.
        self.facts: dict[str, str] = {}  # For the panel.
        self.scale = ""  # What `values` measure.
        self.values: dict[Direction, str] = {}
        self.best: tuple[Direction, ...] = ()
        self.is_waiting = False  # For the player to go on.
        self.is_finished = False  # Nothing is left, so going on leaves.

    @property
    def figures(self) -> str:
        """The facts and the values, where there is no panel for them."""
        parts = [f"{name}: {text}." for name, text in self.facts.items()]
        if self.values:
            listing = ", ".join(f"{move} {text}" for move, text in sorted(self.values.items()))
            parts.append(f"{self.scale}: {listing}.")
        return " ".join(parts)

    async def begin(self) -> None:
        raise NotImplementedError

    async def slide(self, direction: Direction) -> None:
        raise NotImplementedError

    async def reveal(self) -> None:
        raise NotImplementedError

    async def go_on(self) -> None:
        raise NotImplementedError

    async def remove(self) -> None:
        """Take the puzzle out of the notebook, where there is one."""

    def show(self, board: Board, new_cell: int | None = None) -> None:
        self.board, self.new_cell, self.is_waiting = board, new_cell, False
        self.values = {}

    def say(self, message: str, tone: str = "", reason: Reason | None = None) -> None:
        self.message, self.tone, self.reason = message, tone, reason


class PuzzleRun(Exercise):
    """`supply` gives each puzzle, or a sentence when there is none. Only a first answer counts.

    `mark` gives the entry of the notebook's `done` that an answer earns. With none, the puzzles are
    the notebook's own, and can be removed from it.
    """

    def __init__(
        self,
        title: str,
        notebook: NotebookFile,
        supply: Callable[[], Puzzle | str],
        mark: Callable[[Puzzle], str] | None = None,
    ) -> None:
        super().__init__(title, notebook)
        self._supply, self._mark = supply, mark
        self._puzzle: Puzzle | None = None
        self._is_answered = self._is_missed = False
        self._right = self._asked = 0
        if not mark:
            self.offers = (*self.offers, ("Del", "remove"))

    async def begin(self) -> None:
        puzzle = self._supply()
        if isinstance(puzzle, str):
            self._puzzle, self.is_finished, self.is_waiting = None, True, True
            tally = sentence("tally", right=self._right, asked=self._asked)
            self.say(f"{puzzle} {tally}" if self._asked > 1 else puzzle)
            return
        self._puzzle, self._is_answered, self._is_missed = puzzle, False, False
        self.show(puzzle.board)
        again = f" {sentence('asked-before')}" * self._was_answered(puzzle)
        self.say(puzzle.question + again)
        self._list_facts(puzzle)

    async def slide(self, direction: Direction) -> None:
        if not (puzzle := self._puzzle) or self.is_waiting:
            return
        if direction not in puzzle.moves:
            self.say(f"{sentence('no-move', move=direction)} {puzzle.question}")
        elif direction in puzzle.solutions:
            self._note_answer(puzzle, is_right=True)
            self.show(puzzle.board.slide(direction).board)
            self.is_waiting = True
            later = f" {sentence('comes-back')}" * (self._is_missed and self.notebook.holds(puzzle))
            self.say(sentence("right", why=puzzle.why) + later, GOOD)
            self._show_values(puzzle)
        else:
            self._note_answer(puzzle, is_right=False)
            reason = puzzle.reason_for(direction)
            self.say(sentence("wrong", why=reason.text), BAD, reason)

    async def reveal(self) -> None:
        if (puzzle := self._puzzle) and not self.is_waiting:
            self._note_answer(puzzle, is_right=False)
            self.say(sentence("shown", solutions=puzzle.answer, why=puzzle.why), "", puzzle.reason)
            self._show_values(puzzle)

    async def go_on(self) -> None:
        if self._is_answered:
            await self.begin()

    async def remove(self) -> None:
        if self._puzzle and not self._mark:
            with self.notebook.changing() as notebook:
                notebook.remove(self._puzzle)
            await self.begin()
            self.say(
                f"{sentence('removed')} {self.message}" if self.notebook.is_saved else self.message
            )

    def _was_answered(self, puzzle: Puzzle) -> bool:
        return self._mark is not None and self._mark(puzzle) in self.notebook.read().done

    def _note_answer(self, puzzle: Puzzle, *, is_right: bool) -> None:
        if self._is_answered:
            return
        self._is_answered = True
        if not self._was_answered(puzzle):
            self._is_missed = not is_right
            self._right, self._asked = self._right + is_right, self._asked + 1
            with self.notebook.changing() as notebook:
                notebook.answer(puzzle, is_right, now())
                if self._mark:
                    notebook.done.add(self._mark(puzzle))
        self._list_facts(puzzle)

    def _show_values(self, puzzle: Puzzle) -> None:
        self.scale, self.values, self.best = puzzle.scale, puzzle.moves, puzzle.solutions

    def _list_facts(self, puzzle: Puzzle) -> None:
        """The theme would give the answer away, so it comes after."""
        facts = {
            "Level": f"{puzzle.level} of 5" if puzzle.level else "",
            "Solved first time": f"{self._right} of {self._asked}" if self._asked else "",
            "Theme": THEMES[puzzle.theme] if self._is_answered else "",
        }
        self.facts = {name: text for name, text in facts.items() if text}


class LessonRun(Exercise):
    """A lesson, and then those after it."""

    def __init__(self, number: int, notebook: NotebookFile) -> None:
        super().__init__("", notebook)
        self._number, self._place = number, 0

    @property
    def _lesson(self) -> shipped.Lesson:
        return shipped.lessons()[self._number]

    @property
    def _step(self) -> shipped.LessonStep:
        return self._lesson.steps[self._place]

    async def begin(self) -> None:
        self.title = f"Lesson {self._number + 1}: {self._lesson.title}"
        self.facts = {"Step": f"{self._place + 1} of {len(self._lesson.steps)}"}
        self.show(self._step.puzzle.board)
        self.say(self._step.say)

    async def slide(self, direction: Direction) -> None:
        step, puzzle = self._step, self._step.puzzle
        if self.is_waiting:
            return
        if direction not in puzzle.moves:
            self.say(f"{sentence('no-move', move=direction)} {step.wrong}")
        elif direction not in puzzle.solutions:
            reason = puzzle.reason_for(direction)
            if reason.kind in self._lesson.themes:
                why = f"{reason.text} {step.wrong}"
                self.say(sentence("lesson-wrong", why=why), BAD, reason)
            else:
                self.say(sentence("lesson-wrong", why=step.wrong), BAD)
        elif step.spawn:
            self._place += 1
            await self.begin()
            self.new_cell = step.spawn.cell
        else:
            self.show(puzzle.board.slide(direction).board)
            self.is_waiting = True
            self.say(f"{step.right} {self._finish_step()}".rstrip(), GOOD)

    async def reveal(self) -> None:
        if not self.is_waiting:
            step = self._step
            self.say(sentence("shown", solutions=step.puzzle.answer, why=step.wrong))

    async def go_on(self) -> None:
        if self.is_waiting and not self.is_finished:
            self._place += 1
            if self._place == len(self._lesson.steps):
                self._number, self._place = self._number + 1, 0
            await self.begin()

    def _finish_step(self) -> str:
        """Note the lesson as done if this was its last step, and give the words for that."""
        if self._place + 1 < len(self._lesson.steps):
            return ""
        with self.notebook.changing() as notebook:
            notebook.done.add(f"lesson:{self._lesson.id}")
        self.is_finished = self._number + 1 == len(shipped.lessons())
        return sentence("lessons-done" if self.is_finished else "lesson-done")
