"""Standard output, with errors that name it."""

from __future__ import annotations

import errno
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO


class NamedOutput:
    """Stands in for `sys.stdout`, so that its errors can be told from those of other files."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            raise _named(error) from None

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            raise _named(error) from None

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)


def _named(error: OSError) -> OSError:
    # Windows reports a closed pipe as EINVAL (see `subprocess.Popen._stdin_write`).
    is_closed = error.errno == errno.EINVAL and sys.platform == "win32"
    return OSError(errno.EPIPE if is_closed else error.errno, error.strerror, "standard output")
