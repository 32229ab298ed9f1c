"""Where games are played: here, a process for each core. `cluster.py` is the other choice.

These are not multiprocessing's pool, which cannot be stopped in the middle of a long game.
"""

import pickle
import queue
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from typing import Protocol

from twofold.arena.match import Match
from twofold.arena.players import Batch
from twofold.rules.errors import TwofoldError

PARTING_SECONDS = 5


class Workers(Protocol):
    def capacity(self) -> int:
        """How many games can be played at once. Raises if none can be any more."""

    def submit(self, place: int, seeds: Sequence[int]) -> Future[Batch]:
        """Have some worker call `Players.play`."""


class WorkerProcess:
    """Our end of `worker.py`."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "twofold.arena.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            process_group=0,  # Ctrl-C is for us to handle.
        )
        assert self._process.stdin
        assert self._process.stdout
        self._tasks, self._answers = self._process.stdin, self._process.stdout

    def play(self, place: int, seeds: Sequence[int]) -> Batch:
        try:
            self._tasks.write(pickle.dumps((self._match, place, seeds)))
            self._tasks.flush()
            answer: Batch | TwofoldError = pickle.load(self._answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise TwofoldError(
                f"a worker died while playing {self._match.bots[place]}:"
                " if memory ran out, try fewer --jobs"
            ) from None
        if isinstance(answer, TwofoldError):
            raise answer
        return answer

    def dismiss(self) -> None:
        with suppress(OSError):
            self._tasks.close()

    def join(self) -> None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(PARTING_SECONDS)
        self._process.kill()
        self._process.wait()
        self._answers.close()


class LocalWorkers:
    def __init__(self, threads: Executor, processes: Sequence[WorkerProcess]) -> None:
        self._count = len(processes)
        self._threads = threads
        self._idle: queue.LifoQueue[WorkerProcess] = queue.LifoQueue()
        for process in processes:
            self._idle.put(process)

    def capacity(self) -> int:
        return self._count

    def submit(self, place: int, seeds: Sequence[int]) -> Future[Batch]:
        return self._threads.submit(self._play, place, seeds)

    def _play(self, place: int, seeds: Sequence[int]) -> Batch:
        process = self._idle.get()
        try:
            return process.play(place, seeds)
        finally:
            self._idle.put(process)


@contextmanager
def local_workers(match: Match, jobs: int) -> Iterator[Workers]:
    count = min(jobs, match.games * len(match.bots))
    with ThreadPoolExecutor(count) as threads, ExitStack() as joins, ExitStack() as dismissals:
        processes = []
        for _ in range(count):
            processes.append(process := WorkerProcess(match))
            joins.callback(process.join)
            dismissals.callback(process.dismiss)
        yield LocalWorkers(threads, processes)
