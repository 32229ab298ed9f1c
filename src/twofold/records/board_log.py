"""A game as a log of its boards, which any bot can print. The moves are worked out."""

import io
import re
from collections.abc import Iterator

from twofold.records.record import SETUP, Record, Step
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError, InvalidError, message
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
            start, steps = _game(start, boards)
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


def _game(start: Board, boards: Iterator[Board]) -> tuple[Board, tuple[Step, ...]]:
    """The first board and the steps. A log may also show the board after each slide, the
    opening tile by tile, and a board again after a direction that moved nothing."""
    steps: list[Step] = []
    before = shown = start
    for after in boards:
        if after in (before, shown):
            continue
        slides = {d: slide.board for d in Direction if (slide := before.slide(d)).moved}
        afterstates = {d: board for d, board in slides.items() if shown in (before, board)}
        # Where several directions fit, they earn the same points.
        fits = [
            Step(d, new[0])
            for d, board in afterstates.items()
            if len(new := _spawns(board, after)) == 1
        ]
        is_dealing = before.cells.count(0) > before.size.cells - OPENING_TILES
        if not steps and (is_dealing or not fits) and _spawns(before, after):
            start = before = shown = after
        elif fits:
            steps.append(fits[0])
            before = shown = after
        elif shown == before and after in slides.values():
            shown = after
        else:
            number = len(steps) + 1
            raise IllegalError(message("log-gap", move=number, before=before, after=after))
    return start, tuple(steps)


def _spawns(before: Board, after: Board) -> list[Spawn]:
    """The new 2s and 4s, if nothing else has changed."""
    pairs = enumerate(zip(before.cells, after.cells, strict=False))
    spawns = [Spawn(cell, new) for cell, (old, new) in pairs if old != new]
    are_new = all(tile in (2, 4) and not before.cells[cell] for cell, tile in spawns)
    return spawns if are_new and before.size == after.size and len(spawns) <= OPENING_TILES else []
