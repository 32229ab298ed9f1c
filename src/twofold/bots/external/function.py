"""A bot that is a Python function in this process."""

import time
from collections.abc import Callable

from twofold.bots.external import host
from twofold.bots.external.python_file import unless_fault
from twofold.bots.external.user_bot import FaultError, UserBot
from twofold.rules.board import Board


class FunctionBot(UserBot):
    """It plays as the same `choose` would in a file, but with no time limit."""

    def __init__(self, choose: Callable[[Board], object]) -> None:
        self._choose = choose

    def _begin_game(self, opening: Board) -> None:
        host.seed_random(str(opening))

    def _answer(self, board: Board) -> str:
        began = time.perf_counter()
        try:
            choice = self._choose(board)
        except Exception as error:
            raise FaultError(host.describe_error(error)) from None
        self.thinking_seconds += time.perf_counter() - began
        return unless_fault(host.answer_for(choice))
