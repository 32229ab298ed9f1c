"""The table builder.

A slide keeps the tile sum and a spawn adds 2 or 4, so boards fall into layers.
A *state* is a board that the player faces, and an *afterstate* is one that waits for its spawn.
From the largest sum down, an afterstate is worth the mean of its spawns, and a state its best
move. A formation's layers hold every board within its limits. Any other problem's hold what play
can reach, which a first sweep finds from the smallest sum up. Three layers are in memory at once.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from twofold.solve import bitmaps, moves
from twofold.solve.bitmaps import Counts, Layer, Values, Words, members, running_counts, values_at
from twofold.solve.index import Index
from twofold.solve.keys import Keys
from twofold.solve.table_file import Writer

LookUp = Callable[[int, Keys], Values]  # The values of boards with a tile sum.

BATCH = 8192  # Boards: few enough to stay in the processor's cache from one kernel to the next.
_OPENING_SUM = 8


def afterstate_values(index: Index, total: int, keys: Keys, states: LookUp) -> Values:
    twos, fours, owners = moves.list_spawns(index.rules, keys)
    return moves.mean_over_spawns(
        len(keys), owners, states(total + 2, twos), states(total + 4, fours)
    )


def move_values(
    index: Index, total: int, keys: Keys, afterstates: LookUp, ends: LookUp
) -> Iterator[tuple[Counts, Values]]:
    """The owners and values of the states' moves: those that play on, and those that win."""
    onward, owners, points, wins, winners = moves.list_moves(index.rules, keys)
    if len(onward):
        yield owners, points + afterstates(total, onward)
    if len(wins):
        yield winners, ends(total, wins)


def state_values(index: Index, total: int, keys: Keys, afterstates: LookUp, ends: LookUp) -> Values:
    best = np.zeros(len(keys))
    for owners, values in move_values(index, total, keys, afterstates, ends):
        moves.raise_to_best(best, owners, values)
    return best


def certain(_total: int, wins: Keys) -> Values:
    return np.ones(len(wins))


