"""From a page's address to a game that is ready for its first key."""

from pathlib import Path

from twofold.driver.browser import Browser
from twofold.driver.page_game import PageGame
from twofold.driver.reading import NEW_GAME_BUTTONS, BoardReader, read_own_reader
from twofold.driver.site import sites_for
from twofold.driver.tab import Tab

TIMEOUT = 10.0


def open_page(
    page: str | Path,
    *,
    headless: bool = False,
    reader: str | Path | None = None,
    pace: float = 0,
    offline: bool = False,
) -> PageGame:
    """The game at an address, file or folder, in a new browser that closes with it."""
    check_choices(page, reader)
    browser = Browser(headless=headless, offline=offline)
    try:
        game = open_game(browser, page, reader=reader, pace=pace)
    except BaseException:
        browser.close()
        raise
    game.owns_browser = True
    return game


def check_choices(page: str | Path, reader: str | Path | None) -> None:
    """Refuse a page or a reader that is not there, before a browser is started for it."""
    sites_for(page)
    read_own_reader(reader)


def open_game(
    browser: Browser,
    page: str | Path,
    *,
    reader: str | Path | None = None,
    pace: float = 0,
    timeout: float = TIMEOUT,
    anew: bool = False,
) -> PageGame:
    """The game in a new tab of `browser`. With `anew`, not one that the page has saved."""
    *first_tries, last_try = sites_for(page)
    for site in (*first_tries, last_try):
        tab = Tab(browser, site)
        try:
            board_reader = BoardReader(tab, reader, hurry=browser.headless)
            board = board_reader.find(timeout, or_serve=site is not last_try)
            if board and anew and browser.attached and tab.click(NEW_GAME_BUTTONS):
                board = board_reader.find(timeout)
            if board:
                return PageGame(tab, board_reader, board, pace)
        except BaseException:
            tab.close()
            raise
        tab.close()
    raise AssertionError("the last try finds a board, or raises")
