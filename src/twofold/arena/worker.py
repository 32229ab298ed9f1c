"""A worker process. It leaves as soon as its input ends, even in the middle of a game."""

import os
import pickle
import queue
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import IO

from twofold.arena.match import Match
from twofold.arena.players import Batch, Players
from twofold.rules.errors import TwofoldError


class Worker:
    def __init__(self) -> None:
        self._tasks: queue.SimpleQueue[tuple[Match, int, Sequence[int]]] = queue.SimpleQueue()
        self._players: Players | None = None

    def listen(self, tasks: IO[bytes]) -> None:
        try:
            with suppress(EOFError, pickle.UnpicklingError):
                while True:
                    self._tasks.put(pickle.load(tasks))
            if self._players:
                self._players.close()
        finally:
            os._exit(0)

    def work(self, answers: IO[bytes]) -> None:
        while True:
            match, place, seeds = self._tasks.get()
            self._players = self._players or Players(match)
            answer: Batch | TwofoldError
            try:
                answer = self._players.play(place, seeds)
            except (TwofoldError, OSError, MemoryError) as error:
                answer = TwofoldError(str(error) or f"{match.bots[place]} ran out of memory")
            with suppress(BrokenPipeError):
                pickle.dump(answer, answers)
                answers.flush()


def main() -> None:
    if sys.platform == "win32":  # Where the whole console gets Ctrl-C.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    with os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(2, 1)
        worker = Worker()
        tasks = os.fdopen(os.dup(0), "rb")  # Never closed: that would wait for the listener.
        threading.Thread(target=worker.listen, args=(tasks,), daemon=True).start()
        worker.work(answers)


if __name__ == "__main__":
    main()
