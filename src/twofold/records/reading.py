"""From a file that a user brings, Twofold's own or another tool's, to a checked record."""

import sys
from pathlib import Path

from twofold.records.board_log import record_from_log
from twofold.records.record import Record
from twofold.records.record_json import record_from_json
from twofold.records.rpl import is_rpl, records_from_rpl
from twofold.records.verse import record_from_verse
from twofold.rules.errors import InvalidError, message
from twofold.text import decode_text

MAX_RECORD_BYTES = 32 * 2**20  # About three million moves; a 4x4 game has under 132,000.


def read_records(data: bytes) -> list[Record]:
    """Read a game in any form (docs/formats.md), and check every move of it.

    There is one record, unless the replay leaves moves out. Then each unbroken stretch has its own.
    """
    if len(data) > MAX_RECORD_BYTES:
        raise InvalidError(f"a record is at most {MAX_RECORD_BYTES // 2**20} MiB")
    return records_from_rpl(data) if is_rpl(data) else [_record_from_text(data)]


def gaps_sentence(records: list[Record]) -> str:
    """What to tell the player about a replay that leaves moves out, or else nothing."""
    if len(records) == 1:
        return ""
    return f"The replay leaves some moves out, so it is read as {len(records):,} separate games."


def read_record(data: bytes) -> Record:
    """`read_records` for a caller that can take only one whole game."""
    record, *others = read_records(data)
    if others:
        raise InvalidError(
            f"the replay leaves some moves out, and so holds {len(others) + 1:,} separate games:"
            " `twofold replay --record` prints each"
        )
    return record


def _record_from_text(data: bytes) -> Record:
    text = decode_text(data)
    if not text.strip():
        raise InvalidError("there is no game to read: the input is empty")
    if "{" in text and '"format"' in text:
        return record_from_json(text[text.index("{") : text.rfind("}") + 1 or None])
    # 2048verse saves its replays in Latin-1. The last character alone may be UTF-8 cut short.
    replay = data.decode("cp1252", "replace") if "\ufffd" in text[:-1] else text
    if record := record_from_verse(replay) or record_from_log(text):
        return record
    if text.lstrip().startswith("{"):
        return record_from_json(text)  # It names what the object lacks.
    raise InvalidError(message("not-a-game"))


def read_record_file(path: str | Path) -> Record:
    """`read_record` for a file, or for standard input when the path is `-`."""
    return read_record(_file_bytes(path))


def read_records_file(path: str | Path) -> list[Record]:
    return read_records(_file_bytes(path))


def _file_bytes(path: str | Path) -> bytes:
    if str(path) == "-":
        return sys.stdin.buffer.read(MAX_RECORD_BYTES + 1) if sys.stdin else b""
    with Path(path).open("rb") as file:
        return file.read(MAX_RECORD_BYTES + 1)
