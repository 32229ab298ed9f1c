"""`expectimax`, `fast` and `strong`: the search with the heuristic, or with a network."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from twofold.bots.bot import Bot
from twofold.bots.engine_bot import LIMIT_OPTIONS, TUNING_OPTIONS, EngineBot, Settings
from twofold.bots.options import allow_only, read_option
from twofold.engine import Limit
from twofold.engine.heuristic import tidiness
from twofold.engine.network.evaluators import NetworkEvaluator, network_evaluator
from twofold.engine.network.network import Network
from twofold.engine.network.row_guard import GUARD
from twofold.engine.network.weights_file import SHIPPED, load_weights, shipped_network
from twofold.engine.packed import fits
from twofold.numerals import real_number
from twofold.rules.board import Board
from twofold.rules.errors import InvalidError
from twofold.rules.size import STANDARD, Size

NETWORK_OPTIONS = ("weights", *LIMIT_OPTIONS, *TUNING_OPTIONS)


class NetworkBot(EngineBot):
    """A network knows only 4x4, so `expectimax` plays other boards, unless weights were named."""

    def __init__(
        self,
        options: dict[str, str],
        settings: Settings,
        evaluator_of: Callable[[Network], Any],
        shipped: Path = SHIPPED,
    ) -> None:
        super().__init__(lambda: evaluator_of(self.network), settings.with_options(options))
        self._options, self._shipped = options, shipped
        if "weights" in options:
            self.network = load_weights(Path(options["weights"]).expanduser())

    @cached_property
    def network(self) -> Network:
        return shipped_network(self._shipped)

    @cached_property
    def _expectimax(self) -> EngineBot:
        return EngineBot(tidiness, Settings().with_options(self._options))

    def bot_for(self, board: Board) -> EngineBot:
        if fits(board):
            return self
        if "weights" in self._options:
            kind = "tiles this large" if board.size == STANDARD else f"a {board.size} board"
            raise InvalidError(
                f"{self._options['weights']} is a 4x4 network, and cannot play {kind}"
            )
        return self._expectimax

    def player(self, size: Size) -> str | None:
        return None if self.bot_for(Board.empty(size)) is self else "expectimax"


def without_tables(network: Network, guard: float = 0.0) -> NetworkEvaluator:
    if network.objective.tables:
        raise InvalidError("these weights rely on the champion's books: use champion:weights=FILE")
    return network_evaluator(network, guard)


def make_expectimax(options: dict[str, str]) -> Bot:
    allow_only(options, "expectimax", *LIMIT_OPTIONS, "cut_off")
    return EngineBot(tidiness, Settings().with_options(options))


def make_fast(options: dict[str, str]) -> Bot:
    allow_only(options, "fast", "weights", "goal")
    return NetworkBot(options, Settings(Limit(depth=1)), without_tables)


def make_strong(options: dict[str, str]) -> Bot:
    allow_only(options, "strong", *NETWORK_OPTIONS, "guard")
    guard = read_option(options, "guard", real_number(0, 1))
    if guard is None:
        guard = 0.0 if "depth" in options else GUARD
    return NetworkBot(options, Settings(), lambda network: without_tables(network, guard))
