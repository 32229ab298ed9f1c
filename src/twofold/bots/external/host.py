"""The process that runs a user's Python file, and answers boards with its `choose`."""

import logging
import os
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from numbers import Integral
from pathlib import Path
from types import ModuleType

from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import InvalidError, quoted

# A question is a board, or starts with one of the first two. An answer may start with the third.
SOURCE, LOAD, FAULT = "source ", "load ", "fault "
LONGEST_CAUSE = 300
QUIET = "TWOFOLD_QUIET_HOST"  # Set in the environment of a worker's hosts.


class Host:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._source = b""
        self._choose: Callable[[Board], object] = lambda _: None

    def answer(self, question: str) -> str:
        try:
            if question.startswith(SOURCE):
                self._source = bytes.fromhex(question.removeprefix(SOURCE))
                return "ready"
            if question.startswith(LOAD):
                return self._load(question.removeprefix(LOAD))
            return answer_for(self._choose(_read_board(question)))
        except BaseException as error:
            return fault_from(error, self._path)

    def _load(self, seed: str) -> str:
        """Run the file afresh. With a seed, its random numbers are the same on every run."""
        seed_random(seed)
        module = run_file(self._path, self._source)
        seed_random(seed)  # Again, since an import may draw numbers, on the first load only.
        if not callable(getattr(module, "choose", None)):
            return f"{FAULT}has no function choose(board)"
        self._choose = module.choose
        return "ready"


def run_file(path: Path, source: bytes) -> ModuleType:
    module = sys.modules["__bot__"] = ModuleType("__bot__")
    module.__file__ = str(path)
    exec(compile(source, path, "exec"), vars(module))
    return module


def fault_from(error: BaseException, path: Path) -> str:
    return FAULT + describe_error(error, path.parent)


def describe_error(error: BaseException, folder: Path | None = None) -> str:
    """One line that completes "the bot ...", with the error's last place in the bot's folder."""
    if isinstance(error, SystemExit):
        return f"exited, with {quoted(error.code)}"
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if folder in (None, Path(frame.filename).parent)]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")[:LONGEST_CAUSE] + place
    return "raised " + "".join(letter if letter.isprintable() else " " for letter in text)


@contextmanager
def conversation() -> Iterator[tuple[Path, Iterator[str], Callable[[str], object]]]:
    """The user's file, the questions, and a way to answer that no print or input() can reach."""
    with os.fdopen(os.dup(0), "rb") as questions, os.fdopen(os.dup(1), "wb", 0) as answers:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        del sys.argv[0]
        path = Path(sys.argv[0])
        sys.path.insert(0, str(path.parent))
        yield (
            path,
            (question.decode().rstrip("\n") for question in questions),
            lambda answer: answers.write(answer.encode() + b"\n"),
        )


def seed_random(seed: str) -> None:
    """Seed `random` and `numpy.random`, unless the seed is empty."""
    if seed:
        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(random.Random(seed).getrandbits(32))


def _read_board(text: str) -> Board:
    """Only `str(board)` arrives here, and this is on the path of every move."""
    cells = list(map(int, text.replace("/", ",").split(",")))
    rows = text.count("/") + 1 if "/" in text else round(len(cells) ** 0.5)
    return Board(cells, (rows, len(cells) // rows))


def answer_for(choice: object) -> str:
    """The name of the direction that `choose` returned, or a fault."""
    try:
        if isinstance(choice, str | Integral):
            return str(Direction.parse(str(choice)))
    except InvalidError:
        pass
    return f"{FAULT}returned {' '.join(quoted(choice).split())}, which is not a direction"


def main() -> None:
    if QUIET in os.environ:  # Every worker has a host, and each would say that it is compiling.
        logging.getLogger("twofold").setLevel(logging.ERROR)
    with conversation() as (path, questions, say):
        host = Host(path)
        for question in questions:
            say(host.answer(question))


if __name__ == "__main__":
    main()
