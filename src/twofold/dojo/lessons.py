"""The lessons, in order."""

import ast
import re
from dataclasses import dataclass
from importlib.resources import files

from twofold.dojo.board_checks import check_greedy, check_lookahead, check_move, check_random
from twofold.dojo.checking import Check
from twofold.dojo.game_checks import check_evaluation, check_winning
from twofold.dojo.page_check import check_page
from twofold.rules.errors import InvalidError, quoted

_SOLUTION = re.compile(r"^( +)# solution\n(.*?) +# end\n", re.MULTILINE | re.DOTALL)
_BLANK = r'\1raise NotImplementedError("your code goes here")\n'


@dataclass(frozen=True)
class Lesson:
    """One lesson. Its text, starter and solution all come from its file in `exercises`."""

    number: int
    name: str
    check: Check
    hint: str
    task: str  # For a bot in another language, which has no starter and no kit.
    to_try: str  # Once it is passed. {bot} is the learner's, and {watch} runs it on a page.
    builds_on: int | None = None  # The lesson whose file this one imports.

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
        task="Your program reads a board a line, as 16 tiles with commas between, row by row from"
        " the top left and 0 for an empty cell. It answers each with a line: up, down, left or"
        " right, and flushes it. Answer with a direction that moves something.",
        hint="legal_moves(board) is a tuple that is never empty here. Return one item of it.",
        to_try="See how it does over 100 games: twofold arena {bot}",
    ),
    Lesson(
        2,
        "random",
        check_random,
        task="Pick among the directions that move something, each as often as the others.",
        hint="Draw from legal_moves(board), inside choose, and do not call random.seed there.",
        to_try="The arena should not tell it from the built-in one: twofold arena {bot} random",
    ),
    Lesson(
        3,
        "greedy",
        check_greedy,
        task="Play a legal move that earns the most points: the sum of the tiles that it makes.",
        hint="With options = slides(board), max(options, key=...) gives the direction for which"
        " the key is highest. The key is options[direction].points.",
        to_try="Prove that it beats chance: twofold arena {bot} random --stop-early",
    ),
    Lesson(
        4,
        "evaluation",
        check_evaluation,
        task="Give each board a value, higher for better, and play the slide that leaves the best."
        " Good boards have room, and lines that run in order. Average 4,000 points over 30 games.",
        hint="Room alone is about as good as greed. Add the tiles of each line that is in order,"
        " rising or falling: that draws the large tiles to an edge.",
        to_try="Keep its worst game for `twofold replay`:"
        " twofold arena {bot} --records games --worst 1",
    ),
    Lesson(
        5,
        "lookahead",
        check_lookahead,
        task="After your slide a tile lands in any empty cell, a 2 nine times in ten or else a 4."
        " Value that board by the most empty cells that a legal slide then leaves, or -100 if"
        " there is none. Play the move with the best average over the new tiles.",
        hint="best_reply is a max over slides(board).values(), with default=LOST."
        " expected is a sum of probability * best_reply(board) over spawns(afterstate).",
        to_try="Put in your evaluation of lesson 4, and see what looking ahead adds:"
        " twofold arena {bot} --games 20",
    ),
    Lesson(
        6,
        "expectimax",
        check_winning,
        task="Put a better evaluation into the search of lesson 5: think about empty cells, pairs"
        " that can merge, and lines that rise and fall. Make 2048 in over 80% of games.",
        hint="Cube the exponents, add up how far the line rises and how far it falls, and subtract"
        " the smaller. Subtract half of each cube too, so that merging pays. Then add about 15"
        " for each empty cell, and 40 for each pair that can merge.",
        to_try="See how far it gets past 2048: twofold arena {bot} --games 20 --report mine.html",
    ),
    Lesson(
        7,
        "page",
        check_page,
        task="The driver opens Twofold's page in an unseen browser, and presses the keys that your"
        " program chooses. Make a 256. It needs Chromium or Chrome, and twofold[browser].",
        hint="Loop while not game.won and not game.lost. Read game.board anew on each move.",
        to_try="Watch it play: {watch}",
        builds_on=6,
    ),
)


def find_lesson(word: str) -> Lesson:
    """The lesson with this number, name or file name."""
    for lesson in LESSONS:
        spelling = word.strip().lower()
        if spelling in (str(lesson.number), lesson.name) or spelling.endswith(lesson.file_name):
            return lesson
    raise InvalidError(f"{quoted(word)} is not a lesson: use a number from 1 to {len(LESSONS)}")
