"""All that the compiled code needs to know of a problem, worked out once."""

import functools

import numpy as np

from twofold.solve.bitmaps import WORD_BITS, Layer, Ranks, Values, values_at
from twofold.solve.keys import KeyLayout, Keys
from twofold.solve.moves import Flags, Rules, afterstate_shapes, make_rules
from twofold.solve.problem import Problem
from twofold.solve.ranking import Groups, Ranking, keys_of, make_ranking, ranks_of


class Index:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.layout = KeyLayout(problem)

    @functools.cached_property
    def _numbering(self) -> tuple[Ranking, Groups]:
        return make_ranking(self.layout)

    @property
    def ranking(self) -> Ranking:
        return self._numbering[0]

    @functools.cached_property
    def totals(self) -> list[int]:
        """The tile sums that have a board."""
        return [2 * int(half) for half in self._numbering[1].ranks.nonzero()[0]]

    @functools.cached_property
    def rules(self) -> Rules:
        return make_rules(self.layout)

    @functools.cached_property
    def afterstate_shapes(self) -> Flags:
        return afterstate_shapes(self.layout)

    def ranks(self, total: int, keys: Keys) -> Ranks:
        return ranks_of(self.ranking, total, keys)

    def keys(self, total: int, ranks: Ranks) -> Keys:
        return keys_of(*self._numbering, total, ranks)

    def ranks_in_layer(self, total: int) -> int:
        return int(self._numbering[1].ranks[total // 2])

    def afterstate_ranks(self, total: int) -> int:
        """Of a formation: the afterstates that it stores have ranks under this."""
        return self.ranks_in_layer(total) if total + 4 <= self.problem.top_total else 0

    def afterstate_values(self, layer: Layer, total: int, keys: Keys) -> Values:
        return values_at(layer, self.ranks(total, keys))

    def end_values(self, _total: int, wins: Keys) -> Values:
        """What the afterstates that make the target are worth, if no table follows this one."""
        return np.ones(len(wins))

    def words_in_layer(self, total: int) -> int:
        return self.ranks_in_layer(total) // WORD_BITS + 1


@functools.lru_cache(maxsize=4)
def index_of(problem: Problem) -> Index:
    if not problem.units:
        return Index(problem)
    from twofold.solve.grown_index import GrownIndex

    return GrownIndex(problem, problem.units)
