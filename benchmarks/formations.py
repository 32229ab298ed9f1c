"""What a formation's limit costs on the boards that the coach calls exact.

python benchmarks/formations.py L3 256    # builds two tables in the cache
"""

import argparse
import random
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from twofold import Board, IllegalError
from twofold.solve.formations import read_formation
from twofold.solve.problem import Problem, formation_problem
from twofold.solve.table import Table
from twofold.solve.tables import open_table, solve

WIDE_SLACK = 240
GAMES = 300
SLIPS = 0.05


def built(problem: Problem) -> Table:
    began = time.process_time()
    summary = solve(problem)
    seconds = time.process_time() - began
    print(f"{summary.name}: {summary.value:.6f} from a tidy start, {seconds:.0f} s of CPU")
    table = open_table(problem)
    assert table
    return table


def boards_of_games(table: Table, start: Board) -> Iterator[tuple[Board, float]]:
    """Each with its value. A few moves are random ones that keep the formation."""
    draw = random.Random(2)
    for _ in range(GAMES):
        board = start
        with suppress(IllegalError):  # The formation is lost.
            while (best := max((values := table.values(board)).values())) < 1:
                yield board, best
                is_slip = draw.random() < SLIPS
                move = draw.choice([*values]) if is_slip else max(values, key=values.__getitem__)
                after = board.slide(move).board
                board = after.place(draw.choice(after.empty_cells()), draw.choice([2] * 9 + [4]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("formation")
    parser.add_argument("target", type=int)
    arguments = parser.parse_args()
    formation = read_formation(arguments.formation)
    usual = built(formation_problem(formation, arguments.target))
    wider = replace(formation, name="wide", slack=WIDE_SLACK)
    wide = built(formation_problem(wider, arguments.target))
    walls = max(formation.arrangements)
    start = Board(2**30 >> cell if walls >> cell & 1 else 2 << cell % 2 for cell in range(16))
    boards, losses = 0, []
    for board, value in boards_of_games(wide, start):
        boards += 1
        with suppress(IllegalError):
            limited = max(usual.values(board).values())
            if not usual.problem.is_near_a_limit(board, limited):
                losses.append(value - limited)
    middle, high, most = np.percentile(losses, [50, 99, 100])
    print(f"{len(losses):,} of {boards:,} boards are called exact")
    print(f"they are too low by: median {middle:.6f}, 99% {high:.6f}, most {most:.6f}")


if __name__ == "__main__":
    main()
