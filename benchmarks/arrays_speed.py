"""Boards a second of `twofold.arrays`, in CPU time on one core, on boards from games of `fast`."""

import time
from collections.abc import Callable

import numpy as np

from twofold import Game, arrays

GAMES, MOVES = 100, 2000
REPEATS = 5


def played_boards() -> arrays.Batch:
    """Every board of the first moves of some games: all different, from sparse to crowded."""
    rng, seen = np.random.default_rng(0), []
    batch = arrays.from_boards(Game(seed).board for seed in range(GAMES))
    for _ in range(MOVES):
        seen.append(batch)
        best = arrays.values(batch).argmax(axis=1)
        batch = arrays.spawn(arrays.afterstates(batch).boards[np.arange(GAMES), best], rng)
    return np.concatenate(seen)


def boards_a_second(function: Callable[[arrays.Batch], object], batch: arrays.Batch) -> float:
    function(batch[:1])
    seconds = []
    for _ in range(REPEATS):
        began = time.process_time()
        function(batch)
        seconds.append(time.process_time() - began)
    return len(batch) / float(np.median(seconds))


def main() -> None:
    batch = played_boards()
    for name in ("afterstates", "spawn", "symmetries", "values"):
        print(f"{name:12} {boards_a_second(getattr(arrays, name), batch):>12,.0f} boards/s")
    large = np.random.default_rng(0).integers(6, size=(len(batch), 5, 5), dtype=np.uint8)
    print(f"{'5x5 slides':12} {boards_a_second(arrays.afterstates, large):>12,.0f} boards/s")


if __name__ == "__main__":
    main()
