"""Games as rows of the save file."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from twofold.records.record import UNDO, Step
from twofold.records.save_schema import DamagedError
from twofold.records.saved_game import Position, SavedGame, Stored
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.rng import checked_seed
from twofold.rules.size import Size
from twofold.rules.spawn import Spawn, checked_fours

# Later than every other game, even if the clock was put back.
_NOW = "max(:played, (SELECT coalesce(max(played), 0) + 1e-6 FROM games))"


class SaveFile:
    """Reading raises DamagedError; writing raises sqlite3.Error, and then changes nothing."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def close(self) -> None:
        self._connection.close()

    def numbers(self, size: Size | None) -> list[int]:
        """Of every game, or those of one size, the last played first."""
        query = "SELECT number FROM games WHERE size = ifnull(?, size) ORDER BY played DESC"
        with _reading():
            return [number for (number,) in self._connection.execute(query, (size and str(size),))]

    def best_score_beside(self, game: SavedGame) -> int:
        query = "SELECT max(counted_score) FROM games WHERE size = ? AND number IS NOT ?"
        with _reading():
            found = self._connection.execute(query, (str(game.board.size), game.number))
            return int(found.fetchone()[0] or 0)

    def numbers_unindexed(self) -> Iterator[int]:
        """The same in no order, one at a time, so that those before any damage arrive."""
        with _reading():
            for (number,) in self._connection.execute("SELECT number FROM games NOT INDEXED"):
                yield number

    def read(self, number: int) -> SavedGame:
        with _reading():
            seed, fours, position, ending, marks, played, revision, undone = (
                self._connection.execute(
                    "SELECT seed, fours, position, ending, marks, played, revision, undone"
                    " FROM games WHERE number = ?",
                    (number,),
                ).fetchone()
            )
            game = SavedGame(
                checked_seed(seed),
                checked_fours(fours),
                self._read_position(position),
                undone=str(undone),
                marks=frozenset(str(marks).split()),
                ending=None if ending is None else self._read_position(ending),
                number=number,
                played=datetime.fromtimestamp(played).timestamp(),
                revision=int(revision),
                changed=False,
            )
            game.position.before()  # Checks the last move.
            return game

    def write(self, game: SavedGame) -> None:
        """Save it as the last played. If another window has changed it, save it as a copy."""
        with self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            if not game.changed:
                self._connection.execute(
                    f"UPDATE games SET played = {_NOW} WHERE number = :number",
                    {"played": game.played, "number": game.number},
                )
                return
            rows: dict[Position, int] = {}
            overtaken = self._overtaken(game)
            # A copy goes on from an earlier move than the other window saw, as an undo does.
            marks = game.marks | {UNDO} if overtaken else game.marks
            ending = None if overtaken else game.ending
            number = self._connection.execute(
                "INSERT OR REPLACE INTO games VALUES (:number, :seed, :fours, :position, :ending,"
                f" :marks, {_NOW}, :revision, :size, :counted_score, :undone)",
                {
                    "number": None if overtaken else game.number,
                    "seed": game.seed,
                    "fours": game.fours,
                    "position": self._write_position(game.position, rows),
                    "ending": self._write_position(ending, rows),
                    "marks": " ".join(sorted(marks)),
                    "played": game.played,
                    "revision": game.revision + 1,
                    "size": str(game.board.size),
                    "counted_score": 0 if overtaken else game.counted_score,
                    "undone": game.undone,
                },
            ).lastrowid
        for position, row in rows.items():
            position.row = row
        game.number, game.marks, game.ending = number, marks, ending
        game.revision, game.changed = game.revision + 1, False

    def setting(self, name: str) -> str | None:
        with _reading():
            query = "SELECT value FROM settings WHERE name = ?"
            row = self._connection.execute(query, (name,)).fetchone()
            return str(row[0]) if row else None

    def set(self, name: str, value: str) -> None:
        self._connection.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))

    def _overtaken(self, game: SavedGame) -> bool:
        query = "SELECT 1 FROM games WHERE number = ? AND revision != ?"
        return bool(self._connection.execute(query, (game.number, game.revision)).fetchall())

    def _write_position(self, last: Position | None, rows: dict[Position, int]) -> int | None:
        """Add it and those before it that the file lacks, noting each in `rows`. Gives its row."""
        unsaved = []
        link: Position | Stored | None = last
        while isinstance(link, Position) and link.row is None and link not in rows:
            unsaved.append(link)
            link = link.previous
        row = link.row if link else None
        if isinstance(link, Position):
            row = rows.get(link, row)
        for position in reversed(unsaved):
            step = position.step
            row = self._connection.execute(
                "INSERT INTO positions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                (row, str(position.board), str(position.score), position.moves)
                + ((int(step.direction), *step.spawn) if step else (None, None, None)),
            ).lastrowid
            assert row is not None
            rows[position] = row
        return row

    def _read_position(self, row: int) -> Position:
        previous, board, score, moves, direction, cell, tile = self._connection.execute(
            "SELECT previous, board, score, moves, direction, cell, tile FROM positions"
            " WHERE id = ?",
            (row,),
        ).fetchone()
        position = Position(Board.parse(str(board)), int(score), int(moves), row=row)
        if position.moves:
            position.step = Step(Direction(direction), Spawn(cell, tile))
            position.previous = Stored(previous, self._read_before)
        return position

    def _read_before(self, after: Position) -> Position:
        assert after.step is not None
        assert isinstance(after.previous, Stored)
        with _reading():
            before = self._read_position(after.previous.row)
            slide = before.board.slide(after.step.direction)
            board = slide.board.place(*after.step.spawn)
        expected = (board, before.score + slide.points, before.moves + 1)
        if expected != (after.board, after.score, after.moves):
            raise DamagedError(f"the save is damaged: move {after.moves} breaks the rules")
        return before


@contextmanager
def _reading() -> Iterator[None]:
    """SQLite lets any column hold anything, so damage can show as any of these."""
    try:
        yield
    except (sqlite3.Error, ValueError, TypeError, OverflowError, OSError) as error:
        raise DamagedError(f"the save is damaged: {error}") from None
