"""What a formation's limits cost, and how fast compiled code reads the champion's tables.

python benchmarks/formations.py limits L3 256    # builds two tables in the cache
python benchmarks/formations.py probe            # needs `twofold solve champion`
"""

import argparse
import random
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numba
import numpy as np
from numpy.typing import NDArray

from twofold import Board, IllegalError
from twofold.engine.packed import pack
from twofold.solve import champion
from twofold.solve.chain import table_chance
from twofold.solve.formations import read_formation
from twofold.solve.probe import Probe
from twofold.solve.problem import Problem, formation_problem
from twofold.solve.table import Table
from twofold.solve.tables import open_table, solve

WIDE_SLACK = 104
GAMES = 200
LAST_512 = Board.parse("16384,8192,4096,2/2048,1024,512,4/2,4,8,2/0,0,0,2")


def built(problem: Problem) -> Table:
    began = time.process_time()
    summary = solve(problem)
    seconds = time.process_time() - began
    print(f"{summary.name}: {summary.value:.6f} from a tidy start, {seconds:.0f} s of CPU")
    table = open_table(problem)
    assert table
    return table


def best_play(table: Table, start: Board) -> Iterator[tuple[Board, Board, float]]:
    """Each board of some games, with the afterstate and the value of its best move."""
    draw = random.Random(1)
    for _ in range(GAMES):
        board = start
        with suppress(IllegalError):  # The target is made, or the formation is lost.
            while True:
                direction, value = max(table.values(board).items(), key=lambda pair: pair[1])
                after = board.slide(direction).board
                yield board, after, value
                if value == 1:
                    break
                board = after.place(draw.choice(after.empty_cells()), draw.choice([2] * 9 + [4]))


def compare_limits(name: str, target: int) -> None:
    formation = read_formation(name)
    usual = built(formation_problem(formation, target))
    wide = built(formation_problem(replace(formation, name="wide", slack=WIDE_SLACK), target))
    walls = max(formation.arrangements)
    tiles = (2**30 >> cell if walls >> cell & 1 else 2 << cell % 2 for cell in range(16))
    losses = []
    for board, _, value in best_play(wide, Board(tiles)):
        try:
            losses.append(value - max(usual.values(board).values()))
        except IllegalError:
            losses.append(value)
    middle, high, most = np.percentile(losses, [50, 99, 100])
    print(f"loss on {len(losses):,} boards: median {middle:.6f}, 99% {high:.6f}, most {most:.6f}")


@numba.njit  # type: ignore[untyped-decorator]
def count_covered(probe: Probe, boards: NDArray[np.uint64]) -> int:
    covered = 0
    for top, bottom in boards:
        covered += table_chance(probe, (top, bottom)) > 0
    return covered


def time_probe() -> None:
    probe, table = champion.open_chain(), open_table(champion.CHAIN[0])
    assert table
    inside = [after for _, after, _ in best_play(table, LAST_512)]
    outside = [Board(tile // 8 if tile > 256 else tile for tile in board.cells) for board in inside]
    for label, boards in (("in a table", inside), ("with no block", outside)):
        packed = np.array([*map(pack, boards)])
        covered = count_covered(probe, packed)
        began = time.process_time()
        count_covered(probe, packed)
        nanoseconds = 1e9 * (time.process_time() - began) / len(boards)
        print(f"{len(boards):,} afterstates {label}: {covered:,} found, {nanoseconds:.0f} ns each")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("limits", "probe"))
    parser.add_argument("formation", nargs="?", default="L3")
    parser.add_argument("target", nargs="?", type=int, default=256)
    arguments = parser.parse_args()
    if arguments.what == "limits":
        compare_limits(arguments.formation, arguments.target)
    else:
        time_probe()


if __name__ == "__main__":
    main()
