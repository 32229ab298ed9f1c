"""Where a bot's games end: the share of each kind of stage that it survives.

A *stage* is the building of one 1024, and its number is how many 1024s the larger tiles add up to.
So each one bit of that number is a large tile, which takes up a cell while the stage lasts.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from twofold.arena.match import Result
from twofold.arena.statistics.intervals import Estimate, share_of
from twofold.rules.board import Board

STAGE_SUM = 1024
SETTLING_SUM = 128  # A stage lasts this much past its 1024, for the merges that follow it.
LATE_TILE = 32768


class StageKind(NamedTuple):
    is_late: bool  # Whether the game is past LATE_TILE.
    large_tiles: int

    @classmethod
    def of(cls, stage: int) -> "StageKind":
        return cls(stage >= LATE_TILE // STAGE_SUM, stage.bit_count())


class StageCount(NamedTuple):
    entered: int
    lost: int

    @property
    def survived(self) -> Estimate:
        return share_of(self.entered - self.lost, self.entered)


class Survival:
    """One bot's stages. A stage that the move limit cut short is not counted."""

    def __init__(self, target: int | None) -> None:
        self._target = target
        self._survived: Counter[range] = Counter()
        self._lost: Counter[int] = Counter()

    def add(self, start: Board | None, result: Result) -> None:
        first = _built(start.cells) if start else 0
        tiles = list(map(int, result.board.replace("/", ",").split(",")))
        last = max(first, min(_built(tiles), (sum(tiles) - SETTLING_SUM) // STAGE_SUM))
        if self._target and result.tile >= self._target:
            last = _built(tiles)
        elif result.over or result.forfeit:
            self._lost[last] += 1
        self._survived[range(first, last)] += 1

    def counts(self) -> dict[StageKind, StageCount]:
        entered: Counter[StageKind] = Counter()
        lost: Counter[StageKind] = Counter()
        for stage, games in self._lost.items():
            lost[StageKind.of(stage)] += games
        for stages, games in self._survived.items():
            for stage in stages:
                entered[StageKind.of(stage)] += games
        entered += lost
        return {kind: StageCount(entered[kind], lost[kind]) for kind in sorted(entered)}


def _built(tiles: Iterable[int]) -> int:
    """How many 1024s the large tiles add up to."""
    return sum(tile // STAGE_SUM for tile in tiles)
