"""Playing other people's 2048 pages, with real key presses (docs/driver.md)."""

from twofold.driver.browser import Browser
from twofold.driver.conformance import RuleBreak
from twofold.driver.errors import BrowserError, PageClosedError, PageError
from twofold.driver.opening import open_game, open_page
from twofold.driver.page_game import PageGame

__all__ = [
    "Browser",
    "BrowserError",
    "PageClosedError",
    "PageError",
    "PageGame",
    "RuleBreak",
    "open_game",
    "open_page",
]
