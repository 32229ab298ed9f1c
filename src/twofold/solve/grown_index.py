"""The index of a grown table, whose layers hold its units and nothing else."""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline, kernel
from twofold.solve import unit_ranking
from twofold.solve.bitmaps import Integers, Layer, Ranks, Values, value_at
from twofold.solve.formations import CELLS
from twofold.solve.index import Index
from twofold.solve.keys import CODES, PIECES, WALL, KeyLayout, Keys
from twofold.solve.moves import Flags
from twofold.solve.problem import Problem
from twofold.solve.ranking import code_of
from twofold.solve.unit_ranking import Arrangements, Fillings, fillings, make_arrangements, rank_of
from twofold.solve.units import BAND, BANDS, Units

_AWAY_IN_PLAY = 0.96  # A guess is multiplied by this for each home cell without its tile.


class Homes(NamedTuple):
    """The formation's drawings, as compiled code compares a board with them."""

    vacated: NDArray[np.uint8]  # [drawing, piece, code]: the home cells that lack their tiles
    worths: Values  # [the fewest such cells]


class GrownIndex(Index):
    def __init__(self, problem: Problem, units: Units) -> None:
        super().__init__(problem)
        self._units, self._arrangements, self._bands = units, *units.members.T
        self._free, self._large_totals = free_cells_and_totals(self.layout, self._arrangements)
        self._in_play = _homes(self.layout, units, at_end=False)
        self._at_end = _homes(self.layout, units, at_end=True)
        self.held = max(units.home.homes(0)[0].values())  # The tile beside the walls, if any.
        self._layer = functools.lru_cache(maxsize=8)(self._make_layer)

    @functools.cached_property
    def totals(self) -> list[int]:
        return [*range(int(self._large_totals.min()), self.problem.top_total + 1, 2)]

    def ranks(self, total: int, keys: Keys) -> Ranks:
        return unit_ranking.ranks_of(fillings(), self._layer(total)[0], keys)

    def keys(self, total: int, ranks: Ranks) -> Keys:
        return unit_ranking.keys_of(fillings(), self._layer(total)[0], ranks)

    def ranks_in_layer(self, total: int) -> int:
        return int(self._layer(total)[0].starts[-1])

    def afterstate_ranks(self, total: int) -> int:
        return self._layer(total)[1]

    def afterstate_values(self, layer: Layer, total: int, keys: Keys) -> Values:
        guess = self._units.guesses[total // 2]
        return _values(fillings(), *self._layer(total), layer, self._in_play, guess, keys)

    def end_values(self, _total: int, wins: Keys) -> Values:
        return _worths(self._at_end, wins)

    def holds(self, total: int, afterstates: Keys) -> Flags:
        return self.ranks(total, afterstates) < self.afterstate_ranks(total)

    def worths(self, keys: Keys) -> Values:
        """1 for a board whose walls are at home, and less for each that is not."""
        return _worths(self._in_play, keys)

    def wall_arrangements(self) -> list[int]:
        """Where the walls lie in any unit, with a bit for each cell."""
        is_wall = self.layout.exponents(self._arrangements) == WALL
        return [int(walls) for walls in np.unique(is_wall @ (1 << np.arange(len(CELLS))))]

    def _make_layer(self, total: int) -> tuple[Arrangements, int]:
        """The units come first, then the states that spawns in earlier layers' units make.
        The number is the units' ranks."""
        small = total - self._large_totals
        last = self.problem.top_total - 4

        def members(before: int) -> Flags:
            return np.asarray(((small - before) // BAND == self._bands) & (total - before <= last))

        own = members(0)
        spawned = np.flatnonzero((members(2) | members(4)) & ~own)
        spawned = spawned[~np.isin(self._arrangements[spawned], self._arrangements[own])]
        chosen = np.concatenate([np.flatnonzero(own), _one_of_each(self._arrangements, spawned)])
        layer = make_arrangements(self._arrangements[chosen], self._free[chosen], small[chosen])
        return layer, int(layer.starts[own.sum()])


def _one_of_each(arrangements: Keys, among: Integers) -> Integers:
    return among[np.unique(arrangements[among], return_index=True)[1]]


def free_cells_and_totals(layout: KeyLayout, arrangements: Keys) -> tuple[Integers, Integers]:
    """Of each arrangement: its empty cells, and its tile sum without the walls."""
    exponents = layout.exponents(arrangements)
    tiles = np.where(exponents == WALL, 0, 1 << exponents & ~1)
    return (exponents == 0).sum(axis=1), tiles.sum(axis=1)


def unit_sizes(layout: KeyLayout, members: Integers) -> Integers:
    """How many states each unit has."""
    free, _ = free_cells_and_totals(layout, members[:, 0])
    sums = fillings().counts[:, : BANDS * BAND // 2].reshape(-1, BANDS, BAND // 2)
    return np.asarray(sums.sum(axis=2)[free, members[:, 1]])


def _homes(layout: KeyLayout, units: Units, at_end: bool) -> Homes:
    homes = units.home.homes(layout.problem.top_tile if at_end else 0)
    vacated = np.zeros((len(homes), PIECES, CODES), np.uint8)
    for counts, home in zip(vacated, homes, strict=True):
        for cell, tile in home.items():
            piece, shift = divmod(layout.shifts[cell], 16)
            least = (tile or layout.problem.top_tile).bit_length() - 1
            counts[piece] += np.arange(CODES) >> shift & 0xF < (least if tile else layout.wall)
    return Homes(vacated, (units.away_at_end if at_end else _AWAY_IN_PLAY) ** np.arange(17.0))


@inline
def _worth(homes: Homes, key: int) -> float:
    fewest = len(homes.worths) - 1
    for home in range(len(homes.vacated)):
        vacated = 0
        for piece in range(PIECES):
            vacated += homes.vacated[home, piece, code_of(key, piece)]
        fewest = min(fewest, vacated)
    return float(homes.worths[fewest])


@kernel
def _worths(homes: Homes, keys: Keys) -> Values:
    worths = np.empty(len(keys))
    for index in range(len(keys)):
        worths[index] = _worth(homes, keys[index])
    return worths


@kernel
def _values(
    ways: Fillings,
    arrangements: Arrangements,
    held: int,
    layer: Layer,
    homes: Homes,
    guess: float,
    keys: Keys,
) -> Values:
    ranks, values = np.empty(len(keys), np.int64), np.empty(len(keys))
    for index in range(len(keys)):
        ranks[index] = rank_of(ways, arrangements, keys[index])
    for index in range(len(keys)):  # A loop of its own, so that the waits for memory overlap.
        if ranks[index] < held:
            values[index] = value_at(layer, ranks[index])
        else:
            values[index] = guess * _worth(homes, keys[index]) if guess else 0.0
    return values
