"""The solver. A slide keeps the tile sum and a spawn adds 2 or 4, so boards fall into layers.

Forwards, mark the states and afterstates of each layer that play can reach. Backwards, value
them: an afterstate is worth the mean of its spawns, and a state its best move. Only three layers
are in memory; the rest are in two journals, from which a stopped run goes on.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from typing import TypeVar

import numpy as np

from twofold.solve.bitmaps import Counts, Valued, Values, Words, look_up, mark, running_counts
from twofold.solve.journal import Data, Journal
from twofold.solve.keys import Keys
from twofold.solve.moves import list_moves, list_spawns, mean_over_spawns, raise_to_best
from twofold.solve.ranking import keys_in, rank_all
from twofold.solve.space import Space

Result = TypeVar("Result")
Batches = Iterator[tuple[int, Keys]]  # The index of a batch's first board, and its keys.

BATCH = 8192  # Boards: few enough to stay in the processor's cache from one kernel to the next.


def record_offsets(words: int) -> tuple[int, int]:
    """A record of afterstates holds the bitmap, then from these bytes the counts and the values."""
    return 8 * words, 8 * (words + (words + 1) // 2)


def read_valued(data: Data | bytearray, words: int) -> Valued:
    counts_at, values_at = record_offsets(words)
    return Valued(
        np.frombuffer(data, np.uint64, words),
        np.frombuffer(data, np.uint32, words, counts_at),
        np.frombuffer(data, np.float64, offset=values_at),
    )


def _write_valued(journal: Journal, total: int, layer: Valued) -> None:
    words = len(layer.words)
    counts = layer.before[: words + words % 2]
    journal.append(total, layer.words.data, counts.data, layer.values.data)


class Sweeps:
    """`reached` gets each layer's two bitmaps, and `valued` its afterstates with their values."""

    def __init__(
        self, space: Space, reached: Journal, valued: Journal, threads: Executor, jobs: int
    ) -> None:
        self._space, self._reached, self._valued = space, reached, valued
        self._threads, self._jobs = threads, jobs
        self._won_at_start = 0.0
        self._starts: defaultdict[int, list[tuple[int, float]]] = defaultdict(list)
        problem = space.layout.problem
        for board, chance in problem.weighted_starts():
            if problem.is_won(board):
                self._won_at_start += chance
            else:
                key, total = space.layout.key_and_total(board)
                self._starts[total].append((key, chance))

    def forwards(self) -> Iterator[int]:
        """Mark every layer, giving the number of states in each as it is done."""
        done = sorted(self._reached.entries)
        waiting: dict[int, Words] = {}
        for total in self._starts:
            waiting[total] = self._no_boards(total)
            mark(waiting[total], rank_all(self._space.ranking, total, self._start_keys(total)))
        while waiting or done:
            total = done.pop(0) if done else min(waiting)
            states = waiting.pop(total, self._no_boards(total))
            if total in self._reached.entries:
                states, afterstates = self._bitmaps(total)
            else:
                afterstates = self._mark_moves(total, states)
                self._reached.append(total, states.data, afterstates.data)
            if afterstates.any() and len(done) < 2:  # Or else both spawns lead to known layers.
                with_two, with_four = self._mark_spawns(total, afterstates)
                for later, marks in ((total + 2, with_two), (total + 4, with_four)):
                    waiting[later] = _union([marks, waiting[later]]) if later in waiting else marks
            yield int(running_counts(states)[-1])

    def backwards(self) -> Iterator[int]:
        """Value every layer, giving the number of states in each as it is done."""
        above: dict[int, Valued] = {}
        for total in sorted(self._reached.entries, reverse=True):
            states, afterstates = self._bitmaps(total)
            if total not in self._valued.entries:
                spawned = [t for t in (total + 2, total + 4) if t in self._reached.entries]
                above = {t: above.get(t) or self._stored_states(t) for t in spawned}
                layer = self._value_afterstates(total, afterstates, above)
                _write_valued(self._valued, total, layer)
                above[total] = self._value_states(total, states, layer)
            yield int(running_counts(states)[-1])

    def start_value(self) -> float:
        """What the problem is worth, once both sweeps are done."""
        value = self._won_at_start
        for total, starts in self._starts.items():
            values = self._look_up(self._stored_states(total), total, self._start_keys(total))
            value += sum(v * chance for v, (_, chance) in zip(values, starts, strict=True))
        return float(value)

    def _mark_moves(self, total: int, states: Words) -> Words:
        def work(batches: Batches) -> Words:
            marks = self._no_boards(total)
            for _, keys in batches:
                moves, _, _ = list_moves(self._space.rules, keys)
                mark(marks, rank_all(self._space.ranking, total, moves))
            return marks

        return _union(self._share(work, total, states, running_counts(states)))

    def _mark_spawns(self, total: int, afterstates: Words) -> tuple[Words, Words]:
        def work(batches: Batches) -> tuple[Words, Words]:
            with_two, with_four = self._no_boards(total + 2), self._no_boards(total + 4)
            for _, keys in batches:
                twos, fours, _ = list_spawns(self._space.rules, keys)
                mark(with_two, rank_all(self._space.ranking, total + 2, twos))
                mark(with_four, rank_all(self._space.ranking, total + 4, fours))
            return with_two, with_four

        self._space.check_room_for_spawn(total)
        marks = self._share(work, total, afterstates, running_counts(afterstates))
        return _union([two for two, _ in marks]), _union([four for _, four in marks])

    def _value_afterstates(self, total: int, words: Words, above: dict[int, Valued]) -> Valued:
        def evaluate(keys: Keys) -> Values:
            twos, fours, owners = list_spawns(self._space.rules, keys)
            with_two = self._look_up(above[total + 2], total + 2, twos)
            with_four = self._look_up(above[total + 4], total + 4, fours)
            return mean_over_spawns(len(keys), owners, with_two, with_four)

        return self._value_each(evaluate, total, words)

    def _value_states(self, total: int, words: Words, afterstates: Valued) -> Valued:
        def evaluate(keys: Keys) -> Values:
            moves, owners, values = list_moves(self._space.rules, keys)
            raise_to_best(values, moves, owners, self._look_up(afterstates, total, moves))
            return values

        return self._value_each(evaluate, total, words)

    def _stored_states(self, total: int) -> Valued:
        states, _ = self._bitmaps(total)
        return self._value_states(total, states, read_valued(self._valued.read(total), len(states)))

    def _value_each(self, evaluate: Callable[[Keys], Values], total: int, words: Words) -> Valued:
        before = running_counts(words)
        values = np.empty(before[-1])

        def work(batches: Batches) -> None:
            for first, keys in batches:
                values[first : first + len(keys)] = evaluate(keys)

        self._share(work, total, words, before)
        return Valued(words, before, values)

    def _share(
        self, work: Callable[[Batches], Result], total: int, words: Words, before: Counts
    ) -> list[Result]:
        """Give each thread an equal run of a bitmap's boards. No two threads write one word."""
        count = int(before[-1])
        jobs = max(1, min(self._jobs, count // BATCH))
        batches_each = -(-count // (BATCH * jobs))
        cuts = np.linspace(0, count, jobs * batches_each + 1).astype(np.uint32)
        edges = before.searchsorted(cuts).tolist()

        def batches(job: int) -> Batches:
            for batch in range(job * batches_each, (job + 1) * batches_each):
                first, last = edges[batch : batch + 2]
                start, stop = int(before[first]), int(before[last])
                yield start, keys_in(self._space.ranking, total, words, first, last, stop - start)

        others = [self._threads.submit(work, batches(job)) for job in range(1, jobs)]
        return [work(batches(0)), *(other.result() for other in others)]

    def _look_up(self, layer: Valued, total: int, keys: Keys) -> Values:
        return look_up(layer, rank_all(self._space.ranking, total, keys))

    def _bitmaps(self, total: int) -> tuple[Words, Words]:
        states, afterstates = np.frombuffer(self._reached.read(total), np.uint64).reshape(2, -1)
        return states, afterstates

    def _no_boards(self, total: int) -> Words:
        return np.zeros(self._space.words_in_layer(total), np.uint64)

    def _start_keys(self, total: int) -> Keys:
        return np.array([key for key, _ in self._starts[total]], np.int64)


def _union(bitmaps: list[Words]) -> Words:
    for other in bitmaps[1:]:
        bitmaps[0] |= other
    return bitmaps[0]
