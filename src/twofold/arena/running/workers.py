"""Where games are played: by default in a process for each core, or else on a Dask cluster."""

import os
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from typing import Protocol, TypeVar

from twofold.arena.match import Match
from twofold.arena.running.games import GameRunner
from twofold.bots.external import host
from twofold.rules.errors import TwofoldError
from twofold.workers import WorkerDiedError, WorkerPool

Answer = TypeVar("Answer")
Answer_co = TypeVar("Answer_co", covariant=True)

POLL_SECONDS = 0.1  # How soon a request to stop, or the loss of a cluster, is noticed.


class Task(Protocol[Answer_co]):
    @property
    def bot(self) -> str: ...

    def __call__(self, runner: GameRunner, /) -> Answer_co: ...


class Workers(Protocol):
    def capacity(self) -> int:
        """How many tasks can run at once. Raises if none can any more."""

    def submit(self, task: Task[Answer], /) -> Future[Answer]:
        """Have some worker call the task with its GameRunner."""


@contextmanager
def local_workers(match: Match, jobs: int) -> Iterator[Workers]:
    size = min(jobs, match.games * len(match.bots))
    try:
        with WorkerPool(size, partial(_game_runner, match)) as pool:
            yield pool
    except WorkerDiedError:
        raise TwofoldError("a worker died: if memory ran out, try fewer --jobs") from None


def _game_runner(match: Match) -> AbstractContextManager[GameRunner]:
    os.environ[host.QUIET] = "1"
    return closing(GameRunner(match))


def answer_to(future: Future[Answer], workers: Workers) -> Answer:
    """Wait for a task, for as long as there are workers."""
    while not wait([future], POLL_SECONDS).done:
        workers.capacity()
    return future.result()
