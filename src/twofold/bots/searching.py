"""`expectimax`, `fast` and `strong`: the search with the heuristic, or with a network."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from twofold.bots.bot import Bot
from twofold.bots.engine_bot import LIMIT_OPTIONS, TUNING_OPTIONS, EngineBot, Settings
from twofold.bots.options import allow_only, read_option
from twofold.engine import Limit
from twofold.engine.heuristic import tidiness
from twofold.engine.network.evaluators import network_evaluator
from twofold.engine.network.network import Network
from twofold.engine.network.row_guard import GUARD
from twofold.engine.network.weights_file import SHIPPED, load_weights, network_for, shipped_network
from twofold.numerals import real_number
from twofold.rules.board import Board, has_possible_sum
from twofold.rules.errors import InvalidError
from twofold.rules.size import STANDARD, Size
from twofold.rules.spawn import fours_percent

NETWORK_OPTIONS = ("weights", *LIMIT_OPTIONS, *TUNING_OPTIONS)
_FITTED_LIMIT = Limit(depth=3)  # On 2x4 and 3x3, a deeper search measured no better.


class NetworkBot(EngineBot):
    """It plays each size with that size's network. Where none is shipped, `expectimax` plays.

    `evaluator_of` and `shipped` are for 4x4. Weights that are named play their own size alone.
    """

    def __init__(
        self,
        options: dict[str, str],
        settings: Settings,
        evaluator_of: Callable[[Network], Any],
        shipped: Path = SHIPPED,
    ) -> None:
        super().__init__(lambda: evaluator_of(self.network), settings.with_options(options))
        self._options, self._shipped = options, shipped
        self._players: dict[Size, EngineBot | None] = {}
        if "weights" in options:
            self.network = load_weights(Path(options["weights"]).expanduser())

    @cached_property
    def network(self) -> Network:
        return shipped_network(self._shipped)

    def network_on(self, size: Size) -> Network | None:
        if "weights" not in self._options:
            return self.network if size == STANDARD else network_for(size)
        if self.network.shape.size not in (size, size.transposed):
            raise self._cannot_play(f"a {size} board")
        return self.network.turned_to(size)

    @cached_property
    def _expectimax(self) -> EngineBot:
        return EngineBot(tidiness, Settings().with_options(self._options))

    def bot_for(self, board: Board) -> EngineBot:
        if (size := board.size) not in self._players:
            self._players[size] = self._new_player(size)
        if has_possible_sum(board):
            return self._players[size] or self
        if "weights" in self._options:
            raise self._cannot_play("tiles this large")
        return self._expectimax

    def _new_player(self, size: Size) -> EngineBot | None:
        """None stands for this bot itself."""
        if not (network := self.network_on(size)):
            return self._expectimax
        settings = self.settings
        if network.objective.is_fitted and settings.limit == Limit():
            settings = replace(settings, limit=_FITTED_LIMIT)
        return None if size == STANDARD else EngineBot(lambda: network_evaluator(network), settings)

    def player(self, size: Size) -> str | None:
        return None if self.network_on(size) else "expectimax"

    def caveat(self, size: Size) -> str | None:
        network = self.network_on(size)
        if not network or network.objective.fours == self.fours:
            return None
        now, then = map(fours_percent, (self.fours, network.objective.fours))
        return f"searches with 4s at {now}, but its weights were trained at {then}"

    def _cannot_play(self, what: str) -> InvalidError:
        name, size = self._options["weights"], self.network.shape.size
        return InvalidError(f"{name} is a {size} network, and cannot play {what}")


def without_tables(network: Network, guard: float = 0.0) -> Any:
    if network.objective.needs_books:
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
