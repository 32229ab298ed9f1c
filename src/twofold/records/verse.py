"""Replays from 2048verse: a header such as `4x4-1_`, then three base-128 digits an event.

    bits   20 .. 10   9 8 7   6 5 4    3 2      1 0
           time       row     column   1: a 4   direction

The first two events only place tiles. Each later one slides, then spawns.
"""

import codecs
import re
import string
import unicodedata

from twofold.records.record import Record, Step
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError, InvalidError, quoted
from twofold.rules.size import Size
from twofold.rules.spawn import OPENING_TILES, Spawn

_ALPHABET = string.digits + string.ascii_letters + "".join(map(chr, range(0xC0, 0x100))) + "¤¾"
_DIGITS = {digit: value for value, digit in enumerate(_ALPHABET)}
_EVENT_LENGTH = 3
_HEADER = re.compile(rb"(\d{1,2})[xX](\d{1,2})-[^_\s]{0,32}_")
_HEADER_WITHIN = 1024  # Bytes: a pasted replay may follow a title.
_WRAPPING = "\"'`"


def is_verse_replay(data: bytes) -> bool:
    header = _HEADER.search(data, 0, _HEADER_WITHIN)
    return header is not None and b"{" not in data[: header.start()]


def record_from_verse(data: bytes) -> Record:
    """Read a replay as saved or as pasted, and check every move of it."""
    header = _HEADER.search(data, 0, _HEADER_WITHIN)
    if header is None:
        raise InvalidError("a 2048verse replay begins with its size and mode, like 4x4-1_")
    size = Size(int(header[1]), int(header[2]))
    digits = "".join(_decoded(data[header.end() :]).split()).strip(_WRAPPING)
    start = Board.empty(size)
    steps = []
    opening_length = OPENING_TILES * _EVENT_LENGTH
    for index, at in enumerate(range(0, max(len(digits), opening_length), _EVENT_LENGTH)):
        try:
            step = _step(digits[at : at + _EVENT_LENGTH], size)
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


def _decoded(events: bytes) -> str:
    """The site saves Latin-1, and pasted text is UTF-8, perhaps cut inside its last character."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        text = decoder.decode(events)
    except UnicodeDecodeError:
        return events.decode("latin-1")
    if text.isascii():
        return events.decode("latin-1")
    cut_character = "\ufffd" if decoder.getstate()[0] else ""
    return unicodedata.normalize("NFC", text) + cut_character


def _step(event: str, size: Size) -> Step:
    if len(event) < _EVENT_LENGTH or event.endswith("\ufffd"):
        raise InvalidError("the replay is cut short here")
    bits = 0
    for digit in event:
        if digit not in _DIGITS:
            raise InvalidError(f"{quoted(digit)} is not a character of a 2048verse replay")
        bits = bits << 7 | _DIGITS[digit]
    row, column = bits >> 7 & 7, bits >> 4 & 7
    if row >= size.rows or column >= size.columns:
        raise IllegalError(f"a {size} board has no row {row + 1}, column {column + 1}")
    tile = 4 if bits >> 2 & 3 == 1 else 2
    return Step(Direction(bits & 3), Spawn(row * size.columns + column, tile))


def _event_name(index: int) -> str:
    if index < OPENING_TILES:
        return f"opening tile {index + 1}"
    return f"move {index + 1 - OPENING_TILES}"
