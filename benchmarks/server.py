"""Twenty clients on one `twofold web` for a minute: are there errors, and does memory grow?

Each asks again as soon as it is answered. The server is measured after a few seconds of the same
load, in which it loads the engine and maps the weights.
"""

import argparse
import http.client
import itertools
import json
import re
import statistics
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import psutil

from twofold import Board, Game
from twofold.bots.builtin import load_builtin
from twofold.records.record import Record
from twofold.records.record_json import record_to_json
from twofold.server.app import LOOPBACK

CLIENTS = {"hint": 8, "move": 8, "review": 2, "review, left early": 1, "page": 1}
GAME_MOVES = 1000
SETTLING_SECONDS = 8
SAMPLES = 6
FLAT = 1.05


class Client:
    """Checks every answer. A failed check counts as an error, as a failed request does."""

    def __init__(self, port: int, game: Game, number: int) -> None:
        self._connection = http.client.HTTPConnection(LOOPBACK, port, timeout=300)
        self._record = record_to_json(Record.of(game))
        boards = [turn.board for turn in game.turns[:-1]]
        self._boards = itertools.islice(itertools.cycle(boards), 50 * number, None)
        self.tasks: dict[str, Callable[[], bool]] = {
            "hint": self._hint,
            "move": self._move,
            "review": self._review,
            "review, left early": self._leave_review,
            "page": lambda: b"Twofold" in self._ask("/").read(),
        }

    def close(self) -> None:
        self._connection.close()

    def _ask(self, path: str, body: str | None = None) -> http.client.HTTPResponse:
        self._connection.request("POST" if body else "GET", path, body)
        response = self._connection.getresponse()
        if response.status != http.HTTPStatus.OK:
            raise http.client.HTTPException(f"{response.status} {response.read().decode()}")
        return response

    def _hint(self) -> bool:
        board = next(self._boards)
        hint = json.load(self._ask(f"/api/hint?board={board}"))
        return Board.parse(hint["board"]) == board and board.slide(hint["best"]).moved

    def _move(self) -> bool:
        board = next(self._boards)
        return board.slide(self._ask(f"/move?board={board}&bot=strong").read().decode()).moved

    def _review(self) -> bool:
        first, *middle, last = map(json.loads, self._ask("/api/review", self._record))
        return sum(len(part["moves"]) for part in middle) == first["total"] and "review" in last

    def _leave_review(self) -> bool:
        with self._ask("/api/review", self._record) as response:
            began = b"total" in response.readline() and b"moves" in response.readline()
        self.close()
        return began


class Load:
    def __init__(self, port: int, game: Game) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.errors: list[str] = []
        self.running = True
        self._port, self._game = port, game

    def keep_asking(self, number: int, task: str) -> None:
        client = Client(self._port, self._game, number)
        while self.running:
            start = time.perf_counter()
            try:
                if not client.tasks[task]():
                    self.errors.append(f"{task}: a wrong answer")
            except Exception as error:
                self.errors.append(f"{task}: {error!r}")
                client.close()
            self.seconds[task].append(time.perf_counter() - start)
        client.close()


def sample_game() -> Game:
    bot, game = load_builtin("fast"), Game(1)
    while game.moves < GAME_MOVES and not game.over:
        game.play(bot.choose(game.board))
    return game


def measure(process: psutil.Process, port: int, game: Game, seconds: float) -> bool:
    for task in CLIENTS:  # The first answer of each kind may wait for the compiler.
        Client(port, game, 0).tasks[task]()
    load, megabytes = Load(port, game), []
    with ThreadPoolExecutor(sum(CLIENTS.values())) as threads:
        for number, task in enumerate(Counter(CLIENTS).elements()):
            threads.submit(load.keep_asking, number, task)
        try:
            time.sleep(SETTLING_SECONDS)
            load.seconds.clear()
            for pause in [0, *[seconds / SAMPLES] * SAMPLES]:
                time.sleep(pause)
                megabytes.append(process.memory_info().rss / 1e6)
        finally:
            load.running = False
    for task, clients in CLIENTS.items():
        times = sorted(1000 * each for each in load.seconds[task])
        print(
            f"{task} ({clients} at once): {len(times):,} answers, median"
            f" {statistics.median(times):,.0f} ms, 99% within {times[len(times) * 99 // 100]:,.0f}"
        )
    print(f"errors: {len(load.errors)}", *set(load.errors), sep="\n  ")
    print("resident MB:", ", ".join(f"{each:.1f}" for each in megabytes))
    return not load.errors and max(megabytes) <= FLAT * megabytes[0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    seconds, game = parser.parse_args().seconds, sample_game()
    command = [sys.executable, "-m", "twofold", "web", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        assert server.stderr is not None
        with ThreadPoolExecutor(1) as reader:
            try:
                port = int(re.findall(r":(\d+)/", server.stderr.readline())[0])
                log = reader.submit(server.stderr.read)
                met = measure(psutil.Process(server.pid), port, game, seconds)
            finally:
                server.terminate()
    print(log.result(), end="")
    return 0 if met and "Traceback" not in log.result() else 1


if __name__ == "__main__":
    sys.exit(main())
