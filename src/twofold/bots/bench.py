"""Counting and timing a bot's search on the bench boards."""

import time
from typing import NamedTuple

from twofold.bots.bench_boards import BOARDS
from twofold.bots.builtin import load_builtin
from twofold.bots.engine_bot import EngineBot
from twofold.rules.errors import InvalidError, quoted

LEAST_SECONDS = 0.5


class Bench(NamedTuple):
    bot: str
    nodes: int
    nodes_per_second: float
    boards_per_second: float


def count_nodes(bot: EngineBot) -> int:
    return sum(bot.analyse(board, line=False).nodes for board in BOARDS)


def bench(spec: str) -> Bench:
    """The boards are searched once for the count, and then again until the time can be trusted."""
    bot = load_builtin(spec)
    if not isinstance(bot, EngineBot) or not (nodes := count_nodes(bot)):
        raise InvalidError(f"{quoted(spec)} does not search, so it has no nodes to count")
    passes, began = 0, time.process_time()
    while (seconds := time.process_time() - began) < LEAST_SECONDS:
        count_nodes(bot)
        passes += 1
    return Bench(spec, nodes, passes * nodes / seconds, passes * len(BOARDS) / seconds)
