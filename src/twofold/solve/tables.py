"""Solving a problem into the cache, and asking the tables that are there.

Numba is loaded only when a table is built or opened, so a stored answer comes at once.
"""

from __future__ import annotations

import functools
import logging
import os
import re
import shutil
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from twofold.cores import usable_cores
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError, InvalidError, TwofoldError, quoted
from twofold.rules.size import Size
from twofold.rules.spawn import FOURS
from twofold.solve import cache, table_file
from twofold.solve.cache import files_of, locked, tables_folder
from twofold.solve.estimate import check_solvable, describe_bytes, estimate, in_all
from twofold.solve.formations import Formation
from twofold.solve.problem import Problem, formation_problem
from twofold.solve.table_file import DamagedTableError, Summary, Writer, checked_summary

if TYPE_CHECKING:
    from twofold.solve.table import Table

Progress = Callable[[float], None]
"""Told the share of the work that is done, from 0 to 1."""

_REACH_SHARE = 0.4
_WORTH_A_NOTICE = 2  # CPU seconds.
_MAX_MEMORY = 64 * 10**9  # Past this, a layer has more boards than its 32-bit counts can hold.
_log = logging.getLogger("twofold")


class Answer(NamedTuple):
    """A formation table's chances of its target. A move that leaves the table has none."""

    name: str
    target: int
    values: dict[Direction, float]


def is_solved(size: Size, target: int | None = None, fours: float = FOURS) -> bool:
    """Whether there is a finished table for the whole game, for score or for this tile."""
    try:
        return stored_summary(Problem(size, target, fours=fours)) is not None
    except TwofoldError:
        return False


def exact_values(
    board: Board, target: int | None = None, fours: float = FOURS
) -> dict[Direction, float] | None:
    """For each legal direction, the points still to come or the chance of the target.

    None if no finished table of the whole game can answer for this board. It never builds one.
    """
    try:
        table = open_table(Problem(board.size, target, fours=fours))
        return table.values(board) if table else None
    except TwofoldError:
        return None


def look_up(board: Board, name: str | None = None, fours: float = FOURS) -> Answer | None:
    """From the built formation table that covers the board at these odds, or from the named one.

    Of several it takes the largest target, which is nearest to the walls, and then the best chance.
    If the named table cannot answer, the error says why.
    """
    answers = []
    for each in cache.table_names():
        if each.lower() == (name or each).lower():
            with suppress(*() if name else (IllegalError, DamagedTableError)):
                if (table := _open_formation(each)) and (name or table.problem.fours == fours):
                    answers.append(Answer(each, table.problem.top_tile, table.values(board)))
    if name and not answers:
        raise InvalidError(f"{quoted(name)} is not a finished formation table")
    return max(answers, key=lambda a: (a.target, max(a.values.values())), default=None)


def _open_formation(name: str) -> Table | None:
    problem = built_problem(name)
    return open_table(problem) if problem and problem.formation else None


def built_problem(name: str) -> Problem | None:
    """What the finished table of this name solves, if it is a whole game or a player's formation.

    Raises `DamagedTableError`.
    """
    path = files_of(name).table
    with suppress(FileNotFoundError), path.open("rb") as file:
        terms, fours = table_file.read_summary(path, file).definition, FOURS
        if terms and isinstance(terms[-1], dict):
            fours = terms.pop()["fours"]
        match terms:
            case [fields, target, None] if not Formation(*fields).least_wall:
                return formation_problem(Formation(*fields), target, fours=fours)
            case [] if whole := re.fullmatch(r"(\dx\d)(?:-to-(\d+))?(-fours-.+)?", name):
                return Problem(Size.parse(whole[1]), int(whole[2] or 0) or None, fours=fours)
    return None


def built_problems(fours: float | None = FOURS) -> list[Problem]:
    """`built_problem` of every table that has one and is for these odds, or with None, for any."""
    problems = []
    for name in cache.table_names():
        with suppress(TwofoldError, OSError):
            problems.append(built_problem(name))
    return [problem for problem in problems if problem and fours in (None, problem.fours)]


def stored_summary(problem: Problem) -> Summary | None:
    """None unless the table is finished, sound, and made from this definition."""
    try:
        summary = checked_summary(files_of(problem.name).table)
    except (FileNotFoundError, NotADirectoryError, DamagedTableError):
        return None
    return summary if summary.definition == problem.definition else None


def open_table(problem: Problem) -> Table | None:
    """None unless the table is finished, and any that follows it too."""
    path, followers = files_of(problem.name).table, _open_followers(problem)
    if followers is None:
        return None
    try:
        status = path.stat()
        table = _open_table(problem, path, followers, (status.st_ino, status.st_mtime_ns))
    except (FileNotFoundError, NotADirectoryError, DamagedTableError):
        return None
    if table.is_closed:
        _open_table.cache_clear()
        return open_table(problem)
    return table if table.summary.definition == problem.definition else None


