"""Valuing the layers from the largest tile sum down. A slide keeps the sum; a spawn raises it."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline, kernel
from twofold.engine.network.pages import zeros
from twofold.rules.spawn import FOURS
from twofold.solve.bitmaps import count_bits
from twofold.solve.endgame.fillings import filling_number, fillings
from twofold.solve.endgame.layout import ABSENT, Chances, Layout, locate
from twofold.solve.endgame.nibbles import afterstates, empty_marks, is_afterstate, skeleton_of
from twofold.solve.endgame.rim import rim_value

Numbers = NDArray[np.int64]
Group = tuple[Numbers, int, Numbers]  # Skeletons, and the half and list of their shared fillings.


def sweep(layout: Layout, jobs: int) -> Iterator[tuple[int, Chances]]:
    """Each layer's half sum, with the chance of the goal from each of its afterstates."""
    after_two = after_four = np.zeros(0, np.uint16)  # The next two layers, before the slide.
    with ThreadPoolExecutor(jobs) as threads:
        for layer in range(len(layout.layer_sizes) - 1, layout.skeletons["half"].min() - 1, -1):
            spawning, sliding = zeros((2, int(layout.layer_sizes[layer])), np.uint16)
            groups = [*_groups(layout, layer, jobs)]
            for value in (
                partial(_value_afterstates, layout, after_two, after_four, spawning),
                partial(_value_boards, layout, spawning, sliding),
            ):
                list(threads.map(value, groups))
            after_two, after_four = sliding, after_two
            yield layer, spawning


def _groups(layout: Layout, layer: int, jobs: int) -> Iterator[Group]:
    halves, free = layer - layout.skeletons["half"], layout.skeletons["free"]
    present = (halves >= 0) & (halves <= layout.skeletons["most_filling"])
    for cells, half in sorted(set(zip(free[present], halves[present], strict=True)), reverse=True):
        numbers = np.flatnonzero(present & (free == cells) & (halves == half))
        shared = fillings(int(cells), int(half))
        for job in range(min(jobs, len(numbers))):
            yield numbers[job::jobs].copy(), int(half), shared


@inline
def _find_runs(skeleton: int, runs: Numbers) -> int:
    """Write a mask and a shift for each run of free cells, and give their number.

    filling  a b c d e   ->   # # a b # c d e     two runs, shifted by two cells and by three
    """
    count = free = 0
    for cell in range(16):
        if not skeleton >> 4 * cell & 15:
            if not count or runs[count - 1, 1] != 4 * (cell - free):
                runs[count, 0], runs[count, 1] = 0, 4 * (cell - free)
                count += 1
            runs[count - 1, 0] |= 15 << 4 * free
            free += 1
    return count


@inline
def _filled(skeleton: int, runs: Numbers, count: int, filling: int) -> int:
    for run in range(count):
        skeleton |= (filling & runs[run, 0]) << runs[run, 1]
    return skeleton


@inline
def _spawn_total(layout: Layout, later: Chances, block: int, board: int, exponent: int) -> int:
    total, empty = 0, empty_marks(board)
    while empty:
        cell = empty & -empty
        total += later[block + filling_number(layout.numbering, board | cell * exponent)]
        empty ^= cell
    return total


@kernel
def _value_afterstates(
    layout: Layout, after_two: Chances, after_four: Chances, out: Chances, group: Group
) -> None:
    """The mean over the spawns. Places that no slide can lead to are left at zero."""
    numbers, half, shared = group
    runs = np.empty((8, 2), np.int64)
    for number in numbers:
        skeleton, blocks = layout.skeletons[number], layout.blocks[number]
        count, room = _find_runs(skeleton["board"], runs), skeleton["most_filling"] - half
        for place in range(len(shared)):
            board = _filled(skeleton["board"], runs, count, shared[place])
            if not is_afterstate(board):
                continue
            if room < 2:  # A spawn could leave the table.
                out[blocks[half] + place] = rim_value(board)
            else:
                total = (1 - FOURS) * _spawn_total(layout, after_two, blocks[half + 1], board, 1)
                total += FOURS * _spawn_total(layout, after_four, blocks[half + 2], board, 2)
                out[blocks[half] + place] = total / count_bits(empty_marks(board)) + 0.5


@kernel
def _value_boards(layout: Layout, spawning: Chances, out: Chances, group: Group) -> None:
    """The best of the slides."""
    numbers, half, shared = group
    runs = np.empty((8, 2), np.int64)
    for number in numbers:
        skeleton, block = layout.skeletons[number]["board"], layout.blocks[number, half]
        count = _find_runs(skeleton, runs)
        for place in range(len(shared)):
            board, best = _filled(skeleton, runs, count, shared[place]), 0
            for after in afterstates(layout.slides, board):
                if after == board:
                    continue
                if skeleton_of(after) == skeleton:
                    found = block + filling_number(layout.numbering, after)
                else:
                    found = locate(layout, after)[1]
                best = max(best, rim_value(after) if found == ABSENT else spawning[found])
            out[block + place] = best
