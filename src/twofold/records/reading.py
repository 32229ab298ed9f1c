"""From a file that a user brings, Twofold's own or another tool's, to a checked record."""

import sys
from pathlib import Path

from twofold.records.record import Record
from twofold.records.record_json import record_from_json
from twofold.records.verse import is_verse_replay, record_from_verse
from twofold.rules.errors import InvalidError

MAX_RECORD_BYTES = 32 * 2**20  # About three million moves; a 4x4 game has under 132,000.


def read_record(data: bytes) -> Record:
    """Read a Twofold record or a 2048verse replay, and check every move of it."""
    if len(data) > MAX_RECORD_BYTES:
        raise InvalidError(f"a record is at most {MAX_RECORD_BYTES // 2**20} MiB")
    if is_verse_replay(data):
        return record_from_verse(data)
    text = data.decode("utf-8-sig", errors="replace").strip()
    if not text:
        raise InvalidError("there is no game to read: the input is empty")
    if not text.startswith("{"):
        raise InvalidError(
            "this is neither a Twofold record (JSON, in UTF-8) nor a 2048verse replay"
            " (which begins like 4x4-1_)"
        )
    return record_from_json(text)


def read_record_file(path: str | Path) -> Record:
    """`read_record` for a file, or for standard input when the path is `-`."""
    if str(path) == "-":
        return read_record(sys.stdin.buffer.read(MAX_RECORD_BYTES + 1))
    with Path(path).open("rb") as file:
        return read_record(file.read(MAX_RECORD_BYTES + 1))
