"""Judge every move of a Twofold record or a 2048verse replay, and show what decided the game."""

import json
import sys
from argparse import ArgumentParser, Namespace

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from twofold.cli.arguments import add_json
from twofold.cli.filtering import wants_colour
from twofold.coach import Coach, Reviewer
from twofold.coach.report import move_list, review_report
from twofold.records.reading import read_record_file

SECONDS_A_LINE = 2.0  # Of progress, where standard error is no terminal.


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record or a replay; - is standard input")
    output = parser.add_mutually_exclusive_group()
    add_json(output)
    output.add_argument("--moves", action="store_true", help="list every move before the summary")


def run(arguments: Namespace) -> int:
    reviewer = Reviewer(Coach(), read_record_file(arguments.file))
    reviewer.advance(0)  # The first move may compile or solve, and says so itself.
    if (console := Console(stderr=True)).is_terminal:
        _judge_with_bar(reviewer, console)
    else:
        _judge_with_lines(reviewer)
    review = reviewer.finish()
    if arguments.json:
        print(json.dumps(review.to_object()))
        return 0
    if arguments.moves and review.moves:
        print(move_list(review), end="\n\n")
    print(review_report(review, coloured=wants_colour()))
    return 0


def _judge_with_bar(reviewer: Reviewer, console: Console) -> None:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True) as bar:
        task = bar.add_task("reviewing", total=reviewer.total)
        while reviewer.advance():
            bar.update(task, completed=reviewer.judged)


def _judge_with_lines(reviewer: Reviewer) -> None:
    while reviewer.advance(SECONDS_A_LINE) and not reviewer.done:
        print(f"twofold: {reviewer.judged:,} of {reviewer.total:,} moves judged", file=sys.stderr)
