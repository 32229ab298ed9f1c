"""`champion`: the network's search, and an exact table for the most crowded stretch."""

from functools import cached_property

import numpy as np

from twofold.bots.bot import Bot
from twofold.bots.learned import LearnedBot, chosen_network
from twofold.bots.options import allow_only
from twofold.engine import packed
from twofold.engine.network.search import Effort
from twofold.engine.playing import Directions, legal_values
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import InvalidError, quoted
from twofold.solve.endgame.lookup import NOT_AN_ENDGAME, Endgames, endgame_of
from twofold.solve.endgame.playing import play_on, rate_moves
from twofold.solve.endgame.table import endgame_table

CHAMPION = Effort(threshold=5e-3, guards_row=True, deepening=4.0)


class Champion(LearnedBot):
    """The table is built for the first whole game on 4x4, or the first board that needs it."""

    def values(self, board: Board) -> dict[Direction, float]:
        if not packed.fits(board) or endgame_of(packed.pack(board)) == NOT_AN_ENDGAME:
            return super().values(board)
        values = np.empty(len(Direction))
        rate_moves(self._table, *self._searcher.parts, packed.pack(board), values)
        return legal_values(values)

    def _stretch(
        self, board: Board, seed: int, counter: int, directions: Directions
    ) -> tuple[Board, int]:
        start, values = packed.pack(board), np.empty(len(Direction))
        player = (self._table, *self._searcher.parts)
        end, moves = play_on(*player, start, values, seed, counter, directions)
        return packed.unpack(end), moves

    @cached_property
    def _table(self) -> Endgames:
        return endgame_table()


def make_champion(options: dict[str, str]) -> Bot:
    allow_only(options, "champion", "weights", "table")
    table = options.get("table", "yes").lower()
    if table not in ("yes", "no"):
        raise InvalidError(f"table is yes or no, not {quoted(options['table'])}")
    return (Champion if table == "yes" else LearnedBot)(CHAMPION, chosen_network(options))
