"""A bot's value for each direction, over a batch."""

import functools
import threading

import numpy as np
from numpy.typing import NDArray

from twofold.arrays.batches import Batch, checked_batch, size_of, tiles_of, to_boards, to_words
from twofold.bots.bot import Bot
from twofold.bots.engine_bot import EngineBot
from twofold.bots.loading import is_builtin, load_bot
from twofold.engine.bitboard import DIRECTIONS, Boards
from twofold.engine.evaluator import ILLEGAL
from twofold.engine.jit import kernel_with
from twofold.engine.packed import LARGEST_SUM
from twofold.engine.search import NO_ANSWER, search_board
from twofold.engine.state import EVALUATED, Search
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.size import STANDARD

Values = NDArray[np.float64]

_NODES_AT_A_TIME = 2**20  # Compiled code comes back to Python after this many, to see Ctrl-C.
_one_at_a_time = threading.Lock()  # The built-in bots are shared, and each serves one thread.
_builtin = functools.lru_cache(maxsize=4)(load_bot)


def values(batch: Batch, bot: str | Bot = "fast") -> Values:
    """Of shape (n, 4): what `bot.values` gives for each board, and -inf where a move is illegal.

    `bot` is a built-in bot's name, with any options, or a `Bot`.
    """
    checked_batch(batch)
    if isinstance(bot, Bot):
        return _values(batch, bot)
    if not (isinstance(bot, str) and is_builtin(bot)):
        raise InvalidError(f"{quoted(bot)} is neither a built-in bot nor a Bot: see load_bot")
    with _one_at_a_time:
        return _values(batch, _builtin(bot))


def _values(batch: Batch, bot: Bot) -> Values:
    found = np.full((len(batch), DIRECTIONS), ILLEGAL)
    done = _search_compiled(batch, bot, found) if len(batch) else 0
    for row, board in enumerate(to_boards(batch[done:]), done):
        for direction, value in bot.values(board).items():
            found[row, direction] = value
    return found


def _search_compiled(batch: Batch, bot: Bot, found: Values) -> int:
    """Fill in the first rows, if one search serves the whole batch. Gives how many."""
    if not isinstance(bot, EngineBot) or bot.settings.goal or bot.settings.limit.seconds:
        return 0
    if size_of(batch) == STANDARD and tiles_of(batch).sum(axis=(1, 2)).max() > LARGEST_SUM:
        return 0  # The engine takes such a board in another form than the rest.
    (first,) = to_boards(batch[:1])
    bot = bot.bot_for(first)
    search = bot.engine.search_for(first, bot.settings.limit)
    boards, done = to_words(batch, search.rules), 0
    while done < len(batch) and (more := _search_each(search, boards[done:], found[done:])):
        done += more
    return done


@kernel_with(_nrt=False)
def _search_each(search: Search, boards: Boards, found: Values) -> int:
    search.status[EVALUATED] = 0
    for row in range(len(boards)):
        if search.status[EVALUATED] > _NODES_AT_A_TIME:
            return row
        if search_board(search, search.rules.load(boards, row)) == NO_ANSWER:
            return row
        for direction in range(DIRECTIONS):
            found[row, direction] = search.values[direction]
    return len(boards)
