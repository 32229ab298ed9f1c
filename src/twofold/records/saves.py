"""The player's saved games. A fault of the file never stops play: it becomes a notice."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Self

from twofold.home import data_folder
from twofold.records import save_schema
from twofold.records.record import Record
from twofold.records.save_file import SaveFile
from twofold.records.save_schema import DamagedError, NewerError
from twofold.records.saved_game import Position, SavedGame
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.size import Size

FILE_NAME = "saves.sqlite3"


class Saves:
    """The saved games. Those that cannot be written wait in memory for the next `save`."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / FILE_NAME
        self.write_failure: str | None = None  # Why games are not being saved, while that lasts.
        self._notices: list[str] = []
        self._waiting: list[SavedGame] = []
        self._damaged: set[int] = set()
        self._file: SaveFile | None = None
        self._writable = False
        try:
            self._open()
        except (OSError, sqlite3.Error, NewerError, DamagedError) as error:
            self._note_failure(error)
            if connection := save_schema.open_for_reading(self.path):
                self._file = SaveFile(connection)

    def save(self, game: SavedGame) -> None:
        """Save the game, as the last played."""
        game.played = time.time()
        self._waiting = [*(other for other in self._waiting if other is not game), game]
        self._flush()

    def games(self, size: Size | None = None) -> Iterator[SavedGame]:
        """Every game that can be read, or those of one size, the last played first."""
        waiting = [game for game in reversed(self._waiting) if size in (None, game.board.size)]
        yield from waiting
        known = {game.number for game in waiting}
        for number in self._numbers(size):
            if number in known or self._file is None:
                continue
            try:
                yield self._file.read(number)
            except DamagedError:
                if number not in self._damaged:
                    self._damaged.add(number)
                    self._notices.append(f"Game {number} is damaged. It stays in {self.path}.")

    def game(self, number: int) -> SavedGame:
        for game in self._waiting:
            if game.number == number:
                return game
        if self._file is None or number not in self._numbers():
            raise InvalidError(f"there is no game {quoted(number)}: `twofold --games` lists them")
        try:
            return self._file.read(number)
        except DamagedError as error:
            raise DamagedError(f"{error}. It stays in {self.path}") from None

    def import_record(self, record: Record) -> tuple[SavedGame, bool]:
        """The saved game that has the record's moves, and whether it had to be added."""
        new = SavedGame.imported(record)
        for game in self.games(new.board.size):
            with suppress(DamagedError):
                if _has_moves(game, record, new.position):
                    return game, False
        self.save(new)
        return new, True

    def best_score_beside(self, game: SavedGame) -> int:
        """The best score of the other games of its size."""
        rivals = (other for other in self._waiting if other.board.size == game.board.size)
        scores = [other.counted_score for other in rivals if other is not game]
        with suppress(DamagedError):
            scores.append(self._file.best_score_beside(game) if self._file else 0)
        return max(scores, default=0)

    def setting(self, name: str) -> str | None:
        with suppress(DamagedError):
            return self._file.setting(name) if self._file else None
        return None

    def set(self, name: str, value: str) -> None:
        with suppress(sqlite3.Error):
            if self._file and self._writable:
                self._file.set(name, value)

    def take_notices(self) -> list[str]:
        """What the player has yet to be told."""
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        self._flush()
        if self._file:
            self._file.close()
        self._file = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open(self) -> None:
        kept = None
        try:
            connection = save_schema.open_for_writing(self.path)
        except DamagedError:
            kept = save_schema.set_aside(self.path)
            connection = save_schema.open_for_writing(self.path)
        self._file, self._writable = SaveFile(connection), True
        if kept:
            self._waiting = _rescue(kept)
            self._notices.append(
                f"The save file was damaged. Games rescued: {len(self._waiting)}."
                f" It is kept as {kept}."
            )
            self._flush()

    def _flush(self) -> None:
        while self._waiting and self._file and self._writable:
            game = self._waiting[0]
            number = game.number
            try:
                self._file.write(game)
            except sqlite3.Error as error:
                self._note_failure(error)
                return
            del self._waiting[0]
            self.write_failure = None
            if number not in (None, game.number):
                self._notices.append(
                    f"Game {number} went on in another window, so this one is now game"
                    f" {game.number}. Both are saved."
                )

    def _numbers(self, size: Size | None = None) -> list[int]:
        try:
            return self._file.numbers(size) if self._file else []
        except DamagedError:
            self._notices.append(f"The list of games in {self.path} is damaged.")
            return []

    def _note_failure(self, error: Exception) -> None:
        cause = error.strerror if isinstance(error, OSError) else error
        self.write_failure = f"Not saved: cannot write {self.path} ({cause})."


def _has_moves(game: SavedGame, record: Record, last: Position) -> bool:
    """Whether the game, now or before its first help, is that of a record that ends at `last`."""
    for position, record_of in (
        (game.position, game.record),
        (game.original, game.original_record),
    ):
        if position and (position.board, position.moves) == (last.board, last.moves):
            saved = record_of()
            if (saved.start, saved.steps) == (record.start, record.steps):
                return True
    return False


def _rescue(path: Path) -> list[SavedGame]:
    """The games of a damaged file that are still whole, oldest first, freed from their rows."""
    connection = save_schema.open_for_reading(path)
    if connection is None:
        return []
    games = []
    with closing(SaveFile(connection)) as file:
        for number in file.numbers_before_damage():
            with suppress(DamagedError):
                game = file.read(number)
                for last in filter(None, (game.position, game.original)):
                    for position in last.history():
                        position.row = None
                game.number, game.changed = None, True
                games.append(game)
    return sorted((game for game in games if not game.blank), key=lambda game: game.played)
