"""A file that grows by whole, checksummed records, so that a killed run loses only the last.

    "twofold table 1\\n"   then records:   tag, length, CRC-32 (8 bytes each), and the data

Data is a multiple of 8 bytes long, so arrays in it can be mapped into memory as they lie.
"""

import os
import struct
import zlib
from pathlib import Path
from typing import NamedTuple, Self

SIGNATURE = b"twofold table 1\n"
HEADER = struct.Struct("<3q")

Data = bytes | memoryview


class Entry(NamedTuple):
    """Where a record's data lies."""

    offset: int
    length: int
    checksum: int


def checksum(tag: int, *parts: Data) -> int:
    crc = zlib.crc32(tag.to_bytes(8, "little", signed=True))
    for part in parts:
        crc = zlib.crc32(part, crc)
    return crc


class Journal:
    """Opening one keeps its records up to the first that is torn or damaged."""

    def __init__(self, path: Path) -> None:
        self.entries: dict[int, Entry] = {}
        path.touch()
        self._file = path.open("r+b")
        self._end = self._read_sound_records()
        self._file.truncate(self._end)

    def _read_sound_records(self) -> int:
        size = os.fstat(self._file.fileno()).st_size
        if self._file.read(len(SIGNATURE)) != SIGNATURE:
            self._file.seek(0)
            return self._file.write(SIGNATURE)
        end = len(SIGNATURE)
        while (offset := end + HEADER.size) <= size:
            tag, length, crc = HEADER.unpack(self._file.read(HEADER.size))
            if not 0 <= length <= size - offset or checksum(tag, self._file.read(length)) != crc:
                break
            self.entries[tag] = Entry(offset, length, crc)
            end = offset + length
        return end

    def append(self, tag: int, *parts: Data) -> None:
        length = sum(memoryview(part).nbytes for part in parts)
        entry = Entry(self._end + HEADER.size, length, checksum(tag, *parts))
        self._file.seek(self._end)
        self._file.writelines([HEADER.pack(tag, length, entry.checksum), *parts])
        self._file.flush()
        self.entries[tag] = entry
        self._end = entry.offset + length

    def read(self, tag: int) -> bytearray:
        offset, length, _ = self.entries[tag]
        data = bytearray(length)
        self._file.seek(offset)
        self._file.readinto(data)
        return data

    def seal(self, ending: bytes) -> None:
        """Put something other than a record at the end, and wait until the disk has it all."""
        self._file.seek(self._end)
        self._file.write(ending)
        self._file.flush()
        os.fsync(self._file.fileno())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()
