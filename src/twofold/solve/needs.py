"""What a solve will need, worked out at once from a count of boards; and what cannot be solved."""

import math
from typing import NamedTuple

from twofold.rules.errors import TwofoldError
from twofold.solve.problem import Problem

MAX_FREE_CELLS = 12  # What a key holds.
MAX_CELLS = 16  # What the indexes of the lines hold,
MAX_LINE = 6  # and the table of one line.
MAX_TILE = 8192  # What the pay of a move holds.

# Fitted to whole games from 2x4 to 2x5, on one server core.
_REACHED = 2.7  # Over the number of cells, this is the share of boards that play reaches.
_BYTES_A_STATE = 7
_SECONDS_A_STATE = 2e-7
_UNSHARED = 0.25  # The part of that time which more threads do not shorten.
_QUICK_STATES = 100_000_000
_YEAR = 365 * 86400


class Needs(NamedTuple):
    """Estimates for a whole game. With given start boards, play may reach far fewer states."""

    states: int

    @property
    def disk(self) -> int:
        """In bytes, at the peak."""
        return self.states * _BYTES_A_STATE

    @property
    def is_quick(self) -> bool:
        """Whether the table may be built without being asked for."""
        return self.states <= _QUICK_STATES

    def describe(self, jobs: int = 1) -> str:
        states = f"{self.states:.1e}".replace("e+0", "e").replace("e+", "e")
        seconds = self.states * _SECONDS_A_STATE * (_UNSHARED + (1 - _UNSHARED) / jobs)
        return (
            f"about {states} states, {describe_bytes(self.disk)} of disk and"
            f" {_describe_seconds(seconds)}"
            f" on {jobs} core{'s' * (jobs > 1)}"
        )


def needs_of(problem: Problem) -> Needs:
    boards = _count_boards(problem) // len(problem.symmetries)
    return Needs(math.ceil(boards * _REACHED / max(len(problem.free_cells), 3)))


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


def check_solvable(problem: Problem) -> None:
    """Refuse what no disk would help with."""
    if len(problem.free_cells) > MAX_FREE_CELLS:
        reason = f"{MAX_FREE_CELLS} cells that are not walls"
    elif problem.size.cells > MAX_CELLS or max(problem.size) > MAX_LINE:
        reason = f"{MAX_CELLS} cells, in lines of at most {MAX_LINE}"
    elif problem.top_tile > MAX_TILE:
        reason = f"the tile {MAX_TILE}"
    else:
        return
    raise TwofoldError(
        f"{problem.name} cannot be solved: it would need {needs_of(problem).describe()},"
        f" and the solver takes at most {reason}"
    )


def describe_bytes(count: int) -> str:
    return _in_units(count, {"EB": 1e18, "PB": 1e15, "TB": 1e12, "GB": 1e9, "MB": 1e6, "kB": 1e3})


def _describe_seconds(seconds: float) -> str:
    units: dict[str, float] = {"years": _YEAR, "days": 86400, "h": 3600, "min": 60, "s": 1}
    return _in_units(max(seconds, 1), units)


def _in_units(amount: float, units: dict[str, float]) -> str:
    """In the first unit that the amount fills, or else the last."""
    unit = next((unit for unit in units if amount >= units[unit]), [*units][-1])
    scaled = amount / units[unit]
    if scaled >= 1e9:
        return f"{scaled:.0e} {unit}".replace("+", "")
    return f"{scaled:,.{0 if scaled >= 10 or unit == 's' else 1}f} {unit}"
