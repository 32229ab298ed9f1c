"""The terminal game's bot and coach, in a worker process.

Compiling holds Python's lock for seconds and cannot be interrupted, so in a thread it would make
keys lag and quitting hang. A bot that crashes or prints cannot harm the game from there either.
"""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, Self, TypeVar

from twofold.bots.bot import Bot
from twofold.bots.loading import load_bot
from twofold.rules.errors import TwofoldError

if TYPE_CHECKING:
    from twofold.workers import WorkerPool

Subject = TypeVar("Subject")
Answer = TypeVar("Answer")
Question = Callable[[Bot, Subject], Answer]

NO_ANSWER = "the bot stopped without an answer"


class Thinker:
    """Answers questions one at a time, in order. The worker starts with the first question."""

    def __init__(self, bot: str) -> None:
        self.bot = bot
        self.warm = False  # Whether the worker has answered yet.
        self._pool: WorkerPool[Bot] | None = None
        self._queue = ThreadPoolExecutor(1, "thinker")  # Where a question can still be cancelled.
        self._lock = threading.Lock()
        self._closed = False

    def ask(self, question: Question[Subject, Answer], subject: Subject) -> Future[Answer]:
        """Run `question(bot, subject)` in the worker. Both are pickled, and so is the answer.

        Any failure arrives as TwofoldError. Cancelling drops a question that has not yet begun.
        """
        return self._queue.submit(self._answer, question, subject)

    def close(self) -> None:
        self._closed = True
        self._stop_worker()
        self._queue.shutdown(cancel_futures=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _answer(self, question: Question[Subject, Answer], subject: Subject) -> Answer:
        from twofold.workers import WorkerDiedError, WorkerPool  # Most games ask nothing.

        try:
            with self._lock:
                if self._closed:
                    raise TwofoldError(NO_ANSWER)
                self._pool = self._pool or WorkerPool(1, partial(load_bot, self.bot), quiet=True)
                call = self._pool.submit(question, subject)
            answer = call.result()
        except WorkerDiedError:
            self._stop_worker()
            raise TwofoldError(NO_ANSWER) from None
        except TwofoldError:
            raise
        except Exception as error:
            raise TwofoldError(repr(error)) from error
        self.warm = True
        return answer

    def _stop_worker(self) -> None:
        with self._lock:
            pool, self._pool, self.warm = self._pool, None, False
        if pool:
            pool.close()
