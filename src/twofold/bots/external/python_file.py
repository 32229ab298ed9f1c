"""A bot that is a Python file with `choose(board)`. It runs in `host.py`."""

import sys
from pathlib import Path

from twofold.bots.external import host
from twofold.bots.external.external_bot import ExternalBot
from twofold.bots.external.user_bot import FaultError
from twofold.rules.board import Board
from twofold.rules.errors import InvalidError
from twofold.rules.size import Size
from twofold.text import decode_text

LARGEST_SOURCE = 64 * 1024 * 1024


def read_source(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            source = file.read(LARGEST_SOURCE + 1)
    except OSError as error:
        raise InvalidError(f"cannot read the bot {str(path)!r}: {error.strerror}") from None
    if len(source) > LARGEST_SOURCE:
        raise InvalidError(f"the bot {str(path)!r} is larger than {LARGEST_SOURCE >> 20} MB")
    # Windows PowerShell's `>` writes UTF-16, which Python does not read.
    return decode_text(source).encode() if b"\0" in source else source


class PythonBot(ExternalBot):
    start_seconds = 30.0

    def __init__(self, path: Path) -> None:
        # -P: a file in the current folder must not stand in for a standard module.
        super().__init__([sys.executable, "-P", "-m", host.__name__, str(path.absolute())])
        self._path = path
        self._source = read_source(path)  # Once, so that an edit cannot change a run midway.

    def prepare(self, size: Size) -> None:
        if self._child:
            return
        try:
            self._load(seed="")
        except FaultError as fault:
            self._stop(gently=False)
            raise InvalidError(f"cannot load {str(self._path)!r}: it {fault}") from None

    def _begin_game(self, opening: Board) -> None:
        self._load(seed=str(opening))

    def _answer(self, board: Board) -> str:
        self.prepare(board.size)
        return unless_fault(self._ask(str(board)))

    def _load(self, seed: str) -> None:
        if not self._child:
            self._ask(host.SOURCE + self._source.hex(), starting=True)
        unless_fault(self._ask(host.LOAD + seed, starting=True))


def unless_fault(answer: str) -> str:
    if answer.startswith(host.FAULT):
        raise FaultError(answer.removeprefix(host.FAULT))
    return answer
