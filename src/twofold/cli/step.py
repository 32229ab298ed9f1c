"""Slide each board in each direction in turn, and spawn after each slide that moved. The exit
status is 1 if no board moved."""

from __future__ import annotations

from twofold.cli.arguments import add_fours, add_seed
from twofold.cli.filtering import add_board
from twofold.cli.sliding import add_directions, slide_each
from twofold.rules.spawner import Spawner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    add_directions(parser)
    add_board(parser)
    add_fours(parser)
    add_seed(parser, help="give `new` and every step the same seed to play that seed's game")


def run(arguments: Namespace) -> int:
    return slide_each(arguments, Spawner(arguments.seed, arguments.fours).spawn)
