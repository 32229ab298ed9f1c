"""Slide each board in each direction in turn, and spawn nothing. The exit status is 1 if no board
moved."""

from __future__ import annotations

from twofold.cli.filtering import add_board
from twofold.cli.sliding import add_directions, slide_each

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    add_directions(parser)
    add_board(parser)


def run(arguments: Namespace) -> int:
    return slide_each(arguments, lambda afterstate: afterstate)
