"""The lessons, in order."""

import ast
import re
from dataclasses import dataclass
from importlib.resources import files

from twofold.dojo.board_checks import check_greedy, check_lookahead, check_move, check_random
from twofold.dojo.game_checks import check_evaluation, check_winning
from twofold.dojo.marking import Check
from twofold.dojo.page_check import check_page
from twofold.rules.errors import InvalidError, quoted

_SOLUTION = re.compile(r"^( +)# solution\n(.*?) +# end\n", re.MULTILINE | re.DOTALL)
_BLANK = r'\1raise NotImplementedError("your code goes here")\n'


@dataclass(frozen=True)
class Lesson:
    number: int
    name: str
    check: Check
    hint: str
    to_try: str  # Once it is passed. {file} is the learner's file.
    builds_on: int | None = None

    @property
    def file_name(self) -> str:
        return f"lesson{self.number}_{self.name}.py"

    @property
    def text(self) -> str:
        return ast.get_docstring(ast.parse(self.solution)) or ""

    @property
    def title(self) -> str:
        return self.text.partition("\n")[0].partition(": ")[2].rstrip(".")

    @property
    def starter(self) -> str:
        return _SOLUTION.sub(_BLANK, self._exercise())

    @property
    def solution(self) -> str:
        return _SOLUTION.sub(r"\2", self._exercise())

    def _exercise(self) -> str:
        source = (files("twofold.dojo.exercises") / self.file_name).read_text(encoding="utf-8")
        return re.sub(r"  # type: .*", "", source)


LESSONS = (
    Lesson(
        1,
        "move",
        check_move,
        hint="legal_moves(board) is a tuple that is never empty here. Return one item of it.",
        to_try="See how it does over 100 games: twofold arena {file}",
    ),
    Lesson(
        2,
        "random",
        check_random,
        hint="Draw from legal_moves(board), inside choose, and do not call random.seed there.",
        to_try="The arena should not tell it from the built-in one: twofold arena {file} random",
    ),
    Lesson(
        3,
        "greedy",
        check_greedy,
        hint="With options = slides(board), max(options, key=...) gives the direction for which"
        " the key is highest. The key is options[direction].points.",
        to_try="Prove that it beats chance: twofold arena {file} random --stop-early",
    ),
    Lesson(
        4,
        "evaluation",
        check_evaluation,
        hint="Room alone is about as good as greed. Add the tiles of each line that is in order,"
        " rising or falling: that draws the large tiles to an edge.",
        to_try="Keep its worst game for `twofold replay`:"
        " twofold arena {file} --records games --worst 1",
    ),
    Lesson(
        5,
        "lookahead",
        check_lookahead,
        hint="best_reply is a max over slides(board).values(), with default=LOST."
        " expected is a sum of probability * best_reply(board) over spawns(afterstate).",
        to_try="Put in your evaluation of lesson 4, and see what looking ahead adds:"
        " twofold arena {file} --games 20",
    ),
    Lesson(
        6,
        "expectimax",
        check_winning,
        hint="Cube the exponents, add up how far the line rises and how far it falls, and subtract"
        " the smaller. Subtract half of each cube too, so that merging pays. Then add about 15"
        " for each empty cell, and 40 for each pair that can merge.",
        to_try="See how far it gets past 2048: twofold arena {file} --games 20 --report mine.html",
    ),
    Lesson(
        7,
        "page",
        check_page,
        hint="Loop while not game.won and not game.lost. Read game.board anew on each move.",
        to_try="Watch it, on Twofold's page or on any other: python {file} [PAGE]",
        builds_on=6,
    ),
)


def find_lesson(word: str) -> Lesson:
    """By its number, its name, or its file."""
    for lesson in LESSONS:
        spelling = word.strip().lower()
        if spelling in (str(lesson.number), lesson.name) or spelling.endswith(lesson.file_name):
            return lesson
    raise InvalidError(f"{quoted(word)} is not a lesson: use a number from 1 to {len(LESSONS)}")
