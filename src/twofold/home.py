"""Where saves and caches live, and how to write a file so that a kill cannot leave half of it."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import platformdirs

from twofold.rules.errors import TwofoldError

_PARTS = ".*." + "[0-9a-f]" * 8 + ".part"
_UNLOCKED_SECONDS = 60  # For how long a part that is still empty may be waiting for its lock.
_next_cleanups: dict[Path, float] = {}


class WriteError(TwofoldError, OSError):
    """A file could not be written. Its earlier content, if it had any, is unchanged."""


def data_folder() -> Path:
    """The folder for what a user would miss: saves and statistics. It may not exist yet."""
    home = os.environ.get("TWOFOLD_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("twofold", False)


def cache_folder() -> Path:
    """The folder for what can be made again: compiled code and tables. It may not exist yet."""
    if os.environ.get("TWOFOLD_HOME"):
        return data_folder() / "cache"
    return platformdirs.user_cache_path("twofold", False)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a `.part` file beside `path`, and rename it to `path` when the block ends.

    A reader sees the old file or the new one, whole. Parts that a killed writer left in the
    folder are removed. Raises WriteError.
    """
    _remove_abandoned_parts(path.parent)
    part = path.parent / f".{path.name[:50]}.{os.urandom(4).hex()}.part"
    try:
        with part.open("xb") as file:
            with suppress(OSError):  # Some network drives have no locks.
                _mark_in_use(file)
            yield file
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "win32":
                file.close()  # An open file cannot be renamed there.
            part.replace(path)
    except OSError as error:
        if isinstance(error, TwofoldError) or error.filename not in (None, str(part)):
            raise  # The block failed on some other file.
        raise WriteError(f"cannot write {path}: {error.strerror or error}") from error
    finally:
        with suppress(OSError):
            part.unlink()


def _mark_in_use(file: BinaryIO) -> None:
    """Lock the file, or raise OSError. Windows needs no lock: it never deletes an open file."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _remove_abandoned_parts(folder: Path) -> None:
    began = time.monotonic()
    if began < _next_cleanups.get(folder, 0):
        return
    with suppress(OSError):
        for part in folder.glob(_PARTS):
            with suppress(OSError):
                status = part.stat()
                if status.st_size or time.time() - status.st_mtime > _UNLOCKED_SECONDS:
                    with part.open("r+b") as file:
                        _mark_in_use(file)
                    part.unlink()
    # However many files a folder holds, listing it takes at most 2% of the time.
    _next_cleanups[folder] = began + 50 * (time.monotonic() - began)
