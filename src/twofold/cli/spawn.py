"""Add one tile to each board. The exit status is 1 if every board was full."""

from __future__ import annotations

from twofold.cli.arguments import add_fours, add_seed
from twofold.cli.filtering import add_board, answer_each
from twofold.rules.spawner import Spawner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from twofold.rules.board import Board


def add_arguments(parser: ArgumentParser) -> None:
    add_board(parser)
    add_fours(parser)
    add_seed(parser)


def run(arguments: Namespace) -> int:
    spawner = Spawner(arguments.seed, arguments.fours)

    def answer(board: Board) -> tuple[Board, bool]:
        after = spawner.spawn(board)
        return after, after != board

    return answer_each(arguments.board, answer)