def _open_followers(problem: Problem) -> tuple[Table, ...] | None:
    opened = tuple(filter(None, map(open_table, problem.followers)))
    return opened if len(opened) == len(problem.followers) else None


@functools.lru_cache(maxsize=32)
def _open_table(problem: Problem, path: Path, later: tuple[Table, ...], _version: object) -> Table:
    from twofold.solve.table import Table

    cache.mapped.add(table := Table(problem, path, later))
    return table


def solve(problem: Problem, jobs: int | None = None, progress: Progress | None = None) -> Summary:
    """Build the table on `jobs` threads, unless it is there already; a stopped run goes on."""
    return solve_all(problem.name, [problem], jobs, progress)[0]


def solve_all(
    name: str, problems: Sequence[Problem], jobs: int | None, progress: Progress | None
) -> list[Summary]:
    """`solve` several problems, and those that follow them, as one piece of work."""
    jobs = jobs or usable_cores()
    in_order = [*dict.fromkeys(each for problem in problems for each in problem.chain[::-1])]
    for problem in in_order:
        check_solvable(problem)
    summaries = {problem: stored_summary(problem) for problem in in_order}
    missing = [problem for problem in in_order if not summaries[problem]]
    if any(problem.is_whole_game or problem.formation for problem in missing):
        _check_room(name, missing, jobs)
    done, whole = 0.0, in_all(map(estimate, missing)).cpu_seconds

    def report(seconds: float, share: float) -> None:
        if progress:
            progress(min((done + seconds * share) / whole, 1))

    for problem in missing:
        seconds = estimate(problem).cpu_seconds
        with locked(problem.name):
            summaries[problem] = stored_summary(problem) or _build(
                problem, jobs, functools.partial(report, seconds)
            )
        done += seconds
    return [summary for problem in problems if (summary := summaries[problem])]


def _check_room(name: str, problems: list[Problem], jobs: int) -> None:
    """Refuse what the disk or the memory cannot hold, and say what a long run needs."""
    needs, folder = in_all(map(estimate, problems)), tables_folder()
    used = sum(files_of(problem.name).bytes_used() for problem in problems)
    free = shutil.disk_usage(next(p for p in (folder, *folder.parents) if p.exists())).free + used
    memory = _MAX_MEMORY
    if hasattr(os, "sysconf"):
        memory = min(memory, os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"))
    if needs.disk > free:
        lack = f"{needs.describe(jobs)}, and {describe_bytes(free)} is free in {folder}"
    elif needs.memory > memory:
        lack = f"about {describe_bytes(needs.memory)} of memory, not {describe_bytes(memory)}"
    else:
        if needs.cpu_seconds > _WORTH_A_NOTICE:
            begun = any(files_of(problem.name).valued.exists() for problem in problems)
            verb = "going on with" if begun else "solving"
            _log.warning("twofold: %s %s: %s", verb, name, needs.describe(jobs))
        return
    raise TwofoldError(f"{name} does not fit: it needs {lack}")


def _build(problem: Problem, jobs: int, report: Progress) -> Summary:
    from twofold.solve.builder import Builder
    from twofold.solve.index import index_of
    from twofold.solve.table import end_values

    files = files_of(problem.name)
    if files.table.exists():
        state = "has changed" if cache.listing_of(problem.name).summary else "is damaged"
        _log.warning("twofold: the table %s %s, and will be built again", problem.name, state)
        cache.delete_finished(problem.name)
    if (followers := _open_followers(problem)) is None:
        raise TwofoldError(f"a table that follows {problem.name} was cleared during this run")
    index = index_of(problem)
    ends = functools.partial(end_values, index, followers)
    report(0)
    with (
        Writer(files.reached, problem.definition) as reached,
        Writer(files.valued, problem.definition) as valued,
        ThreadPoolExecutor(jobs) as pool,
    ):
        builder = Builder(index, reached, valued, ends, pool if jobs > 1 else None)
        expected, found, states = max(estimate(problem).states, 1), 0, 0
        for count in builder.reach():
            found += count
            report(_REACH_SHARE * min(found / expected, 1))
        first = _REACH_SHARE if found else 0
        for count in builder.value():
            states += count
            report(first + (1 - first) * min(states / (found or expected), 1))
        summary = valued.finish(problem.name, states, builder.start_value())
    files.reached.unlink()
    files.valued.replace(files.table)
    table_file.record_check(files.table, passed=True)
    return summary
