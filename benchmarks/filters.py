"""How quickly the filters start, and whether a long stream passes in constant memory.

Run it with the Python of the installation to be measured. It needs `os.wait4`, so not Windows.
"""

import argparse
import itertools
import os
import resource
import statistics
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path

from twofold import Board, Game

TWOFOLD = str(Path(sysconfig.get_path("scripts"), "twofold"))
BOARD = "2,2,4,0,16,8,0,0,128,64,4,0,32768,16384,8192,2"  # A late board costs `--seed` more.
FILTERS = ["new", "spawn", "move left", "step left", "step left --seed 1", "moves", "view"]
# Reported, but not held to the ratio: the full reader, and a very late board for `--seed`.
HARD_CASES = {
    "view, a table": ["view", "--board", "| 2 | 0 |\n| 0 | 4 |"],
    "step --seed, 131072": ["step", "left", "--seed", "1", "--board", "0,131072/65536,32768"],
}
MAX_START_RATIO = 3
MAX_MEMORY_GROWTH = 1.1

# A child's peak memory starts from its parent's, so a bare Python, smaller than any filter, asks.
PEAK_OF_CHILD = """
import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(usage.ru_maxrss, usage.ru_utime + usage.ru_stime, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
"""


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def start_times(rounds: int) -> dict[str, float]:
    """Median CPU seconds. The commands take turns, so that other load falls on all alike."""
    commands = {"python -c pass": [sys.executable, "-c", "pass"]}
    commands |= {f"twofold {words}": [TWOFOLD, *words.split()] for words in FILTERS}
    commands |= {name: [TWOFOLD, *words] for name, words in HARD_CASES.items()}
    environment = {
        name: os.environ[name] for name in os.environ.keys() - {"PYTHONDONTWRITEBYTECODE"}
    }
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _, (name, command) in itertools.product(range(rounds), commands.items()):
        began = children_seconds()
        subprocess.run(
            command, input=BOARD.encode(), stdout=subprocess.DEVNULL, env=environment, check=True
        )
        times[name].append(children_seconds() - began)
    return {name: statistics.median(seconds) for name, seconds in times.items()}


def played_boards() -> Iterator[Board]:
    for seed in itertools.count():
        game = Game(seed)
        while any(map(game.play, ["left", "down", "right", "up"])):
            yield game.board


def stream(boards: int) -> tuple[float, float]:
    """The peak MiB and the CPU seconds of `step` on this many boards."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as answers:
        source.writelines(f"{board}\n" for board in itertools.islice(played_boards(), boards))
        source.seek(0)
        command = [sys.executable, "-S", "-c", PEAK_OF_CHILD, TWOFOLD, "step", "up", "--seed", "1"]
        result = subprocess.run(
            command, stdin=source, stdout=answers, stderr=subprocess.PIPE, check=True
        )
        answers.seek(0)
        assert sum(1 for _ in answers) == boards
    peak, seconds = map(float, result.stderr.split())
    return peak / (2**20 if sys.platform == "darwin" else 2**10), seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50, help="starts of each filter; 0 for none")
    parser.add_argument("--boards", type=int, default=1_000_000, help="0 for no stream")
    arguments = parser.parse_args()
    met = True
    if arguments.rounds:
        times = start_times(arguments.rounds)
        bare = times["python -c pass"]
        for name, seconds in times.items():
            print(f"{name:28}{1000 * seconds:6.1f} ms{seconds / bare:6.2f}x")
        met &= max(times[name] for name in times.keys() - HARD_CASES) <= MAX_START_RATIO * bare
    if arguments.boards:
        # Python's own free lists are still filling over the first 100,000 boards.
        lengths = [arguments.boards // 1000 or 1, arguments.boards // 10 or 1, arguments.boards]
        runs = [(boards, *stream(boards)) for boards in lengths]
        for boards, peak, seconds in runs:
            print(f"{boards:>9,} boards: {peak:.1f} MiB at most, {seconds:.2f} CPU seconds")
        met &= runs[2][1] <= MAX_MEMORY_GROWTH * runs[1][1]
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
