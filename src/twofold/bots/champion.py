"""`champion`: a network that keeps a corner block, and exact tables for its crowded boards."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from twofold.bots.bot import Bot
from twofold.bots.engine_bot import Settings
from twofold.bots.options import allow_only
from twofold.bots.searching import NETWORK_OPTIONS, NetworkBot
from twofold.engine import Analysis, Scale, Tuning, evaluator
from twofold.engine.evaluator import Values
from twofold.engine.network.evaluators import NetworkEvaluator, network_evaluator
from twofold.engine.network.network import Network
from twofold.engine.network.row_guard import GUARD
from twofold.engine.network.weights_file import SHIPPED
from twofold.engine.packed import Packed
from twofold.engine.words import Form, same
from twofold.rules.board import Board
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.size import Size
from twofold.solve import champion
from twofold.solve.probe import NOT_COVERED, Probe, chance_after, find, value_after

BLOCK_WEIGHTS = SHIPPED.with_name("block.npz")
SETTINGS = Settings(tuning=Tuning(threshold=5e-3))
# Under this the best line is likely to leave the tables, which count that as a loss.
LEAST_TRUSTED_CHANCE = 0.2
# A table's share in a leaf's value. The network's share knows the order of the walls.
TABLE_SHARE = 0.7


@evaluator
class NetworkAndTables(NamedTuple):
    """A table plays where it has the board. Elsewhere the search does, and is drawn to them."""

    network: NetworkEvaluator
    tables: Probe

    @property
    def scale(self) -> Scale:
        return self.network.scale

    def covers(self, board: Board) -> bool:
        return self.network.covers(board)

    def probe(self, form: Form, board: Packed, values: Values) -> bool:
        """One table values all four moves: by the next one, a merge could look like a loss."""
        table, turn = find(self.tables, board)
        if table == NOT_COVERED:
            return False
        best = 0.0
        for direction, after in enumerate(form.afterstates(board)):
            if not same(after, board):
                chance = value_after(self.tables, table, turn, after)
                values[direction] = 0.0 if np.isnan(chance) else chance
                best = max(best, values[direction])
        return best >= LEAST_TRUSTED_CHANCE

    def evaluate(self, form: Form, afterstate: Packed) -> float:
        value = self.network.evaluate(form, afterstate)
        table, chance = chance_after(self.tables, afterstate)
        return value if table == NOT_COVERED else value + TABLE_SHARE * (chance - value)

    def back_up(self, form: Form, afterstate: Packed, mean: float) -> float:
        return self.network.back_up(form, afterstate, mean)

    def bounds(self, form: Form, board: Packed) -> tuple[float, float]:
        return self.network.bounds(form, board)


class Champion(NetworkBot):
    """It never builds its tables: until they are there, it refuses 4x4 and names the command."""

    def __init__(self, options: dict[str, str]) -> None:
        super().__init__(options, SETTINGS, _with_tables, BLOCK_WEIGHTS)

    def analyse(self, board: Board, *, line: bool = True) -> Analysis:
        analysis = super().analyse(board, line=line)
        is_from_a_table = analysis.values and not analysis.nodes
        return replace(analysis, scale=Scale.CHANCE) if is_from_a_table else analysis

    def signature(self, size: Size) -> tuple[object, ...]:
        tables = [] if self.player(size) else [problem.definition for problem in champion.CHAIN]
        return *super().signature(size), *tables


def _with_tables(network: Network) -> NetworkAndTables:
    return NetworkAndTables(network_evaluator(network), champion.open_chain())


def make_champion(options: dict[str, str]) -> Bot:
    """With no tables the block is the weaker formation, so `table=no` has `strong`'s network."""
    allow_only(options, "champion", *NETWORK_OPTIONS, "table")
    table = options.get("table", "yes").lower()
    if table not in ("yes", "no"):
        raise InvalidError(f"table is yes or no, not {quoted(options['table'])}")
    if table == "yes":
        return Champion(options)
    return NetworkBot(options, SETTINGS, lambda network: network_evaluator(network, GUARD))
