"""Speed and scores of built-in bots in this checkout, beside those in another.

    python benchmarks/two_checkouts.py OTHER_CHECKOUT [BOT...] [--games 10]

The two take turns, a game each on the same seed, so that a busy machine slows both alike.
"""

import argparse
import os
import statistics
import subprocess
import sys
from pathlib import Path

FIRST_SEED = 4_000_000
PLAYER = """
import sys, time, zlib
from twofold import Size
from twofold.bots.builtin import load_builtin
bot = load_builtin(sys.argv[1])
bot.play_game(0, Size(4, 4), 2000)
for line in sys.stdin:
    began = time.process_time()
    _, score, moves = bot.play_game(int(line), Size(4, 4))
    print(score, len(moves), zlib.crc32(moves), time.process_time() - began, flush=True)
"""


def start(checkout: Path, spec: str) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-c", PLAYER, spec],
        env=os.environ | {"PYTHONPATH": str(checkout / "src")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def play(player: subprocess.Popen[str], seed: int) -> list[float]:
    """The score, the number of moves, their checksum, and the CPU seconds."""
    assert player.stdin
    assert player.stdout
    print(seed, file=player.stdin, flush=True)
    return [*map(float, player.stdout.readline().split())]


def main() -> None:
    parser = argparse.ArgumentParser(description="This checkout's bots beside another's.")
    parser.add_argument("other", type=Path)
    parser.add_argument("bots", nargs="*", default=["fast", "strong"])
    parser.add_argument("--games", type=int, default=10)
    arguments = parser.parse_args()
    for spec in arguments.bots:
        with (
            start(Path(__file__).parent.parent, spec) as ours,
            start(arguments.other, spec) as other,
        ):
            seeds = range(FIRST_SEED, FIRST_SEED + arguments.games)
            pairs = [(play(ours, seed), play(other, seed)) for seed in seeds]
        speeds = []
        for name, games in zip(("this", "other"), zip(*pairs, strict=True), strict=True):
            scores, moves, _, seconds = zip(*games, strict=True)
            speeds.append(sum(moves) / sum(seconds))
            print(f"{spec}, {name}: mean {statistics.mean(scores):,.0f}, {speeds[-1]:,.0f} moves/s")
        same = sum(one[:3] == other[:3] for one, other in pairs)
        print(f"{spec}: {speeds[0] / speeds[1]:.2f} times the speed; {same} games are the same")


if __name__ == "__main__":
    main()
