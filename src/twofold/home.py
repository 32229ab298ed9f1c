"""Where saves and caches live, and how a file is written so that a kill cannot tear it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import platformdirs


def data_folder() -> Path:
    """For what a user would miss: saves and statistics. It may not exist yet."""
    home = os.environ.get("TWOFOLD_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("twofold", False)


def cache_folder() -> Path:
    """For what can be made again: compiled code and tables. It may not exist yet."""
    if os.environ.get("TWOFOLD_HOME"):
        return data_folder() / "cache"
    return platformdirs.user_cache_path("twofold", False)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write beside `path`, then rename: a reader sees the old file or the new one, whole."""
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.part")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
