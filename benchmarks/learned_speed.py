"""Moves a second of the learned bots in whole games, beside macroxue/2048-ai, and their memory.

    python benchmarks/learned_speed.py [BOT...] [--games 5] [--peer PATH/2048]

The peer times its games by the clock, after it has loaded its tables, and so do we. Run it once
first, so that it has made them, and give both a core to themselves.
"""

import argparse
import re
import subprocess
import time
from pathlib import Path

import psutil

from twofold.bots.builtin import load_builtin
from twofold.rules.size import STANDARD

FIRST_SEED = 2001


def our_speed(spec: str, games: int) -> tuple[float, int]:
    """Moves a second, and the process's resident bytes, mapped weights included, at the end."""
    bot = load_builtin(spec)
    bot.prepare(STANDARD)
    began = time.perf_counter()
    moves = sum(len(bot.play_game(FIRST_SEED + n, STANDARD).directions) for n in range(games))
    return moves / (time.perf_counter() - began), psutil.Process().memory_info().rss


def peer_speed(program: Path, depth: int, games: int) -> float:
    command = [str(program.resolve()), f"-d{depth}", f"-i{games}", str(FIRST_SEED)]
    output = subprocess.run(command, cwd=program.parent, capture_output=True, text=True, check=True)
    played = re.findall(r"moves (\d+) seconds \S+ moves/s ([\d.]+)", output.stdout)
    seconds = sum(int(moves) / float(speed) for moves, speed in played)
    return sum(int(moves) for moves, _ in played) / seconds


def main() -> None:
    parser = argparse.ArgumentParser(description="The learned bots' speed and memory.")
    parser.add_argument("bots", nargs="*", default=["fast", "strong", "champion"])
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--peer", type=Path, help="macroxue's program")
    parser.add_argument("--depth", type=int, default=3, help="the peer's")
    arguments = parser.parse_args()
    peer = peer_speed(arguments.peer, arguments.depth, arguments.games) if arguments.peer else None
    if peer:
        print(f"macroxue -d{arguments.depth} {peer:>10,.0f} moves/s")
    for spec in arguments.bots:
        speed, memory = our_speed(spec, arguments.games)
        beside = f", {speed / peer:.2f} times the peer" if peer else ""
        print(f"{spec:<12} {speed:>10,.0f} moves/s{beside}, in {memory / 1e6:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
