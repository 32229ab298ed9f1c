"""Print an opening board."""

from __future__ import annotations

from twofold.cli.arguments import add_fours, add_seed, add_size
from twofold.rules.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    add_size(parser)
    add_seed(parser)
    add_fours(parser)


def run(arguments: Namespace) -> int:
    print(Game(arguments.seed, arguments.size, fours=arguments.fours).board)
    return 0
