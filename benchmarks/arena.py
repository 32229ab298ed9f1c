"""The arena's own figures: python benchmarks/arena.py {jobs,memory,errors} [BOT] [GAMES]"""

import argparse
import contextlib
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterable

import psutil

from twofold.arena.comparison import Comparison, Verdict
from twofold.bots.loading import load_bot
from twofold.rules.size import STANDARD

MATCHES = 2000


def arena_command(bot: str, games: int, jobs: int) -> list[str]:
    words = f"--games {games} --jobs {jobs} --json".split()
    return [sys.executable, "-m", "twofold", "arena", bot, *words]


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


def memory(bot: str = "random", games: int = 100_000) -> None:
    seconds_for(bot, 1, 1)
    for count in (games // 10, games):
        arena = psutil.Popen(arena_command(bot, count, 2), stdout=subprocess.DEVNULL)
        peaks: dict[int, int] = {}
        while arena.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                for process in (arena, *arena.children(recursive=True)):
                    peaks[process.pid] = max(peaks.get(process.pid, 0), process.memory_info().rss)
            time.sleep(0.02)
        own, total = peaks[arena.pid] / 1e6, sum(peaks.values()) / 1e6
        print(f"{count:,} games: {own:.0f} MB, and {total:.0f} MB with the workers")


def first_verdict(differences: Iterable[int]) -> tuple[Verdict, int]:
    comparison = Comparison()
    for difference in differences:
        comparison.add(difference)
        if comparison.verdict is not Verdict.UNKNOWN:
            break
    return comparison.verdict, comparison.games


def errors(bot: str = "greedy", games: int = 2000) -> None:
    """Matches between made-up bots, whose scores are drawn from a real bot's."""
    with load_bot(bot) as player:
        scores = [player.play_game(seed, STANDARD).score for seed in range(20_000)]
    mean = round(sum(scores) / len(scores))
    chance = random.Random(0)
    rivals: dict[str, Callable[[], int]] = {
        "equal": lambda: chance.choice(scores),
        "the same mean, with no spread": lambda: mean,
        "5% weaker": lambda: round(0.95 * chance.choice(scores)),
        "10% weaker": lambda: round(0.9 * chance.choice(scores)),
        "25% weaker": lambda: round(0.75 * chance.choice(scores)),
    }
    for name, rival in rivals.items():
        endings = [
            first_verdict(chance.choice(scores) - rival() for _ in range(games))
            for _ in range(MATCHES)
        ]
        shares = ", ".join(
            f"{verdict} {sum(it is verdict for it, _ in endings) / MATCHES:.1%}"
            for verdict in Verdict
        )
        print(f"{name}: {shares}; median {sorted(it for _, it in endings)[MATCHES // 2]} games")


def main() -> None:
    figures: dict[str, Callable[..., None]] = {"jobs": jobs, "memory": memory, "errors": errors}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figure", choices=figures)
    parser.add_argument("bot", nargs="?")
    parser.add_argument("games", nargs="?", type=int)
    arguments = parser.parse_args()
    figures[arguments.figure](*filter(None, (arguments.bot, arguments.games)))


if __name__ == "__main__":
    main()
