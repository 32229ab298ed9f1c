"""What building a table will take, worked out beforehand; and what cannot be built."""

import functools
import math
from collections.abc import Iterable
from typing import NamedTuple

from twofold.rules.errors import TwofoldError
from twofold.solve.problem import Problem

MAX_FREE_CELLS = 12  # Outside a formation.
MAX_CELLS = 16  # What a key holds,
MAX_LINE = 6  # and the table of one line's slides.
MAX_TILE = 8192
_MAX_ARRANGEMENTS_BY_TARGET = 6_000_000  # free9-512, which takes over a terabyte.

# Fitted on one server core: to whole games from 2x4 to 2x5, and to L3, L3t and 4421.
_REACHED = 2.7  # Over the number of cells, this is the share of boards that play reaches.
_BYTES_A_STATE, _MEMORY_A_STATE, _SECONDS_A_STATE = 7, 0.15, 2e-7
_FORMATION_BYTES, _PRUNED_BYTES, _FORMATION_SECONDS = 0.85, 0.55, 8e-8  # For each state.
_FORMATION_MEMORY = 12  # Bytes, for each state of the largest layer.
_UNSHARED = 0.25  # The part of the time which more threads do not shorten.
_QUICK_SECONDS = 20
_TERABYTE = 10**12


class Estimate(NamedTuple):
    """With given start boards, play may reach far fewer states than this."""

    states: int
    disk: int  # Bytes, at the peak.
    memory: int
    cpu_seconds: float

    @property
    def is_quick(self) -> bool:
        """Whether the table may be built without being asked for."""
        return self.cpu_seconds <= _QUICK_SECONDS

    def describe(self, jobs: int = 1) -> str:
        states = f"{self.states:.1e}".replace("e+0", "e").replace("e+", "e")
        seconds = max(self.cpu_seconds * (_UNSHARED + (1 - _UNSHARED) / jobs), 1)
        time = _in_units(
            seconds, {"years": 31_536_000, "days": 86400, "h": 3600, "min": 60, "s": 1}
        )
        cores = f"{jobs} core{'s' * (jobs > 1)}"
        return f"about {states} states, {describe_bytes(self.disk)} of disk and {time} on {cores}"


def in_all(estimates: Iterable[Estimate]) -> Estimate:
    """For tables that are built one after another."""
    states, disk, memory, seconds = zip(Estimate(0, 0, 0, 0), *estimates, strict=True)
    return Estimate(sum(states), sum(disk), max(memory), sum(seconds))


@functools.cache
def estimate(problem: Problem) -> Estimate:
    if problem.formation:
        check_solvable(problem)
        return _counted(problem, problem.formation.floor)
    boards = _count_boards(problem) // len(problem.symmetries)
    states = math.ceil(boards * _REACHED / max(len(problem.free_cells), 3))
    memory = int(states * _MEMORY_A_STATE)
    return Estimate(states, states * _BYTES_A_STATE, memory, states * _SECONDS_A_STATE)


def _count_boards(problem: Problem) -> int:
    """Boards whose large tiles leave room to have been made: making 2^e takes e - 1 cells."""
    cells = len(problem.free_cells)
    ways = [1] + [0] * cells  # By how many cells the larger tiles fill.
    for exponent in range(problem.top_tile.bit_length() - 1, -1, -1):
        most = cells if problem.starts else min(cells, cells + 2 - exponent)
        ways = [
            sum(ways[k] * math.comb(cells - k, filled - k) for k in range(filled + 1))
            if filled <= most
            else 0
            for filled in range(cells + 1)
        ]
    return ways[cells]


def _counted(problem: Problem, floor: float) -> Estimate:
    """A formation's states are counted exactly."""
    from twofold.solve.index import index_of

    layers = [*map(index_of(problem).ranks_in_layer, index_of(problem).totals)]
    states = sum(layers)
    disk = int(states * (_PRUNED_BYTES if floor else _FORMATION_BYTES))
    return Estimate(states, disk, max(layers) * _FORMATION_MEMORY, states * _FORMATION_SECONDS)


def check_solvable(problem: Problem) -> None:
    """Refuse what no disk would help with."""
    if problem.formation:
        size = len(problem.formation.arrangements) * problem.top_tile
        if size > _MAX_ARRANGEMENTS_BY_TARGET and not problem.units:
            raise TwofoldError(f"{problem.name} cannot be solved: it would need terabytes of disk")
        return
    if len(problem.free_cells) > MAX_FREE_CELLS:
        reason = f"{MAX_FREE_CELLS} cells that are not walls"
    elif problem.size.cells > MAX_CELLS or max(problem.size) > MAX_LINE:
        reason = f"{MAX_CELLS} cells, in lines of at most {MAX_LINE}"
    elif problem.top_tile > MAX_TILE:
        reason = f"the tile {MAX_TILE}"
    else:
        return
    needs = estimate(problem)
    besides = f", and it would need {needs.describe()}" if needs.disk > _TERABYTE else ""
    raise TwofoldError(
        f"{problem.name} cannot be solved: the solver takes at most {reason}{besides}"
    )


def describe_bytes(count: int) -> str:
    return _in_units(count, {"EB": 1e18, "PB": 1e15, "TB": 1e12, "GB": 1e9, "MB": 1e6, "kB": 1e3})


def _in_units(amount: float, units: dict[str, float]) -> str:
    """In the first unit that the amount fills, or else the last."""
    unit = next((unit for unit in units if amount >= units[unit]), [*units][-1])
    scaled = amount / units[unit]
    if scaled >= 1e9:
        return f"{scaled:.0e} {unit}".replace("+", "")
    return f"{scaled:,.{0 if scaled >= 10 or unit == 's' else 1}f} {unit}"
