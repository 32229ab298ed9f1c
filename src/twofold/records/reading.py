"""From a file that a user brings, Twofold's own or another tool's, to a checked record."""

import sys
from pathlib import Path

from twofold.records.board_log import record_from_log
from twofold.records.record import Record
from twofold.records.record_json import record_from_json
from twofold.records.rpl import is_rpl, record_from_rpl
from twofold.records.verse import record_from_verse
from twofold.rules.errors import InvalidError
from twofold.text import decode_text

MAX_RECORD_BYTES = 32 * 2**20  # About three million moves; a 4x4 game has under 132,000.


def read_record(data: bytes) -> Record:
    """Read a game in any form (docs/formats.md), and check every move of it."""
    if len(data) > MAX_RECORD_BYTES:
        raise InvalidError(f"a record is at most {MAX_RECORD_BYTES // 2**20} MiB")
    if is_rpl(data):
        return record_from_rpl(data)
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
    raise InvalidError(
        "this is neither a Twofold record, a 2048verse replay (which begins like 4x4-1_),"
        " a whole .rpl file, nor a log of two or more boards"
    )


def read_record_file(path: str | Path) -> Record:
    """`read_record` for a file, or for standard input when the path is `-`."""
    if str(path) == "-":
        return read_record(sys.stdin.buffer.read(MAX_RECORD_BYTES + 1) if sys.stdin else b"")
    with Path(path).open("rb") as file:
        return read_record(file.read(MAX_RECORD_BYTES + 1))
