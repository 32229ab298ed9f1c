"""Replays from 2048verse. Two events place the opening tiles; each later one slides, then spawns.

Today's form has a header such as `4x4-1_`, then three base-128 digits an event:

    bits   20 .. 10   9 8 7   6 5 4    3 2      1 0
           time       row     column   1: a 4   up, down, left, right

The older form has `replay_`, or no header, then one digit an event:

    bits   6 5                     4        3 2      1 0
           up, right, down, left   1: a 4   column   row
"""

import re
import string
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from twofold.records.record import Record, Step
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError, InvalidError, message, quoted
from twofold.rules.size import STANDARD, Size
from twofold.rules.spawn import OPENING_TILES, Spawn

_HEADER_WITHIN = 1024  # Characters: a pasted replay may follow a title.
_HEADER = re.compile(r"([0-9]{1,2}x[0-9]{1,2})-[^_\s]{0,32}_", re.IGNORECASE)
_OLD_HEADER = re.compile(r"(?:\breplay_|^replay:|^replay(?! ))([0-9]x[0-9])?", re.MULTILINE)
# Two opening tiles, and soon a move to the right, down or left, as no board in text has.
_OLD_OPENING = re.compile(r"[ -?]{2,12}[@-\U0010ffff]")
_LEAST_BARE_MOVES = 8  # Text with no header that plays this far is a replay, even if it then fails.
_SPACE = Step(Direction.UP, Spawn(0, 2))  # What a space means in the older form.
_QUOTES = "\"'`"

_Event = tuple[Direction, int, int, int]  # The direction, and the spawn's row, column and tile.


class _Codec(NamedTuple):
    digits: str
    event_length: int
    unpack: Callable[[int], _Event]
    spacing: re.Pattern[str]  # What a paste may add among the digits.
    text_after: re.Pattern[str]  # Where words that follow the replay may begin.


def _unpack(bits: int) -> _Event:
    return Direction(bits & 3), bits >> 7 & 7, bits >> 4 & 7, 4 if bits >> 2 & 3 == 1 else 2


def _unpack_old(bits: int) -> _Event:
    direction = (Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT)[bits >> 5]
    return direction, bits & 3, bits >> 2 & 3, 4 if bits & 16 else 2


_WORD = r"(?:[A-Z]?[a-z]+|[A-Z]{3,}|[0-9][0-9,]*)(?=[:,.!]?(?:\s|$))"
_CODEC = _Codec(
    string.digits + string.ascii_letters + "".join(map(chr, range(0xC0, 0x100))) + "¤¾",
    3,
    _unpack,
    re.compile(r"\s+|[\"'`]"),
    re.compile(rf"\s(?:{_WORD}|[-#(=*\[])"),
)
_OLD_CODEC = _Codec(
    "".join(map(chr, range(0x20, 0x7F))) + bytes(range(0x80, 0xA1)).decode("cp850"),
    1,
    _unpack_old,
    re.compile(r"[\r\n\t]+"),  # A space is a digit.
    re.compile(rf"[\r\n]{_WORD}|\s(?i:score)\b|(?<! ) +[\r\n]*\Z"),
)


def record_from_verse(text: str) -> Record | None:
    """The replay, with every move checked, or None if the text holds none."""
    text = unicodedata.normalize("NFC", text)
    if header := _HEADER.search(text, 0, _HEADER_WITHIN):
        return _before_any_words(text[header.end() :], Size.parse(header[1]), _CODEC)
    if header := _OLD_HEADER.search(text, 0, _HEADER_WITHIN):
        events, quote = text[header.end() :], text[: header.start()][-1:]
        if quote and quote in _QUOTES:
            events = events.rstrip().removesuffix(quote)
        return _old_record(events, Size.parse(header[1] or "4"))
    events = text.lstrip("\r\n")
    if not _OLD_OPENING.match(events):
        return None
    try:
        _record(events[: OPENING_TILES + _LEAST_BARE_MOVES], STANDARD, _OLD_CODEC)
    except (InvalidError, IllegalError):
        return None
    return _old_record(events, STANDARD)


def _old_record(events: str, size: Size) -> Record:
    """A space is a digit, so one at the end may be a move or a stray. A move must end the game."""
    record = _before_any_words(events, size, _OLD_CODEC)
    if record.steps[-1:] == (_SPACE,) and record.outcome()[0].can_slide():
        return Record(record.start, record.steps[:-1])
    return record


def _before_any_words(events: str, size: Size, codec: _Codec) -> Record:
    """Letters are digits too, so words are left out only if the whole does not play."""
    try:
        return _record(events, size, codec)
    except (InvalidError, IllegalError):
        words = codec.text_after.search(events)
        if not words:
            raise
    return _record(events[: words.start()], size, codec)


def _record(events: str, size: Size, codec: _Codec) -> Record:
    digits, length = codec.spacing.sub("", events), codec.event_length
    start = Board.empty(size)
    steps = []
    for index, at in enumerate(range(0, max(len(digits), OPENING_TILES * length), length)):
        try:
            step = _step(digits[at : at + length], size, codec)
            if index < OPENING_TILES:
                start = start.place(*step.spawn)
            else:
                steps.append(step)
        except (InvalidError, IllegalError) as error:
            if steps:  # An earlier move may be where the replay first goes wrong.
                Record(start, tuple(steps)).outcome()
            raise type(error)(f"{_event_name(index)}: {error}") from None
    record = Record(start, tuple(steps))
    record.outcome()
    return record


def _step(event: str, size: Size, codec: _Codec) -> Step:
    if len(event) < codec.event_length or event.endswith("\ufffd"):
        raise InvalidError(message("verse-cut-short"))
    bits = 0
    for digit in event:
        if (value := codec.digits.find(digit)) < 0:
            raise InvalidError(message("verse-character", value=quoted(digit)))
        bits = bits << 7 | value
    direction, row, column, tile = codec.unpack(bits)
    if row >= size.rows or column >= size.columns:
        raise IllegalError(message("verse-cell", size=size, row=row + 1, column=column + 1))
    return Step(direction, Spawn(row * size.columns + column, tile))


def _event_name(index: int) -> str:
    if index < OPENING_TILES:
        return f"opening tile {index + 1}"
    return f"move {index + 1 - OPENING_TILES}"
