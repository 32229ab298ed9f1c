"""Games as rows of the save file."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from twofold.records.record import UNDO, Step, checked_goal
from twofold.records.save_schema import DamagedError
from twofold.records.saved_game import Position, SavedGame, UnreadPosition
from twofold.rules.board import WINNING_TILE, Board
from twofold.rules.direction import Direction
from twofold.rules.rng import checked_seed
from twofold.rules.size import Size
from twofold.rules.spawn import Spawn, checked_fours

# Later than every other game, even if the clock was put back.
_NOW = "max(:played, (SELECT coalesce(max(played), 0) + 1e-6 FROM games))"
_UNDONE = re.compile(r"([udlr]([0-9]{1,2}[24])?)*")
_MARKS = re.compile(r"[a-z ]*")


class SaveFile:
    """An open save file. Reading raises DamagedError. A write that fails changes nothing."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def close(self) -> None:
        self._connection.close()

    def numbers(self, size: Size | None) -> list[int]:
        """The numbers of every game, or of those of one size, the last played first."""
        query = "SELECT number FROM games WHERE size = ifnull(?, size) ORDER BY played DESC"
        with _reading():
            return [number for (number,) in self._connection.execute(query, (size and str(size),))]

    def best_score_beside(self, game: SavedGame) -> int:
        """The best score of the other games of its size."""
        query = "SELECT max(counted_score) FROM games WHERE size = ? AND number IS NOT ?"
        with _reading():
            found = self._connection.execute(query, (str(game.board.size), game.number))
            return int(found.fetchone()[0] or 0)

    def numbers_before_damage(self) -> list[int]:
        """The games' numbers, as far as a damaged file gives them without its indexes."""
        numbers: list[int] = []
        with suppress(DamagedError), _reading():
            for (number,) in self._connection.execute("SELECT number FROM games NOT INDEXED"):
                numbers.append(number)  # One at a time, as the next row may raise.
        return list(dict.fromkeys(numbers))

    def read(self, number: int) -> SavedGame:
        with _reading(f"game {number}"):
            cursor = self._connection.cursor()
            cursor.row_factory = sqlite3.Row
            row = dict(cursor.execute("SELECT * FROM games WHERE number = ?", (number,)).fetchone())
            # A file that cannot be written is read at the version that it has.
            original = row.get("original", row.get("ending"))
            game = SavedGame(
                checked_seed(row["seed"]),
                checked_fours(row["fours"]),
                self._read_position(row["position"]),
                checked_goal(int(row.get("goal", WINNING_TILE))),
                undone=_matching(_UNDONE, row["undone"]),
                marks=frozenset(_matching(_MARKS, row["marks"]).split()),
                original=None if original is None else self._read_position(original),
                seeded=bool(row.get("seeded", True)),
                number=number,
                played=datetime.fromtimestamp(row["played"]).timestamp(),
                revision=int(row["revision"]),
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
            original = None if overtaken else game.original
            number = self._connection.execute(
                "INSERT OR REPLACE INTO games VALUES (:number, :seed, :fours, :position, :original,"
                f" :marks, {_NOW}, :revision, :size, :counted_score, :undone, :goal, :seeded)",
                {
                    "number": None if overtaken else game.number,
                    "seed": game.seed,
                    "fours": game.fours,
                    "position": self._write_position(game.position, rows),
                    "original": self._write_position(original, rows),
                    "marks": " ".join(sorted(marks)),
                    "played": game.played,
                    "revision": game.revision + 1,
                    "size": str(game.board.size),
                    "counted_score": 0 if overtaken else game.counted_score,
                    "undone": game.undone,
                    "goal": str(game.goal),
                    "seeded": game.seeded,
                },
            ).lastrowid
        for position, row in rows.items():
            position.row = row
        game.number, game.marks, game.original = number, marks, original
        game.revision, game.changed = game.revision + 1, False

    def setting(self, name: str) -> str | None:
        with _reading():
            query = "SELECT value FROM settings WHERE name = ?"
            row = self._connection.execute(query, (name,)).fetchone()
            return str(row[0]) if row else None

    def set(self, name: str, value: str) -> None:
        self._connection.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))

    def _overtaken(self, game: SavedGame) -> bool:
        """Whether another window has changed the game since this one read it."""
        query = "SELECT 1 FROM games WHERE number = ? AND revision != ?"
        return bool(self._connection.execute(query, (game.number, game.revision)).fetchall())

    def _write_position(self, last: Position | None, rows: dict[Position, int]) -> int | None:
        """Add it and those before it that the file lacks, noting each in `rows`. Gives its row."""
        unsaved = []
        link: Position | UnreadPosition | None = last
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
            position.previous = UnreadPosition(previous, self._read_before)
        return position

    def _read_before(self, after: Position) -> Position:
        assert after.step is not None
        assert isinstance(after.previous, UnreadPosition)
        with _reading(f"move {after.moves:,} of the saved game"):
            before = self._read_position(after.previous.row)
            slide = before.board.slide(after.step.direction)
            expected = (slide.board.place(*after.step.spawn), before.score + slide.points)
            if expected != (after.board, after.score) or before.moves + 1 != after.moves:
                raise ValueError
        return before


def _matching(pattern: re.Pattern[str], text: str) -> str:
    if not pattern.fullmatch(text):
        raise ValueError
    return text


@contextmanager
def _reading(part: str = "the save file") -> Iterator[None]:
    """SQLite lets any column hold anything, so damage can show as any of these errors."""
    try:
        yield
    except (sqlite3.Error, ValueError, TypeError, KeyError, OverflowError, OSError, DamagedError):
        raise DamagedError(f"{part} is damaged") from None