class Builder:
    """`reached` gets the bitmaps of the first sweep, and `valued` the afterstates' values.

    A layer that either has already is not done again. `ends` values the winning afterstates.
    """

    def __init__(
        self, index: Index, reached: Writer, valued: Writer, ends: LookUp, pool: Executor, jobs: int
    ) -> None:
        self._index, self._reached, self._valued, self._ends = index, reached, valued, ends
        self._pool, self._jobs = pool, jobs
        self._formation = index.problem.formation
        if self._formation:
            self._shapes = moves.afterstate_shapes(index.layout)
        self._states: dict[int, Layer] = {}
        self._starts: defaultdict[int, list[tuple[int, float]]] = defaultdict(list)
        self._won_at_start = 0.0
        for board, chance in [] if self._formation else index.problem.weighted_starts():
            if index.problem.is_won(board):
                self._won_at_start += chance
            else:
                key, total = index.layout.key_and_total(board.cells)
                self._starts[total].append((key, chance))

    def reach(self) -> Iterator[int]:
        """Mark what play can reach, giving the number of states in each layer as it is done."""
        done = sorted(self._reached.layers)
        waiting: dict[int, Words] = {}
        for total in self._starts:
            waiting[total] = np.zeros(self._index.words_in_layer(total), np.uint64)
            bitmaps.mark(waiting[total], self._index.ranks(total, self._start_keys(total)))
        while waiting or done:
            total = done.pop(0) if done else min(waiting)
            if total in self._reached.layers:
                waiting.pop(total, None)
                states, afterstates = self._bitmaps(total)
            else:
                states = waiting.pop(total)
                (afterstates,) = self._successors(moves.list_moves, total, states, [total])
                self._reached.append(total, states.data, afterstates.data)
            if afterstates.any() and len(done) < 2:  # Or else both spawns lead to known layers.
                self._index.problem.check_total(total + 4)
                totals = [total + 2, total + 4]
                spawned = self._successors(moves.list_spawns, total, afterstates, totals)
                for later, words in zip(totals, spawned, strict=True):
                    waiting[later] = words | waiting.get(later, np.uint64(0))
            yield int(running_counts(states)[-1])

    def value(self) -> Iterator[int]:
        """Value every layer, giving the number of states in each as it is done."""
        index, top = self._index, self._index.problem.top_total
        every = [total for total in range(0, top + 1, 2) if index.ranks_in_layer(total)]
        for total in sorted(every if self._formation else self._reached.layers, reverse=True):
            states, afterstates = self._bitmaps(total)
            if total not in self._valued.layers:
                work = partial(afterstate_values, index, total, states=self._state_values)
                for later in (total + 2, total + 4) if afterstates.any() else ():
                    self._load_states(later)
                layer = self._value_each(work, total, afterstates)
                if self._formation:
                    layer = bitmaps.rounded(layer, self._formation.floor)
                self._valued.append(total, *layer.parts())
                self._states = {t: kept for t, kept in self._states.items() if t == total + 2}
                self._value_states(total, states, layer)
            yield int(running_counts(states)[-1])

    def start_value(self) -> float:
        """What the start is worth. A formation starts on its best board of a few small tiles."""
        if self._formation:
            total = min(self._valued.layers) + min(_OPENING_SUM, self._index.problem.top_tile // 2)
            return float(self._load_states(total).values.max(initial=0))
        value = self._won_at_start
        for total, starts in self._starts.items():
            self._load_states(total)
            values = self._state_values(total, self._start_keys(total))
            value += sum(v * chance for v, (_, chance) in zip(values, starts, strict=True))
        return float(value)

    def _bitmaps(self, total: int) -> Words:
        """Two rows: a layer's states, and its afterstates."""
        if not self._formation:
            return np.frombuffer(self._reached.read(total), np.uint64).reshape(2, -1)
        index, ranks = self._index, self._index.ranks_in_layer(total)
        flags = np.zeros((2, bitmaps.WORD_BITS * index.words_in_layer(total)), np.bool_)
        flags[0, :ranks] = True

        def work(_job: int, first: int) -> None:
            keys = index.keys(total, np.arange(first, min(first + 4 * BATCH, ranks)))
            flags[1, first : first + len(keys)] = moves.are_afterstates(self._shapes, keys)

        if total + 4 <= index.problem.top_total:
            self._share(work, range(0, ranks, 4 * BATCH))
        return np.packbits(flags, axis=1, bitorder="little").view(np.uint64)

    def _successors(
        self, step: Callable[..., Sequence[Any]], total: int, words: Words, totals: list[int]
    ) -> list[Words]:
        """Bitmaps of the boards that a step lists, whose first lists have these tile sums."""
        index, before = self._index, running_counts(words)
        marks = [np.zeros((self._jobs, index.words_in_layer(t)), np.uint64) for t in totals]

        def work(job: int, batch: tuple[int, int]) -> None:
            lists = step(index.rules, index.keys(total, members(words, before, *batch)))
            for later, keys, own in zip(totals, lists, marks, strict=False):
                bitmaps.mark(own[job], index.ranks(later, keys))

        self._share(work, _batches(before))
        return [np.bitwise_or.reduce(own) for own in marks]

    def _value_each(self, evaluate: Callable[[Keys], Values], total: int, words: Words) -> Layer:
        before = running_counts(words)
        values = np.empty(before[-1])

        def work(_job: int, batch: tuple[int, int]) -> None:
            keys = self._index.keys(total, members(words, before, *batch))
            values[before[batch[0]] : before[batch[1]]] = evaluate(keys)

        self._share(work, _batches(before))
        return Layer(words, before, values)

    def _value_states(self, total: int, words: Words, afterstates: Layer) -> None:
        def look_up(total: int, keys: Keys) -> Values:
            return values_at(afterstates, self._index.ranks(total, keys))

        work = partial(state_values, self._index, total, afterstates=look_up, ends=self._ends)
        self._states[total] = self._value_each(work, total, words)

    def _load_states(self, total: int) -> Layer:
        """States are not stored, so a resumed run values them again from the afterstates."""
        if total not in self._states:
            words = self._bitmaps(total)[0]
            stored = bitmaps.read_layer(self._valued.read(total), len(words), bool(self._formation))
            self._value_states(total, words, stored)
        return self._states[total]

    def _state_values(self, total: int, keys: Keys) -> Values:
        return values_at(self._states[total], self._index.ranks(total, keys))

    def _share(self, work: Callable[..., None], tasks: Sequence[object]) -> None:
        """Give each thread an equal run of the tasks."""

        def run(job: int) -> None:
            for task in tasks[len(tasks) * job // jobs : len(tasks) * (job + 1) // jobs]:
                work(job, task)

        jobs = max(1, min(self._jobs, len(tasks)))
        others = [self._pool.submit(run, job) for job in range(1, jobs)]
        run(0)
        for other in others:
            other.result()

    def _start_keys(self, total: int) -> Keys:
        return np.array([key for key, _ in self._starts[total]], np.int64)


def _batches(before: Counts) -> list[tuple[int, int]]:
    """Runs of a bitmap's words, each with about a batch of members."""
    cuts = np.linspace(0, before[-1], -(-int(before[-1]) // BATCH) + 1).astype(np.uint32)
    return [*pairwise(before.searchsorted(cuts).tolist())]
