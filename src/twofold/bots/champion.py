"""`champion`: a network that keeps a corner block, and books for its crowded boards."""

from dataclasses import replace

from twofold.bots.bot import Bot
from twofold.bots.champion_evaluator import ChampionEvaluator, champion_evaluator
from twofold.bots.engine_bot import Settings
from twofold.bots.options import allow_only
from twofold.bots.searching import NETWORK_OPTIONS, NetworkBot, without_tables
from twofold.engine import Analysis, Scale, Tuning
from twofold.engine.network.network import Network
from twofold.engine.network.row_guard import GUARD
from twofold.engine.network.weights_file import SHIPPED
from twofold.rules.board import Board
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.size import STANDARD, Size
from twofold.rules.spawn import FOURS, fours_percent
from twofold.solve.shipped_books import champions_books

BLOCK_WEIGHTS = SHIPPED.with_name("block.npz")
SETTINGS = Settings(tuning=Tuning(threshold=1e-3))
NO_TABLE_SETTINGS = Settings(tuning=Tuning(threshold=5e-3))


class Champion(NetworkBot):
    def __init__(self, options: dict[str, str]) -> None:
        def evaluator_of(network: Network) -> ChampionEvaluator:
            return champion_evaluator(network, champions_books())

        super().__init__(options, SETTINGS, evaluator_of, BLOCK_WEIGHTS)

    def caveat(self, size: Size) -> str | None:
        """It keeps its books at other odds, where it plays about as well as `strong`."""
        caveat = super().caveat(size)
        if size != STANDARD or self.fours == FOURS:
            return caveat
        books = f"its books were solved at {fours_percent(FOURS)}"
        return f"{caveat}, and {books}" if caveat else f"plays other odds, but {books}"

    def analyse(self, board: Board, *, line: bool = True) -> Analysis:
        analysis = super().analyse(board, line=line)
        is_from_a_book = analysis.values and not analysis.nodes
        return replace(analysis, scale=Scale.CHANCE) if is_from_a_book else analysis


def make_champion(options: dict[str, str]) -> Bot:
    """With no books the block is the weaker formation, so `table=no` has `strong`'s network."""
    allow_only(options, "champion", *NETWORK_OPTIONS, "table")
    table = options.get("table", "yes").lower()
    if table not in ("yes", "no"):
        raise InvalidError(f"table is yes or no, not {quoted(options['table'])}")
    if table == "yes":
        return Champion(options)
    return NetworkBot(options, NO_TABLE_SETTINGS, lambda network: without_tables(network, GUARD))
