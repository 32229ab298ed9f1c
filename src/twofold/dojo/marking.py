"""What every check has in common."""

from collections.abc import Callable
from pathlib import Path

Progress = Callable[[str], None]
Check = Callable[[Path, Progress], str]  # It gives what the learner achieved, or raises.


class NotYetError(Exception):
    """The learner's work does not pass. The message says why."""
