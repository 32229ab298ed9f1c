"""The coach's estimated chances against games played out, as a table and a plot.

python benchmarks/coach_calibration.py [--plot docs/images/calibration.svg]
"""

import argparse
import random
from bisect import bisect
from collections import defaultdict
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from coach_games import boards_of, fast_player, games, survival

from twofold.coach import Coach
from twofold.coach.hint import NETWORK_MOVES, PLAYOUT_MOVES
from twofold.engine.grid_search import GridSearch
from twofold.engine.playing import Stretch
from twofold.engine.search import new_counts, new_table
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.size import Size

EDGES = (0.1, 0.25, 0.4, 0.55, 0.7, 0.8, 0.9, 0.95, 0.99)
MOVES_A_BIN, PLAYOUTS = 50, 40
SIDE, MARGIN = 300, 50
COLOURS = ("#1f63c4", "#c4561f")


class Point(NamedTuple):
    estimated: float
    observed: float
    margin: float  # Of a 95% interval.
    moves: int


def calibrate(boards: list[Board], player: Stretch, horizon: int) -> list[Point]:
    """Every legal move counts, the poor ones too. Each gets seeds of its own."""
    coach = Coach(solve=False)
    bins: dict[int, list[tuple[Board, Direction, float]]] = defaultdict(list)
    for board in boards:
        for move, value in coach.hint(board).values.items():
            bins[bisect(EDGES, value)].append((board, move, value))
    points, seed = [], 10**6
    for _, members in sorted(bins.items()):
        if len(chosen := members[:MOVES_A_BIN]) < 5:
            continue
        observed = []
        for board, move, _ in chosen:
            observed.append(survival(player, board, move, range(seed, seed + PLAYOUTS), horizon))
            seed += PLAYOUTS
        margin = 1.96 * stdev(observed) / len(chosen) ** 0.5
        points.append(
            Point(fmean(each[2] for each in chosen), fmean(observed), margin, len(chosen))
        )
    return points


def sample(players: dict[str, int], size: Size, count: int) -> list[Board]:
    """From games of several standards, as many from each game's last 40 moves as from the rest."""
    played = [boards_of([game]) for spec, n in players.items() for game in games(spec, n, size)]
    draw = random.Random(0)
    boards = draw.sample([board for game in played for board in game[-40:]], count // 2)
    boards += draw.sample([board for game in played for board in game[:-40]], count // 2)
    draw.shuffle(boards)
    return boards


def plot(series: dict[str, list[Point]]) -> str:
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
    for row, ((name, points), colour) in enumerate(zip(series.items(), COLOURS, strict=True), 1):
        parts.append(f'<text x="{x(0)}" y="{18 * row}" fill="{colour}">{name}</text>')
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
        "Survived</text>",
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{whole}" height="{whole}"'
        ' font-family="sans-serif" font-size="12" fill="#222">\n'
        '<rect width="100%" height="100%" fill="#fff"/>\n' + "\n".join(parts) + "\n</svg>\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="The coach's estimates against played-out games.")
    parser.add_argument("--plot", type=Path, help="write the plot here, as SVG")
    arguments = parser.parse_args()
    players = {"random": 10, "greedy": 10, "expectimax:depth=1": 10, "expectimax:depth=2": 10}
    tidy = GridSearch(1, new_table(1), new_counts()).stretch
    series = {
        f"4x4, the network: {NETWORK_MOVES} moves by fast": calibrate(
            sample(players | {"fast": 3}, Size(4, 4), 2000), fast_player(), NETWORK_MOVES
        ),
        f"3x4, play-outs: {PLAYOUT_MOVES} moves by expectimax:depth=1": calibrate(
            sample(players, Size(3, 4), 300), tidy, PLAYOUT_MOVES
        ),
    }
    for name, points in series.items():
        print(name)
        for estimated, observed, margin, moves in points:
            print(f"  estimated {estimated:6.1%}, survived {observed:6.1%} ±{margin:.1%} ({moves})")
        gaps = [abs(point.estimated - point.observed) for point in points]
        print(f"  gap: mean {fmean(gaps):.1%}, largest {max(gaps):.1%}")
    if arguments.plot:
        arguments.plot.write_text(plot(series), encoding="utf-8")


if __name__ == "__main__":
    main()
