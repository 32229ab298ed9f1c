"""A finished table on disk: the journal of valued layers, a summary, and where the summary lies.

The file's modification time is set to one that the summary names. While the two agree nothing
has written to the file, so a large table can be trusted at once; each layer is still checked
when it is first read.
"""

import json
import os
import struct
import time
from pathlib import Path
from typing import BinaryIO, NamedTuple

from twofold.rules.errors import TwofoldError
from twofold.solve.journal import HEADER, SIGNATURE, Entry, Journal, checksum

_SUMMARY_TAG = -1
_POINTER = struct.Struct("<q")


class DamagedTableError(TwofoldError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"the table {path.stem} is damaged")


class Summary(NamedTuple):
    name: str
    states: int
    """Up to symmetry, lost ones included. With a target, those in which it is yet to be made."""
    value: float
    """The expected score, or the chance of the target, from the start and under best play."""
    stamp: int
    layers: dict[int, Entry]


def finish(journal: Journal, name: str, states: int, value: float) -> Summary:
    layers = {total: entry for total, entry in journal.entries.items() if total != _SUMMARY_TAG}
    # In the past and even, because some file systems keep times only to two seconds.
    summary = Summary(name, states, value, int(time.time()) // 2 * 2 - 2, layers)
    text = json.dumps(summary._asdict()).encode()
    journal.append(_SUMMARY_TAG, text, b" " * (-len(text) % 8))
    journal.seal(_POINTER.pack(journal.entries[_SUMMARY_TAG].offset - HEADER.size))
    return summary


def read_summary(path: Path, file: BinaryIO) -> Summary:
    end = file.seek(0, os.SEEK_END) - _POINTER.size
    file.seek(0)
    if file.read(len(SIGNATURE)) != SIGNATURE:
        raise DamagedTableError(path)
    file.seek(end)
    (start,) = _POINTER.unpack(file.read())
    if not 0 <= start <= end - HEADER.size:
        raise DamagedTableError(path)
    file.seek(start)
    tag, length, crc = HEADER.unpack(file.read(HEADER.size))
    if (tag, length) != (_SUMMARY_TAG, end - start - HEADER.size):
        raise DamagedTableError(path)
    text = file.read(length)
    if checksum(tag, text) != crc or (fields := json.loads(text))["name"] != path.stem:
        raise DamagedTableError(path)
    layers = {int(total): Entry(*entry) for total, entry in fields.pop("layers").items()}
    return Summary(**fields, layers=layers)


def trusted_summary(path: Path) -> Summary:
    """The summary of a table. If anything has touched the file, every layer is checked first."""
    with path.open("rb") as file:
        summary = read_summary(path, file)
        if os.fstat(file.fileno()).st_mtime == summary.stamp:
            return summary
        for total, (offset, length, crc) in summary.layers.items():
            file.seek(offset)
            if checksum(total, file.read(length)) != crc:
                raise DamagedTableError(path)
    trust(path, summary)
    return summary


def trust(path: Path, summary: Summary) -> None:
    _set_time(path, summary.stamp)


def distrust(path: Path) -> None:
    _set_time(path, time.time())


def _set_time(path: Path, seconds: float) -> None:
    try:
        os.utime(path, (seconds, seconds))
    except OSError:
        return  # A table that is not ours to change is checked in full each time.
