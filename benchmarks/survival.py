"""Where a bot dies: the survival rate of each stretch of a 4x4 game, from the arena's results.

    twofold arena strong --games 500 --results strong.jsonl
    python benchmarks/survival.py strong.jsonl

A stretch is the building of one 1024, named by the larger tiles that stand on the board meanwhile.
The tile sum tells which it is. Stretches with as many large tiles are alike, and are added up.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from twofold import Board
from twofold.arena.intervals import share_of
from twofold.learn.stages import STAGES, stage_of


def kind(stretch: int) -> tuple[bool, int]:
    """Whether the game is past 32768, and how many tiles of 1024 or more it has."""
    return stretch >= STAGES // 2, stretch.bit_count()


def main() -> None:
    parser = argparse.ArgumentParser(description="The survival rate of each stretch of the game.")
    parser.add_argument("results", type=Path)
    heading, *games = map(json.loads, parser.parse_args().results.read_text().splitlines())
    for number, bot in enumerate(heading["bots"]):
        ends = [stage_of(sum(Board.parse(g["board"]).cells)) for g in games if g["bot"] == number]
        entered = Counter(kind(stretch) for end in ends for stretch in range(end + 1))
        lost = Counter(map(kind, ends))
        print(f"{bot}, {len(ends)} games")
        for (is_past, tiles), times in sorted(entered.items()):
            share, low, high = share_of(times - lost[is_past, tiles], times)
            print(
                f"  {'after' if is_past else 'before'} 32768, {tiles} large tiles: entered"
                f" {times:,} times, lost {lost[is_past, tiles]},"
                f" survived {share:.1%} ({low:.1%} to {high:.1%})"
            )


if __name__ == "__main__":
    main()
