"""A table on disk: checksummed records, so that a killed run loses only the last of them.

    "twofold table 2\\n"   records: tag, length, CRC-32 (8 bytes each), data   the summary's offset

A layer's tag is its tile sum. Data is a multiple of 8 bytes long, so arrays in it can be mapped
into memory as they lie. Version 1 is the same, but has no formations.
"""

import json
import os
import struct
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, Self

from twofold.rules.errors import TwofoldError

_SIGNATURES = (b"twofold table 1\n", b"twofold table 2\n")
_SIGNATURE = _SIGNATURES[-1]
_HEADER = struct.Struct("<3q")
_POINTER = struct.Struct("<q")
_SUMMARY_TAG, _DEFINITION_TAG = -1, -2
_ALWAYS_CHECKED = 10_000_000  # Bytes.

Data = bytes | memoryview


class DamagedTableError(TwofoldError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"the table {path.stem} is damaged")


class Extent(NamedTuple):
    """Where a record's data lies."""

    offset: int
    length: int
    checksum: int


class Summary(NamedTuple):
    name: str
    states: int
    """Up to symmetry, lost ones included. With a target, those in which it is yet to be made."""
    value: float
    """The expected score, or the chance of the target, from the start and under best play."""
    definition: list[Any]
    layers: dict[int, Extent]


def checksum(tag: int, *parts: Data) -> int:
    crc = zlib.crc32(tag.to_bytes(8, "little", signed=True))
    for part in parts:
        crc = zlib.crc32(part, crc)
    return crc


def _as_json(value: object) -> bytes:
    text = json.dumps(value).encode()
    return text + b" " * (-len(text) % 8)


def _read_record(file: BinaryIO, start: int) -> tuple[int, Extent, bytes] | None:
    """A record's tag, place and data; or None if it is torn or damaged."""
    offset, size = start + _HEADER.size, file.seek(0, os.SEEK_END)
    if not 0 <= start < offset <= size:
        return None
    file.seek(start)
    tag, length, crc = _HEADER.unpack(file.read(_HEADER.size))
    if 0 <= length <= size - offset and checksum(tag, data := file.read(length)) == crc:
        return tag, Extent(offset, length, crc), data
    return None


class Writer:
    """An unfinished file. Opening one keeps its records up to the first that is torn or damaged,
    and none if they were made for another definition."""

    def __init__(self, path: Path, definition: list[Any]) -> None:
        self.layers: dict[int, Extent] = {}
        self._definition, self._end = definition, len(_SIGNATURE)
        path.touch()
        self._file = path.open("r+b")
        is_ours = self._file.read(self._end) in _SIGNATURES
        while is_ours and (found := _read_record(self._file, self._end)):
            tag, record, _ = found
            if tag == _SUMMARY_TAG:  # The run was killed before it could rename the file.
                break
            self.layers[tag], self._end = record, record.offset + record.length
        stored = self.layers.pop(_DEFINITION_TAG, None)
        text = _as_json(definition)
        if definition and (not stored or stored.checksum != checksum(_DEFINITION_TAG, text)):
            self.layers, self._end = {}, len(_SIGNATURE)
            self._write(_DEFINITION_TAG, text)
        self._file.seek(0)
        self._file.write(_SIGNATURE)
        self._file.truncate(self._end)

    def _write(self, tag: int, *parts: Data) -> Extent:
        length = sum(memoryview(part).nbytes for part in parts)
        record = Extent(self._end + _HEADER.size, length, checksum(tag, *parts))
        self._file.seek(self._end)
        self._file.writelines([_HEADER.pack(tag, length, record.checksum), *parts])
        self._file.flush()
        self._end = record.offset + length
        return record

    def append(self, total: int, *parts: Data) -> None:
        self.layers[total] = self._write(total, *parts)

    def read(self, total: int) -> bytearray:
        data = bytearray(self.layers[total].length)
        self._file.seek(self.layers[total].offset)
        self._file.readinto(data)
        return data

    def finish(self, name: str, states: int, value: float) -> Summary:
        """Write the summary, and wait until the disk has it all."""
        summary, start = Summary(name, states, value, self._definition, self.layers), self._end
        self._write(_SUMMARY_TAG, _as_json(summary._asdict()))
        self._file.write(_POINTER.pack(start))
        self._file.flush()
        os.fsync(self._file.fileno())
        return summary

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()


def read_summary(path: Path, file: BinaryIO) -> Summary:
    if file.read(len(_SIGNATURE)) in _SIGNATURES:
        file.seek(-_POINTER.size, os.SEEK_END)
        found = _read_record(file, *_POINTER.unpack(file.read()))
        fields = json.loads(found[2]) if found and found[0] == _SUMMARY_TAG else {}
        if fields.get("name") == path.stem:
            layers = {int(total): Extent(*record) for total, record in fields["layers"].items()}
            definition = fields.get("definition", [])
            return Summary(path.stem, fields["states"], fields["value"], definition, layers)
    raise DamagedTableError(path)


def checked_summary(path: Path) -> Summary:
    """Every layer is checked first, unless a large file is as it was when it last passed."""
    with path.open("rb") as file:
        summary = read_summary(path, file)
        with suppress(OSError):
            is_large = path.stat().st_size > _ALWAYS_CHECKED
            if is_large and _receipt(path).read_bytes() == _size_and_time(path):
                return summary
        if not all(_read_record(file, r.offset - _HEADER.size) for r in summary.layers.values()):
            raise DamagedTableError(path)
    record_check(path, passed=True)
    return summary


def record_check(path: Path, passed: bool) -> None:
    with suppress(OSError):  # A table in a folder that we cannot write is checked each time.
        _receipt(path).write_bytes(_size_and_time(path) if passed else b"")


def _receipt(path: Path) -> Path:
    return path.with_suffix(".checked")


def _size_and_time(path: Path) -> bytes:
    status = path.stat()
    return f"{status.st_size} {status.st_mtime_ns}\n".encode()
