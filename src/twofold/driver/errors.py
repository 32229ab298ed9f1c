"""What can go wrong between Twofold and somebody else's page."""

from twofold.rules.errors import TwofoldError
from twofold.text import printable

MAX_PAGE_TEXT = 200  # Characters of a page's own text that a message repeats.


class BrowserError(TwofoldError):
    """No browser could be started or reached."""


class PageError(TwofoldError):
    """The page cannot be opened, read or played."""


class PageClosedError(PageError):
    """The user closed the window."""


class PageReloadedError(PageError):
    """The document that held the board is gone."""


def first_line(error: Exception) -> str:
    """The cause in one of Playwright's errors, without the call's name and log."""
    line = str(error).partition("\n")[0]
    return printable(line.partition(": ")[2] or line)[:MAX_PAGE_TEXT]
