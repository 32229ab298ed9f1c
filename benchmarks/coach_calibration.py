"""The coach's chances against games played out by each level's player, as a table and a plot.

python benchmarks/coach_calibration.py [GOAL...] [--playouts N] [--plot docs/images/calibration.svg]

A goal beyond the last level is played out by the engine itself, which takes much longer.
"""

import argparse
import math
import random
from bisect import bisect
from collections import defaultdict
from itertools import count, cycle, islice
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from coach_games import FIRST_SEED, Player, level_player, with_interval

from twofold import Board, Direction, Game
from twofold.coach import Coach
from twofold.engine import Engine
from twofold.learn.levels import LEVELS

EDGES = (0.2, 0.4, 0.5, 0.6, 0.8)
LEAST_MOVES = 30  # A bin with fewer different moves is left out.
GAMES, BOARDS = 100, 3000
SIDE, MARGIN = 300, 50
COLOURS = ("#1f63c4", "#c4561f", "#1b8a4b", "#111", "#a02fb5", "#9a7d00", "#0a8f9e", "#c2185b")


class Point(NamedTuple):
    estimated: float
    observed: float
    margin: float  # Of a 95% interval.
    moves: int


def sample_boards(player: Player, goal: int, games: int) -> tuple[list[Board], int]:
    """Boards spread evenly over the player's games, and how many of those games made the goal."""
    chance, boards, wins = random.Random(0), [], 0
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        board = Game(seed).board
        for leg in count():  # Each leg has its own seed, so that it can start from any board.
            moves = chance.randint(1, max(goal * games // BOARDS * 4 // 5, 4))
            outcome = player.engine.play(
                board, seed * 10**6 + leg, player.limit, max_moves=moves, target=goal
            )
            board = outcome.board
            if board.max_tile >= goal or not board.can_slide():
                break
            boards.append(board)
        wins += board.max_tile >= goal
    chance.shuffle(boards)
    return boards, wins


def calibrate(player: Player, goal: int, boards: list[Board], playouts: int) -> list[Point]:
    """Every legal move counts, the poor ones too. Each play-out has a seed of its own."""
    coach, seeds = Coach(goal), count(10**6)
    bins: dict[int, list[tuple[Board, Direction, float]]] = defaultdict(list)
    for board in boards:
        for move, value in coach.hint(board).values.items():
            bins[bisect(EDGES, value)].append((board, move, value))
    points = []
    for _, members in sorted(bins.items()):
        if len(members) >= LEAST_MOVES:
            chosen = list(islice(cycle(members), playouts))
            made = fmean(player.wins(board, move, goal, [next(seeds)]) for board, move, _ in chosen)
            margin = 1.96 * math.sqrt(made * (1 - made) / playouts)
            estimated = fmean(value for *_, value in chosen)
            points.append(Point(estimated, made, margin, min(len(members), playouts)))
    return points


def plot(series: dict[int, list[Point]]) -> str:
    def x(share: float) -> str:
        return f"{MARGIN + SIDE * share:.1f}"

    def y(share: float) -> str:
        return f"{MARGIN + SIDE * (1 - min(max(share, 0), 1)):.1f}"

    parts = [f'<path d="M{x(0)} {y(0)}L{x(1)} {y(1)}" stroke="#888" stroke-dasharray="4"/>']
    for tick in (0, 0.25, 0.5, 0.75, 1):
        parts += [
            f'<path d="M{x(tick)} {y(0)}V{y(1)}M{x(0)} {y(tick)}H{x(1)}" stroke="#ddd"/>',
            f'<text x="{x(tick)}" y="{y(0)}" dy="16" text-anchor="middle">{tick:.0%}</text>',
            f'<text x="{x(0)}" y="{y(tick)}" dx="-4" dy="4" text-anchor="end">{tick:.0%}</text>',
        ]
    for row, ((goal, points), colour) in enumerate(zip(series.items(), COLOURS, strict=False), 1):
        parts.append(f'<text x="{x(0.03)}" y="{MARGIN + 16 * row}" fill="{colour}">{goal}</text>')
        for estimated, observed, margin, _ in points:
            low, high = y(observed - margin), y(observed + margin)
            parts += [
                f'<path d="M{x(estimated)} {low}V{high}" stroke="{colour}"/>',
                f'<circle cx="{x(estimated)}" cy="{y(observed)}" r="3" fill="{colour}"/>',
            ]
    whole = SIDE + 2 * MARGIN
    parts += [
        f'<text x="{x(0.5)}" y="{y(0)}" dy="36" text-anchor="middle">Estimated chance</text>',
        f'<text transform="translate(13 {y(0.5)}) rotate(-90)" text-anchor="middle">'
        "Made the goal</text>",
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{whole}" height="{whole}"'
        ' font-family="sans-serif" font-size="12" fill="#222">\n'
        '<rect width="100%" height="100%" fill="#fff"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="The coach's chances against played-out games.")
    parser.add_argument("goals", nargs="*", type=int, metavar="GOAL", help="default: every level")
    parser.add_argument("--playouts", type=int, default=1000, help="for each bin")
    parser.add_argument("--games", type=int, default=GAMES, help="to take the boards from")
    parser.add_argument("--plot", type=Path, help="write the plot here, as SVG")
    arguments = parser.parse_args()
    series = {}
    for goal in arguments.goals or LEVELS:
        player = level_player(goal) if goal in LEVELS else Player(Engine(), None)
        boards, wins = sample_boards(player, goal, arguments.games)
        series[goal] = points = calibrate(player, goal, boards, arguments.playouts)
        print(f"{goal}: the player made it in {with_interval(wins, arguments.games)}")
        for estimated, observed, margin, moves in points:
            print(
                f"  estimated {estimated:6.1%}, made {observed:6.1%} ±{margin:.1%} ({moves} moves)"
            )
        gaps = [abs(point.estimated - point.observed) for point in points]
        print(f"  gap: mean {fmean(gaps):.1%}, largest {max(gaps):.1%}", flush=True)
    if arguments.plot:
        arguments.plot.write_text(plot(series), encoding="utf-8")


if __name__ == "__main__":
    main()
