"""List each board's legal directions on a line. The exit status is 1 if no board had any."""

from __future__ import annotations

from twofold.cli.filtering import add_board, answer_each

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from twofold.rules.board import Board


def add_arguments(parser: ArgumentParser) -> None:
    add_board(parser)


def run(arguments: Namespace) -> int:
    def answer(board: Board) -> tuple[str, bool]:
        legal = board.legal_moves()
        return " ".join(map(str, legal)), bool(legal)

    return answer_each(arguments.board, answer)
