"""Give a number for each direction on each board: exact where the size is solved, and otherwise
an estimate. The exit status is 1 if every game was over."""

import json
from argparse import ArgumentParser, Namespace

from twofold.cli.arguments import add_json
from twofold.cli.filtering import add_board, answer_each
from twofold.coach import Coach
from twofold.coach.report import hint_report
from twofold.rules.board import Board


def add_arguments(parser: ArgumentParser) -> None:
    add_board(parser)
    add_json(parser)


def run(arguments: Namespace) -> int:
    coach = Coach()

    def answer(board: Board) -> tuple[object, bool]:
        hint = coach.hint(board)
        text = json.dumps(hint.to_object()) if arguments.json else hint_report(hint)
        return text, hint.best is not None

    return answer_each(arguments.board, answer)
