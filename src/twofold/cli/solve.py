"""Solve a small board exactly: the best expected score, or the best chance of a tile.

The table is kept, so the answer is immediate from then on and the bot `perfect` can play from
it. A run that is stopped goes on from where it was.
"""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack

from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn

from twofold.cli.arguments import add_jobs, add_json, whole_number
from twofold.rules.size import Size
from twofold.solve.needs import needs_of
from twofold.solve.problem import Problem
from twofold.solve.table_file import Summary
from twofold.solve.tables import solve, stored_summary


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("size", type=Size.parse, metavar="RxC", help="rows by columns, as in 3x3")
    parser.add_argument(
        "--target",
        type=whole_number(),
        metavar="TILE",
        help="play for the best chance of this tile, not for score",
    )
    add_jobs(parser)
    add_json(parser)


def run(arguments: Namespace) -> int:
    size, target = arguments.size, arguments.target
    summary = _solve_with_progress(Problem(size, target), arguments.jobs)
    if arguments.json:
        print(json.dumps(_as_json(size, target, summary, arguments.jobs)))
    elif target:
        print(f"{size}: {summary.states:,} states short of {target}, up to symmetry")
        print(f"best chance of {target}: {summary.value:.6f}")
    else:
        print(f"{size}: {summary.states:,} states, up to symmetry")
        print(f"best expected score: {summary.value:,.6f}")
    return 0


def _as_json(size: Size, target: int | None, summary: Summary, jobs: int) -> dict[str, object]:
    """`states` and `expected_score` are always the whole game's: null if that is a long solve."""
    game = Problem(size)
    whole = _solve_with_progress(game, jobs) if needs_of(game).is_quick else stored_summary(game)
    answer: dict[str, object] = {
        "size": str(size),
        "states": whole and whole.states,
        "expected_score": whole and whole.value,
    }
    if target:
        answer |= {"target": target, "probability": summary.value, "target_states": summary.states}
    return answer


def _solve_with_progress(problem: Problem, jobs: int) -> Summary:
    """A bar on a terminal; elsewhere, for a long run, a line for each tenth."""
    console = Console(stderr=True)
    bar = Progress(
        *Progress.get_default_columns(), TimeElapsedColumn(), console=console, transient=True
    )
    task = bar.add_task(f"solving {problem.name}", total=1, start=False)
    is_long = not needs_of(problem).is_quick
    tenths = 0

    with ExitStack() as showing:

        def report(share: float) -> None:
            nonlocal tenths
            if console.is_terminal:
                if not bar.live.is_started:
                    showing.enter_context(bar).start_task(task)
                bar.update(task, completed=share)
            elif is_long and int(10 * share) > tenths:
                tenths = int(10 * share)
                print(f"twofold: {problem.name} is {10 * tenths}% solved", file=sys.stderr)

        return solve(problem, jobs, report)
