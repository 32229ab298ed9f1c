"""Solving a problem into the cache, and opening what has been solved.

Numba is loaded only when a table is built or opened, so a stored answer comes at once.
"""

from __future__ import annotations

import functools
import logging
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from twofold.cores import usable_cores
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import TwofoldError
from twofold.rules.size import Size
from twofold.solve.cache import Files, files_of, keeping, locked_for_solving, tables_folder
from twofold.solve.journal import Journal
from twofold.solve.needs import check_solvable, describe_bytes, needs_of
from twofold.solve.problem import Problem
from twofold.solve.table_file import DamagedTableError, Summary, finish, trust, trusted_summary

if TYPE_CHECKING:
    from twofold.solve.table import Table

Progress = Callable[[float], None]
"""Told the share of the work that is done, from 0 to 1."""

_FORWARD_SHARE = 0.4
_WORTH_A_NOTICE = 10_000_000  # States.
_log = logging.getLogger("twofold")


def is_solved(size: Size, target: int | None = None) -> bool:
    """Whether there is a finished table for the whole game, for score or for this tile."""
    try:
        return stored_summary(Problem(size, target)) is not None
    except TwofoldError:
        return False


def exact_values(board: Board, target: int | None = None) -> dict[Direction, float] | None:
    """For each legal direction, the points still to come or the chance of the target.

    None if no finished table can answer for this board. It never builds one.
    """
    try:
        table = open_table(Problem(board.size, target))
        return table.values(board) if table else None
    except TwofoldError:
        return None


def stored_summary(problem: Problem) -> Summary | None:
    """None unless the table is finished and sound."""
    try:
        return trusted_summary(files_of(problem.name).table)
    except (FileNotFoundError, NotADirectoryError, DamagedTableError):
        return None


def open_table(problem: Problem) -> Table | None:
    """None unless the table is finished."""
    path = files_of(problem.name).table
    try:
        status = path.stat()
        return _open_table(problem, path, (status.st_ino, status.st_mtime_ns))
    except (FileNotFoundError, NotADirectoryError, DamagedTableError):
        return None


@functools.lru_cache(maxsize=8)
def _open_table(problem: Problem, path: Path, _version: tuple[int, int]) -> Table:
    from twofold.solve.table import Table

    return Table(problem, path)


def table_on_demand(problem: Problem) -> Table:
    """The table, built first if that is quick. For a larger one, the error names the command."""
    if stored_summary(problem) is None:
        check_solvable(problem)
        if not (needs := needs_of(problem)).is_quick:
            state = "damaged" if files_of(problem.name).table.exists() else "not built"
            target = f" --target {problem.target}" if problem.target else ""
            raise TwofoldError(
                f"the table {problem.name} is {state}: `twofold solve {problem.size}{target}`"
                f" builds it ({needs.describe()})"
            )
        solve(problem)
    if table := open_table(problem):
        return table
    raise TwofoldError(f"the table {problem.name} was cleared as it was being opened")


def solve(problem: Problem, jobs: int | None = None, progress: Progress | None = None) -> Summary:
    """Build the table on `jobs` threads, unless it is there already; a stopped run goes on."""
    check_solvable(problem)
    with keeping(problem.name):
        if summary := stored_summary(problem):
            return summary
        with locked_for_solving(problem.name):
            return stored_summary(problem) or _build(problem, jobs or usable_cores(), progress)


def _build(problem: Problem, jobs: int, progress: Progress | None) -> Summary:
    files = files_of(problem.name)
    _make_room(problem, files, jobs)

    from twofold.solve.layers import Sweeps
    from twofold.solve.space import space_of

    report = progress or (lambda _: None)
    report(0)
    expected = needs_of(problem).states
    states = valued_states = 0
    with (
        Journal(files.reached) as reached,
        Journal(files.valued) as valued,
        ThreadPoolExecutor(jobs) as threads,
    ):
        sweeps = Sweeps(space_of(problem), reached, valued, threads, jobs)
        for count in sweeps.forwards():
            states += count
            report(_FORWARD_SHARE * min(states / expected, 1))
        for count in sweeps.backwards():
            valued_states += count
            report(_FORWARD_SHARE + (1 - _FORWARD_SHARE) * valued_states / states)
        summary = finish(valued, problem.name, states, sweeps.start_value())
    trust(files.valued, summary)
    files.reached.unlink()
    files.valued.replace(files.table)
    return summary


def _make_room(problem: Problem, files: Files, jobs: int) -> None:
    """Drop a damaged table, refuse what the disk cannot hold, and say what a long run needs."""
    if files.table.exists():
        _log.warning("twofold: the table %s is damaged, and will be built again", problem.name)
        files.table.unlink()
    needs = needs_of(problem)
    free = shutil.disk_usage(tables_folder()).free + files.bytes_used()
    if problem.is_whole_game and needs.disk > free:
        raise TwofoldError(
            f"{problem.name} does not fit: it needs {needs.describe(jobs)},"
            f" and {describe_bytes(free)} is free in {tables_folder()}"
        )
    if problem.is_whole_game and needs.states > _WORTH_A_NOTICE:
        verb = "going on with" if files.reached.exists() else "solving"
        _log.warning("twofold: %s %s: %s", verb, problem.name, needs.describe(jobs))
