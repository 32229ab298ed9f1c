"""Values for afterstates that play cannot reach, such as a board editor makes.

Play from one soon comes back to boards that the table has. So the same two sweeps are made over
just the boards in between, which are few enough to keep as sorted lists.
"""

from collections import defaultdict
from collections.abc import Callable

import numpy as np

from twofold.rules.errors import IllegalError
from twofold.solve.bitmaps import Ranks, Values
from twofold.solve.keys import Keys
from twofold.solve.moves import list_moves, list_spawns, mean_over_spawns, raise_to_best
from twofold.solve.ranking import rank_all
from twofold.solve.space import Space

MAX_AFTERSTATES = 1_000_000  # About a second.


class Detour:
    """`in_table` gives the values of afterstates by tile sum and rank, or NaN if it has none."""

    def __init__(
        self, space: Space, in_table: Callable[[int, Ranks], Values], total: int, afterstates: Keys
    ) -> None:
        self._space, self._in_table = space, in_table
        self._layers: dict[int, tuple[Ranks, Values]] = {}
        for at, ranks, keys in reversed(self._missing_from(total, afterstates)):
            twos, fours, owners = list_spawns(space.rules, keys)
            with_two, with_four = (
                self._value_states(at + 2, twos),
                self._value_states(at + 4, fours),
            )
            self._layers[at] = ranks, mean_over_spawns(len(keys), owners, with_two, with_four)

    def look_up(self, total: int, ranks: Ranks) -> Values:
        """As `in_table`, with the afterstates of this detour besides."""
        values = self._in_table(total, ranks)
        if total in self._layers:
            own_ranks, own_values = self._layers[total]
            places = own_ranks.searchsorted(ranks).clip(max=len(own_ranks) - 1)
            values = np.where(own_ranks[places] == ranks, own_values[places], values)
        return values

    def _missing_from(self, first: int, afterstates: Keys) -> list[tuple[int, Ranks, Keys]]:
        missing = []
        count = 0
        waiting = defaultdict(list, {first: [afterstates]})
        while waiting:
            total = min(waiting)
            keys = np.concatenate(waiting.pop(total))
            ranks = rank_all(self._space.ranking, total, keys)
            absent = np.isnan(self._in_table(total, ranks))
            if not absent.any():
                continue
            ranks, one_of_each = np.unique(ranks[absent], return_index=True)
            keys = keys[absent][one_of_each]
            missing.append((total, ranks, keys))
            if (count := count + len(keys)) > MAX_AFTERSTATES:
                raise IllegalError(
                    "play cannot reach this board, and it is too far from those in the table"
                    " to be solved on the spot"
                )
            self._space.check_room_for_spawn(total)
            twos, fours, _ = list_spawns(self._space.rules, keys)
            waiting[total + 2].append(list_moves(self._space.rules, twos)[0])
            waiting[total + 4].append(list_moves(self._space.rules, fours)[0])
        return missing

    def _value_states(self, total: int, states: Keys) -> Values:
        moves, owners, values = list_moves(self._space.rules, states)
        futures = self.look_up(total, rank_all(self._space.ranking, total, moves))
        raise_to_best(values, moves, owners, futures)
        return values
