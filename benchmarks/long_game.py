"""CPU time to resume a saved game, move in it and undo, for a short game and a long one."""

import itertools
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from twofold import Direction, Game
from twofold.records.saved_game import SavedGame
from twofold.records.saves import Saves
from twofold.terminal.session import Session

LENGTHS = (500, 50_000)
REPEATS = 300


def median_milliseconds(action: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.process_time()
        action()
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times)


def measure(moves: int, path: Path) -> str:
    directions = itertools.cycle(Direction)
    game = SavedGame.starting_as(Game(1, (8, 8)))
    while game.moves < moves:
        game.play(next(directions))
    with Saves(path) as saves:
        saves.save(game)
    megabytes = path.stat().st_size / 1e6

    def resume() -> None:
        with Saves(path) as saves:
            Session.begin(saves)

    def move() -> None:
        while not session.slide(next(directions)):
            pass

    resuming = median_milliseconds(resume)
    with Saves(path) as saves:
        session = Session.begin(saves)
        undoing = median_milliseconds(session.undo)  # First, so that each reads from the file.
        moving = median_milliseconds(move)
    return (
        f"{moves:6,} moves: resume {resuming:.2f} ms, move and save {moving:.2f} ms,"
        f" undo and save {undoing:.2f} ms, file {megabytes:.1f} MB"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for length in LENGTHS:
            print(measure(length, Path(folder) / f"{length}.sqlite3"))
