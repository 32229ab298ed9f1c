"""Search a fixed set of boards on one core, and print the node count and the speed.

The count changes only when a search or its weights do, so it shows whether an edit was harmless.
"""

import json
from argparse import ArgumentParser, Namespace

from twofold.cli.arguments import add_json

BOTS = ["expectimax", "strong", "champion:table=no"]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "bots", nargs="*", default=BOTS, metavar="BOT", help=f"(default: {' '.join(BOTS)})"
    )
    add_json(parser)


def run(arguments: Namespace) -> int:
    from twofold.bots.bench import bench
    from twofold.bots.bench_boards import BOARDS

    results = [bench(spec) for spec in arguments.bots]
    if arguments.json:
        print(json.dumps({"boards": len(BOARDS), "results": [one._asdict() for one in results]}))
        return 0
    width = max(len(name) for name in ["bot", *arguments.bots])
    print(f"{'bot':<{width}} {'nodes':>13} {'nodes/s':>13} {'boards/s':>10}")
    for bot, nodes, nodes_a_second, boards_a_second in results:
        print(f"{bot:<{width}} {nodes:>13,} {nodes_a_second:>13,.0f} {boards_a_second:>10,.0f}")
    return 0
