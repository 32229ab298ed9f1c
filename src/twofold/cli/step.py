"""Slide each board, and spawn if something moved. The exit status is 1 if no board moved."""

from __future__ import annotations

from twofold.cli.arguments import add_direction, add_fours, add_seed
from twofold.cli.filtering import add_board, answer_each
from twofold.rules.dealer import Dealer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from twofold.rules.board import Board


def add_arguments(parser: ArgumentParser) -> None:
    add_direction(parser)
    add_board(parser)
    add_fours(parser)
    add_seed(parser, help="give `new` and every step the same seed to play that seed's game")


def run(arguments: Namespace) -> int:
    dealer = Dealer(arguments.seed, arguments.fours)

    def answer(board: Board) -> tuple[Board, bool]:
        slide = board.slide(arguments.direction)
        return dealer.spawn(slide.board) if slide.moved else board, slide.moved

    return answer_each(arguments.board, answer)
