"""Solve a small board exactly: the best expected score, or the best chance of a tile.

The table is kept, so the answer is immediate from then on and the bot `perfect` can play from
it. A run that is stopped goes on from where it was.
"""

import json
from argparse import ArgumentParser, Namespace

from twofold.cli.arguments import add_jobs, add_json, whole_number
from twofold.rules.size import Size
from twofold.solve.needs import needs_of
from twofold.solve.problem import Problem
from twofold.solve.progress import showing_progress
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
    with showing_progress(problem.name, is_long=not needs_of(problem).is_quick) as report:
        return solve(problem, jobs, report)
