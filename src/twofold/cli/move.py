"""Slide each board, and spawn nothing. The exit status is 1 if no board moved."""

from __future__ import annotations

from twofold.cli.arguments import add_direction
from twofold.cli.filtering import add_board, answer_each

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from twofold.rules.board import Board


def add_arguments(parser: ArgumentParser) -> None:
    add_direction(parser)
    add_board(parser)


def run(arguments: Namespace) -> int:
    def answer(board: Board) -> tuple[Board, bool]:
        slide = board.slide(arguments.direction)
        return slide.board, slide.moved

    return answer_each(arguments.board, answer)
