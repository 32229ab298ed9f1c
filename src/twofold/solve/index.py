"""All that the compiled code needs to know of a problem, worked out once."""

import functools

from twofold.solve.bitmaps import WORD_BITS, Ranks
from twofold.solve.keys import KeyLayout, Keys
from twofold.solve.moves import Flags, Rules, afterstate_shapes, make_rules
from twofold.solve.problem import Problem
from twofold.solve.ranking import keys_of, make_ranking, ranks_of


class Index:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.layout = KeyLayout(problem)
        self.ranking, self._groups = make_ranking(self.layout)
        self.totals: list[int] = (2 * self._groups.ranks.nonzero()[0]).tolist()  # With a board.

    @functools.cached_property
    def rules(self) -> Rules:
        return make_rules(self.layout)

    @functools.cached_property
    def afterstate_shapes(self) -> Flags:
        return afterstate_shapes(self.layout)

    def ranks(self, total: int, keys: Keys) -> Ranks:
        return ranks_of(self.ranking, total, keys)

    def keys(self, total: int, ranks: Ranks) -> Keys:
        return keys_of(self.ranking, self._groups, total, ranks)

    def ranks_in_layer(self, total: int) -> int:
        return int(self._groups.ranks[total // 2])

    def words_in_layer(self, total: int) -> int:
        return self.ranks_in_layer(total) // WORD_BITS + 1


index_of = functools.lru_cache(maxsize=4)(Index)
