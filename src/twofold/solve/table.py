"""A finished table, mapped into memory: the exact value of each direction on a board."""

import mmap
from pathlib import Path

import numpy as np

from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.spawn import opening
from twofold.solve.bitmaps import Ranks, Valued, Values, look_up
from twofold.solve.detour import Detour
from twofold.solve.journal import checksum
from twofold.solve.layers import read_valued, record_offsets
from twofold.solve.moves import list_directions
from twofold.solve.playing import Mapped, play_to_end
from twofold.solve.problem import Problem
from twofold.solve.ranking import rank_all
from twofold.solve.space import space_of
from twofold.solve.table_file import DamagedTableError, distrust, read_summary


class Table:
    """Threads may share one. A layer that fails its checksum raises `DamagedTableError`."""

    def __init__(self, problem: Problem, path: Path) -> None:
        self.problem = problem
        self._path = path
        with path.open("rb") as file:
            self.summary = read_summary(path, file)
            self._data = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        self._space = space_of(problem)
        self._checked: dict[int, Valued] = {}
        self._detour: Detour | None = None  # The last one, which play is likely to stay on.
        self._mapped: Mapped | None = None

    def values(self, board: Board) -> dict[Direction, float]:
        """For each allowed direction, the points still to come, or the chance of the target.

        A board that play cannot reach is solved on the spot, or else raises `IllegalError`.
        """
        if board.size == self.problem.size and self.problem.is_won(board):
            return {d: 1.0 for d in board.legal_moves() if d in self.problem.directions}
        key, total = self._space.layout.key_and_total(board)
        directions, moves, goes_on, values = list_directions(self._space.rules, key)
        if len(afterstates := moves[goes_on]):
            ranks = rank_all(self._space.ranking, total, afterstates)
            futures = (self._detour.look_up if self._detour else self._look_up)(total, ranks)
            if np.isnan(futures).any():
                self._detour = detour = Detour(self._space, self._look_up, total, afterstates)
                futures = detour.look_up(total, ranks)
            values[goes_on] += futures
        return dict(zip(map(Direction, directions.tolist()), values.tolist(), strict=True))

    def play_game(self, seed: int, max_moves: int | None = None) -> tuple[Board, int, bytes]:
        """A whole game for score, in compiled code: its last board, its score and its moves."""
        if self.problem.target or not self.problem.is_whole_game:
            raise ValueError("only a table for the score of a whole game plays to its end")
        layout, size = self._space.layout, self.problem.size
        shifts = [layout.shifts[cell] for cell in range(size.cells)]
        key, score, directions = play_to_end(
            self._space.ranking,
            self._space.rules,
            self._mapped or self._map_every_layer(),
            np.array(shifts, np.int64),
            *layout.key_and_total(opening(seed, size)),
            seed,
            self.problem.top_total if max_moves is None else max_moves,
        )
        return layout.board_of(key), score, directions.tobytes()

    def _look_up(self, total: int, ranks: Ranks) -> Values:
        if total not in self.summary.layers:
            return np.full(len(ranks), np.nan)
        return look_up(self._checked.get(total) or self._check(total), ranks)

    def _check(self, total: int) -> Valued:
        offset, length, crc = self.summary.layers[total]
        data = self._data[offset : offset + length]
        if checksum(total, data) != crc:
            distrust(self._path)
            raise DamagedTableError(self._path)
        self._checked[total] = layer = read_valued(data, self._space.words_in_layer(total))
        return layer

    def _map_every_layer(self) -> Mapped:
        starts = np.zeros((max(self.summary.layers) // 2 + 1, 3), np.int64)
        for total, entry in self.summary.layers.items():
            words = len((self._checked.get(total) or self._check(total)).words)
            counts_at, values_at = (entry.offset + at for at in record_offsets(words))
            starts[total // 2] = entry.offset // 8, counts_at // 4, values_at // 8
        whole = Valued(
            np.frombuffer(self._data, np.uint64),
            np.frombuffer(self._data, np.uint32),
            np.frombuffer(self._data, np.float64),
        )
        self._mapped = Mapped(whole, starts)
        return self._mapped
