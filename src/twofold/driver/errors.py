"""What can go wrong between Twofold and somebody else's page."""

from twofold.rules.errors import TwofoldError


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
    return printable(line.partition(": ")[2] or line)


def printable(text: str) -> str:
    """A page's text as it may stand in a terminal: short, and with no control characters."""
    return "".join(letter if letter.isprintable() else " " for letter in text[:200])
