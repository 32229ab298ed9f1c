"""A finished table, mapped into memory: the value of each direction on a board."""

import itertools
import mmap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError
from twofold.solve.bitmaps import Layer, Ranks, Values, read_layer
from twofold.solve.builder import LookUp, afterstate_values, spawned_states, state_values
from twofold.solve.index import Index, index_of
from twofold.solve.keys import WALL, WON, KeyLayout, Keys
from twofold.solve.moves import Flags, list_moves
from twofold.solve.problem import Problem, symmetries_of
from twofold.solve.table_file import DamagedTableError, checksum, read_summary, record_check

MAX_UNREACHED = 1_000_000  # Afterstates that are solved on the spot: about a second's work.


class Moves(NamedTuple):
    """Each has a row for each state, and a column for each direction."""

    afterstates: Keys
    values: Values  # Of the afterstates. NaN if the move is illegal, or passes a limit.
    points: Values  # 0 unless the table is for score.
    wins: Flags  # Whether the move makes the target.


class Table:
    """Threads may share one. A layer that fails its checksum raises `DamagedTableError`."""

    def __init__(self, problem: Problem, path: Path, followers: "Sequence[Table]" = ()) -> None:
        self.problem, self._followers, self._path = problem, followers, path
        with path.open("rb") as file:
            self.summary = read_summary(path, file)
            self._data = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        self.index = index_of(problem)
        self._checked: set[int] = set()
        self._unreached: dict[int, tuple[Ranks, Values]] = {}  # Those last solved on the spot.

    def values(self, board: Board) -> dict[Direction, float]:
        """For each allowed direction, the points still to come, or the chance of the target.

        A formation may lie in any turn or flip. A board that play cannot reach is solved on the
        spot. For one that the table cannot answer, this raises `IllegalError`.
        """
        problem = self.problem
        if board.size != problem.size:
            raise IllegalError(f"this table is for {problem.size} boards, not {board.size}")
        if problem.formation:
            answers = [*self._formation_values(board)]
            if not answers:
                raise IllegalError(f"{problem.name} does not cover this board or any of its moves")
            return max(answers, key=lambda values: max(values.values()))
        if problem.is_won(board):
            return {d: 1.0 for d in board.legal_moves() if d in problem.directions}
        return self._values(*self.index.layout.key_and_total(board.cells), self._solved)

    def moves(self, total: int, states: Keys, look_up: LookUp | None = None) -> Moves:
        """Every move from some states with this tile sum."""
        index, shape = self.index, (len(states), len(Direction))
        onward, owners, points, wins, winners = list_moves(index.rules, states)
        moves = Moves(
            np.zeros(shape, np.int64), np.full(shape, np.nan), np.zeros(shape), np.zeros(shape, "?")
        )
        moves.afterstates.put(owners, onward)
        moves.points.put(owners, points)
        moves.values.put(owners, (look_up or self._stored)(total, onward))
        moves.afterstates.put(winners, wins)
        moves.values.put(winners, end_values(index, self._followers, total, wins))
        moves.wins.put(winners, True)
        return moves

    def layer(self, total: int, check: bool = True) -> Layer:
        offset, length, crc = self.summary.layers[total]
        if check and total not in self._checked and not self.is_closed:
            if checksum(total, self._data[offset : offset + length]) != crc:
                self.close()
                record_check(self._path, passed=False)
            self._checked.add(total)
        if not (data := self._data[offset : offset + length]):
            raise DamagedTableError(self._path)
        return read_layer(data, self.index.words_in_layer(total), bool(self.problem.formation))

    def close(self) -> None:
        """Let go of the file, which Windows cannot delete or replace while it is mapped."""
        self._data = memoryview(b"")

    @property
    def chain(self) -> "list[Table]":
        return [self, *(each for later in self._followers for each in later.chain)]

    @property
    def is_closed(self) -> bool:
        return not self._data

    def entry_values(self, earlier: KeyLayout, wins: Keys) -> Values:
        """The values of the afterstates in which an earlier formation makes its target."""
        keys, totals, fits = self.index.layout.entered(earlier.exponents(wins))
        values = np.zeros(len(wins))
        if fits.any():
            values[fits] = self._stored(int(totals[fits][0]), keys[fits])
        return np.nan_to_num(values)

    def _values(self, key: int, total: int, afterstates: LookUp) -> dict[Direction, float]:
        moves = self.moves(total, np.array([key]), afterstates)
        values = zip(Direction, (moves.points + moves.values)[0].tolist(), strict=True)
        return {direction: value for direction, value in values if not np.isnan(value)}

    def _formation_values(self, board: Board) -> Iterator[dict[Direction, float]]:
        """An answer for each way in which the board's largest tiles can be the walls."""
        problem, layout = self.problem, self.index.layout
        ranked, count = sorted(board.cells, reverse=True), layout.wall_count
        least, total = ranked[count - 1], sum(ranked[count:])
        if least < problem.least_wall or ranked[count] > problem.top_tile:
            return
        larger = sum(1 << cell for cell, tile in enumerate(board.cells) if tile > least)
        tied = [1 << cell for cell, tile in enumerate(board.cells) if tile == least]
        choices = itertools.combinations(tied, count - larger.bit_count())
        for chosen, turn in itertools.product(choices, symmetries_of(board.size)):
            if layout.arranged[walls := turn.moved(larger + sum(chosen))]:
                tiles = (board.cells[turn.cells.index(cell)] for cell in range(len(board.cells)))
                key, tally = layout.key_and_tally(
                    [WALL if walls >> c & 1 else (t >> 1).bit_length() for c, t in enumerate(tiles)]
                )
                if not tally & WON and (found := self._values(key, total, self._stored)):
                    turned = zip(Direction, turn.directions, strict=True)
                    yield {own: found[seen] for own, seen in turned if seen in found}

    def _stored(self, total: int, keys: Keys) -> Values:
        if total not in self.summary.layers or total + 4 > self.problem.top_total:
            return np.full(len(keys), np.nan)
        return self.index.afterstate_values(self.layer(total), total, keys)

    def _solved(self, total: int, keys: Keys) -> Values:
        """Play from afterstates that the table lacks soon comes back to it. So the builder's two
        sweeps are made over just those in between, which are few enough for sorted lists."""
        index, solved = self.index, self._unreached

        def known(total: int, keys: Keys) -> Values:
            values = self._stored(total, keys)
            if total in solved:
                (own, own_values), ranks = solved[total], index.ranks(total, keys)
                places = own.searchsorted(ranks).clip(max=len(own) - 1)
                values = np.where(own[places] == ranks, own_values[places], values)
            return values

        def states(total: int, keys: Keys) -> Values:
            return state_values(index, total, known, index.end_values, keys)

        if not np.isnan(values := known(total, keys)).any():
            return values
        solved = {}
        for at, ranks, missing in reversed(self._missing_from(total, keys)):
            solved[at] = ranks, afterstate_values(index, at, states, missing)
        self._unreached = solved
        return known(total, keys)

    def _missing_from(self, first: int, afterstates: Keys) -> list[tuple[int, Ranks, Keys]]:
        rules, missing, count = self.index.rules, [], 0
        waiting = defaultdict(list, {first: [afterstates]})
        while waiting:
            keys = np.concatenate(waiting.pop(total := min(waiting)))
            if not len(keys := keys[np.isnan(self._stored(total, keys))]):
                continue
            ranks, one_of_each = np.unique(self.index.ranks(total, keys), return_index=True)
            missing.append((total, ranks, keys[one_of_each]))
            if (count := count + len(ranks)) > MAX_UNREACHED:
                raise IllegalError(
                    "play cannot reach this board, and it is too far from those in the table"
                    " to be solved on the spot"
                )
            self.problem.check_total(total + 4)
            for tile, states in spawned_states(self.index, keys[one_of_each])[0].items():
                waiting[total + tile].append(list_moves(rules, states)[0])
        return missing


def end_values(index: Index, followers: Sequence[Table], total: int, wins: Keys) -> Values:
    """What the afterstates that make the target are worth."""
    if not followers:
        return index.end_values(total, wins)
    return np.asarray(
        np.mean([each.entry_values(index.layout, wins) for each in followers], axis=0)
    )
