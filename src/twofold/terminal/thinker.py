"""The bot, in a process of its own.

Compiling holds Python's lock for seconds and cannot be interrupted, so in a thread it would make
keys lag and quitting hang. A bot that crashes or prints cannot harm the game from here either.
"""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Self, TypeVar, cast

from twofold.bots.bot import Bot
from twofold.rules.errors import TwofoldError

Subject = TypeVar("Subject")
Answer = TypeVar("Answer")
Question = Callable[[Bot, Subject], Answer]

GRACE = 0.5  # Seconds for the bot to stop any program of its own, before it is killed.


class Thinker:
    """Answers questions one at a time, in order. The process starts with the first question."""

    def __init__(self, bot: str) -> None:
        self.bot = bot
        self.warm = False  # Whether the process has answered yet.
        self._process: subprocess.Popen[bytes] | None = None
        self._courier = ThreadPoolExecutor(1, "thinker")
        self._lock = threading.Lock()
        self._closed = False

    def ask(self, question: Question[Subject, Answer], subject: Subject) -> Future[Answer]:
        """Run `question(bot, subject)` there. It must be a module's function, as it is pickled.

        Any failure arrives as TwofoldError. Cancelling drops a question that has not yet begun.
        """
        return cast(Future[Answer], self._courier.submit(self._exchange, (question, subject)))

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._stop_process()
        self._courier.shutdown(cancel_futures=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _exchange(self, request: object) -> object:
        try:
            process = self._running_process()
            assert process.stdin is not None
            assert process.stdout is not None
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            answer = pickle.load(process.stdout)
        except (OSError, ValueError, EOFError, pickle.UnpicklingError):
            self._stop_process()
            raise TwofoldError("the bot stopped without an answer") from None
        if isinstance(answer, TwofoldError):
            raise answer
        self.warm = True
        return answer

    def _running_process(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._closed:
                raise EOFError
            self._process = self._process or subprocess.Popen(
                [sys.executable, "-P", "-m", "twofold.terminal.thinker_process", self.bot],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Out of reach of the terminal's Ctrl-C.
            )
            return self._process

    def _stop_process(self) -> None:
        with self._lock:
            process, self._process, self.warm = self._process, None, False
        if process and process.stdin and process.stdout:
            with suppress(OSError):
                process.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                process.wait(GRACE)
            process.kill()
            process.wait()
            process.stdout.close()
