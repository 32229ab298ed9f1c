"""A problem with the small tables that the compiled code needs for it."""

import functools
from typing import NamedTuple

from twofold.solve.bitmaps import words_for
from twofold.solve.keys import KeyLayout
from twofold.solve.moves import Rules, make_rules
from twofold.solve.problem import Problem
from twofold.solve.ranking import Ranking, make_ranking, ranks_in_layer


class Space(NamedTuple):
    layout: KeyLayout
    ranking: Ranking
    rules: Rules

    def words_in_layer(self, total: int) -> int:
        return words_for(ranks_in_layer(self.ranking, total))

    def check_room_for_spawn(self, total: int) -> None:
        if total + 4 > self.layout.problem.top_total:
            raise self.layout.too_large()


@functools.lru_cache(maxsize=4)
def space_of(problem: Problem) -> Space:
    layout = KeyLayout(problem)
    return Space(layout, make_ranking(layout), make_rules(layout))
