"""Show each board as a table, in colour on a terminal unless NO_COLOR is set."""

from __future__ import annotations

from twofold.cli.filtering import add_board, answer_each, wants_colour
from twofold.rules.table import board_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    add_board(parser)


def run(arguments: Namespace) -> int:
    coloured = wants_colour()
    return answer_each(arguments.board, lambda board: (board_table(board, coloured=coloured), True))
