"""Fixed boards, whose node count is the signature of a search: it changes when the search does."""

import time
from typing import NamedTuple, Protocol, runtime_checkable

from twofold.bots.builtin import load_builtin
from twofold.rules.board import Board
from twofold.rules.errors import InvalidError, quoted

# Large tiles from every part of a game, each over every one of these pairs of rows.
_UPPER_ROWS = (
    "16,8,4,0/4,2,0,0",
    "512,128,32,4/8,16,2,0",
    "2048,1024,256,64/4,8,32,16",
    "8192,4096,2048,1024/32,64,128,512",
    "16384,8192,4096,2048/16,256,512,1024",
    "32768,32768,4096,8/64,128,32,2",
    "4,32,8,2/64,1024,512,16",
    "2,256,2048,4/128,8,256,32",
)
_LOWER_ROWS = (
    "2,0,0,0/0,0,0,2",
    "4,8,2,0/2,0,4,0",
    "8,4,2,2/2,0,0,0",
    "2,16,4,0/0,4,2,0",
    "16,2,8,4/0,2,0,2",
    "4,2,16,8/2,4,2,0",
)
BOARDS = [Board.parse(f"{upper}/{lower}") for upper in _UPPER_ROWS for lower in _LOWER_ROWS]
LEAST_SECONDS = 0.5


@runtime_checkable
class Counting(Protocol):
    @property
    def nodes(self) -> int: ...


class Bench(NamedTuple):
    bot: str
    nodes: int
    nodes_per_second: float
    boards_per_second: float


def bench(spec: str) -> Bench:
    """The boards are searched once for the count, and then again until the time can be trusted."""
    bot = load_builtin(spec)
    if not isinstance(bot, Counting):
        raise InvalidError(f"{quoted(spec)} does not search, so it has no nodes to count")
    bot.values(BOARDS[0])  # Compiles the search. `prepare` would build a table that is not read.
    nodes_before = bot.nodes
    for board in BOARDS:
        bot.values(board)
    nodes, passes, began = bot.nodes - nodes_before, 0, time.process_time()
    while (seconds := time.process_time() - began) < LEAST_SECONDS:
        for board in BOARDS:
            bot.values(board)
        passes += 1
    return Bench(spec, nodes, passes * nodes / seconds, passes * len(BOARDS) / seconds)
