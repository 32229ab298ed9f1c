"""The arena's own figures: python benchmarks/arena.py {jobs,memory,dataset,errors} [BOT] [GAMES]"""

import argparse
import contextlib
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import psutil

from twofold.arena.match import Match, Result
from twofold.arena.statistics.comparison import Verdict
from twofold.arena.statistics.standings import Standings
from twofold.bots.loading import load_bot
from twofold.rules.size import STANDARD

MATCHES = 400


def arena_command(bot: str, games: int, jobs: int, *options: str) -> list[str]:
    words = f"--games {games} --jobs {jobs} --json".split()
    return [sys.executable, "-m", "twofold", "arena", bot, *words, *options]


def seconds_for(bot: str, games: int, jobs: int, copies: int = 1) -> tuple[float, float]:
    """By the clock, start-up and all; and of CPU."""
    before = os.times()
    began = time.perf_counter()
    command = arena_command(bot, games, jobs)
    arenas = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(copies)]
    if sum(abs(arena.wait()) for arena in arenas):
        raise SystemExit("the arena failed")
    return time.perf_counter() - began, sum(os.times()[2:4]) - sum(before[2:4])


def jobs(bot: str = "expectimax:depth=2", games: int = 5000) -> None:
    """Two separate arenas with half the games each show what the machine has to give."""
    seconds_for(bot, 1, 1)  # Compiles.
    runs = {"one job": (games, 1), "two jobs": (games, 2), "two arenas": (games // 2, 1, 2)}
    times = {name: seconds_for(bot, *run) for name, run in runs.items()}
    for name, (clock, cpu) in times.items():
        print(
            f"{name}: {clock:.1f} s ({cpu:.1f} s of CPU), {times['one job'][0] / clock:.2f} times"
        )


def memory(bot: str = "random", games: int = 100_000, *options: str) -> None:
    seconds_for(bot, 1, 1)
    for count in (games // 10, games):
        arena = psutil.Popen(arena_command(bot, count, 2, *options), stdout=subprocess.DEVNULL)
        peaks: dict[int, int] = {}
        while arena.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                for process in (arena, *arena.children(recursive=True)):
                    peaks[process.pid] = max(peaks.get(process.pid, 0), process.memory_info().rss)
            time.sleep(0.02)
        own, total = peaks[arena.pid] / 1e6, sum(peaks.values()) / 1e6
        print(f"{count:,} games: {own:.0f} MB, and {total:.0f} MB with the workers")


def dataset(bot: str = "fast", games: int = 300) -> None:
    with tempfile.TemporaryDirectory() as folder:
        memory(bot, games, "--dataset", f"{folder}/moves.parquet")
        print(f"The file has {Path(folder, 'moves.parquet').stat().st_size / 1e6:.0f} MB.")


def first_verdict(rounds: Iterable[tuple[int, int]], *, on_tile: bool) -> tuple[Verdict, int]:
    """Looking after every game; and how many games that took."""
    standings = Standings(Match(("a", "b")))
    for scores in rounds:
        games = [
            (score, 1 << (score // 20 + 2).bit_length()) for score in scores
        ]  # A fitting tile.
        standings.add([Result(0, 0, *game, 1, 0, True, "2", None, "0") for game in games])
        verdict = standings.comparisons(standings.goal() if on_tile else None)[0, 1].verdict
        if verdict is not Verdict.UNKNOWN:
            break
    return verdict, standings.games


def errors(bot: str = "greedy", games: int = 1000) -> None:
    """Matches between made-up bots, most with scores drawn from a real bot's."""
    with load_bot(bot) as player:
        scores = [player.play_game(seed, STANDARD).score for seed in range(20_000)]
    mean = round(sum(scores) / len(scores))
    chance = random.Random(0)

    def drawn(share: float = 1) -> int:
        return round(share * chance.choice(scores))

    def rarely(odds: int, rare: tuple[int, int], usual: tuple[int, int]) -> tuple[int, int]:
        return usual if chance.randrange(odds) else rare

    cases: dict[str, Callable[[], tuple[int, int]]] = {
        "equal": lambda: (drawn(), drawn()),
        "equal, on the arena's choice of tile": lambda: (drawn(), drawn()),
        "the same mean, and the other never varies": lambda: (drawn(), mean),
        "+200, or -10,000 in 1 of 20": lambda: rarely(20, (0, 10_000), (10_200, 10_000)),
        "+500, or -9,500 in 1 of 20": lambda: rarely(20, (500, 10_000), (500, 0)),
        "+2,000, or -98,000 in 1 of 50": lambda: rarely(50, (0, 98_000), (100_000, 98_000)),
        "+3,000, or -57,000 in 1 of 20": lambda: rarely(20, (60_000, 117_000), (60_000, 57_000)),
        "+9,000, or the other's tenfold in 1 of 20": lambda: rarely(
            20, (29_000, 200_000), (29_000, 20_000)
        ),
        "the other is 5% weaker": lambda: (drawn(), drawn(0.95)),
        "10% weaker": lambda: (drawn(), drawn(0.9)),
        "25% weaker": lambda: (drawn(), drawn(0.75)),
        "25% weaker, on the arena's choice of tile": lambda: (drawn(), drawn(0.75)),
        "60% weaker": lambda: (drawn(), drawn(0.4)),
    }
    for name, case in cases.items():
        chance.seed(name)
        endings = [
            first_verdict((case() for _ in range(games)), on_tile="tile" in name)
            for _ in range(MATCHES)
        ]
        verdicts, lengths = zip(*endings, strict=True)
        shares = ", ".join(f"{it} {verdicts.count(it) / MATCHES:.1%}" for it in Verdict)
        print(f"{name}: {shares}; median {statistics.median(lengths):.0f} games", flush=True)


def main() -> None:
    figures: dict[str, Callable[..., None]] = {
        it.__name__: it for it in (jobs, memory, dataset, errors)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=figures)
    parser.add_argument("bot", nargs="?")
    parser.add_argument("games", nargs="?", type=int)
    arguments = parser.parse_args()
    figures[arguments.figure](*filter(None, (arguments.bot, arguments.games)))


if __name__ == "__main__":
    main()
