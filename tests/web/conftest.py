"""One Chromium for all of this folder's tests, and empty storage for each."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.server.running import running
from tests.server.stand_in import StandIn
from tests.web.player import DESKTOP, FROM_DISK, PATIENCE_MS, Player


# Playwright keeps an event loop running in this thread, which other folders' tests could not
# share. So it lasts for this package, and not for the session.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def coach():
    return StandIn()


@pytest.fixture(scope="package")
def served(coach):
    with running(coach.app()) as address:
        yield address


@pytest.fixture(scope="package")
def windows(browser):
    """A window costs more to open than most tests do to run, so these two are used again."""
    return {
        touch: browser.new_context(has_touch=touch, is_mobile=touch).new_page()
        for touch in (False, True)
    }


@pytest.fixture
def visit(browser, windows):
    """Opens the page. The test fails if a script throws, or the console shows an error.

    With `before`, a script to run first, or any option of a browser context, the window is new.
    """
    pages, errors = set(), []

    def note_error(error):
        errors.append(error)

    def note_line(line):
        # A refusal by the API, or its absence, is the page's to report.
        if line.type == "error" and "/api/" not in line.location["url"]:
            errors.append(line.text)

    def open_page(
        link="",
        *,
        address=FROM_DISK,
        device=DESKTOP,
        scheme="light",
        motion=False,
        before="",
        **options,
    ):
        page = windows[device.touch]
        if before or options:
            page = browser.new_page(has_touch=device.touch, is_mobile=device.touch, **options)
            page.add_init_script(before or ";")
        if page not in pages:
            pages.add(page)
            page.on("pageerror", note_error)
            page.on("console", note_line)
        page.set_viewport_size({"width": device.width, "height": device.height})
        page.emulate_media(
            color_scheme=scheme, reduced_motion="no-preference" if motion else "reduce"
        )
        page.goto(address + link)
        return Player(page)

    yield open_page
    for page in pages:
        if page not in windows.values():
            page.close()
            continue
        for tab in page.context.pages[1:]:
            tab.close()
        page.evaluate("localStorage.clear()")
        page.goto("about:blank")
        page.remove_listener("pageerror", note_error)
        page.remove_listener("console", note_line)
    assert not errors
