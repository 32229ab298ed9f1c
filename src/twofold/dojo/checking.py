"""What every check has in common."""

from collections.abc import Callable

Progress = Callable[[str], None]
# Takes a BOT: the learner's file, or cmd:PROGRAM. Gives what was achieved, or raises NotYetError.
Check = Callable[[str, Progress], str]


class NotYetError(Exception):
    """The learner's work does not pass. The message says why."""
