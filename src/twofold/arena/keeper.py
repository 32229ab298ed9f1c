"""Keeping the records of some games, or of all."""

import heapq
import re
from collections.abc import Sequence
from pathlib import Path

from twofold.arena.match import Match, Result, unpack_directions
from twofold.home import replacing
from twofold.records.record import AUTOPLAY, Record
from twofold.records.record_json import record_to_json
from twofold.rules.direction import Direction
from twofold.rules.game import Game


class Keeper:
    """Each bot's `worst` and `best` games by score, or with neither of those, every game."""

    def __init__(self, match: Match, folder: Path, worst: int = 0, best: int = 0) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.written = 0
        self._match = match
        self._limits = {sign: limit for sign, limit in ((-1, worst), (1, best)) if limit}
        self._heaps: dict[tuple[int, int], list[tuple[int, int, Result]]] = {}

    def consider(self, results: Sequence[Result]) -> None:
        for result in results:
            if not self._limits:
                self._write(result)
            for sign, limit in self._limits.items():
                heap = self._heaps.setdefault((result.bot, sign), [])
                push = heapq.heappush if len(heap) < limit else heapq.heappushpop
                push(heap, (sign * result.score, -result.seed, result))

    def finish(self) -> None:
        for result in {result for heap in self._heaps.values() for *_, result in heap}:
            self._write(result)
        self._heaps.clear()

    def _write(self, result: Result) -> None:
        game = Game(result.seed, self._match.size)
        for direction in unpack_directions(result.play, result.moves):
            game.play(Direction(direction))
        bot = "-".join(re.findall(r"\w+", self._match.bots[result.bot], re.ASCII))[-60:].strip("-")
        name = f"{bot}_{self._match.size}_seed{result.seed}_score{result.score}.json"
        with replacing(self.folder / name) as file:
            file.write(record_to_json(Record.of(game, [AUTOPLAY])).encode())
        self.written += 1
