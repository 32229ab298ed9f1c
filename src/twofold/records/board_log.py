"""A game as a log of its boards, which any bot can print. The moves are worked out."""

import io
import re
from collections.abc import Iterator

from twofold.records.record import SETUP, Record, Step
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError, InvalidError
from twofold.rules.notation import MAX_BOARD_TEXT, read_boards
from twofold.rules.spawn import OPENING_TILES, Spawn

_NUMBERS = re.compile(r"\b(?:[0-9]+[,; \t|/]+){8}")  # Such text is a log, even if it has a mistake.


def record_from_log(text: str) -> Record | None:
    """The game, or None if the text does not begin with boards. They may be in exponents."""
    failure: Exception | None = None
    for exponents in (False, True):
        lines = io.StringIO(text, newline=None)
        boards = read_boards(lines, exponents=exponents, skip_text=True)
        try:
            start = next(boards)
        except StopIteration:
            return None
        except InvalidError as error:
            failure = failure or (error if _NUMBERS.search(text, 0, MAX_BOARD_TEXT) else None)
            continue
        try:
            steps = tuple(_steps(start, boards))
        except (InvalidError, IllegalError) as error:
            failure = failure or error
            continue
        return record_from(start, steps) if steps else None
    if failure:
        raise failure
    return None


def record_from(start: Board, steps: tuple[Step, ...]) -> Record:
    """A game played elsewhere. It is marked as set up unless it begins with an opening."""
    tiles = [tile for tile in start.cells if tile]
    is_opening = len(tiles) == OPENING_TILES and max(tiles) <= 4
    return Record(start, steps, marks=frozenset() if is_opening else frozenset([SETUP]))


def _steps(before: Board, boards: Iterator[Board]) -> Iterator[Step]:
    number = 0
    for after in boards:
        if after == before:  # The bot tried a direction that moved nothing.
            continue
        number += 1
        if (step := _step_between(before, after)) is None:
            raise IllegalError(f"move {number}: no slide and spawn lead from {before} to {after}")
        yield step
        before = after


def _step_between(before: Board, after: Board) -> Step | None:
    """The first direction that fits. Where several do, they earn the same points."""
    for direction in Direction if after.size == before.size else ():
        slide = before.slide(direction)
        pairs = enumerate(zip(slide.board.cells, after.cells, strict=True))
        match [(cell, old, new) for cell, (old, new) in pairs if old != new]:
            case [(cell, 0, 2 | 4 as tile)] if slide.moved:
                return Step(direction, Spawn(cell, tile))
    return None
