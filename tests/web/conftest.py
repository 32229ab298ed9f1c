"""One Chromium for all of this folder's tests, and a fresh profile for each."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.server.running import running
from tests.web.player import DESKTOP, FROM_DISK, PATIENCE_MS, Player
from twofold.server.app import create_app


# Playwright keeps an event loop running in this thread, which other folders' tests could not
# share. So it lasts for this package, and not for the session.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def served():
    with running(create_app()) as address:
        yield address


@pytest.fixture
def visit(browser):
    """Opens the page. The test fails if a script throws, or the console shows an error."""
    contexts, errors = [], []

    def open_page(link="", *, address=FROM_DISK, before=None, **options):
        context = browser.new_context(**{**DESKTOP, "reduced_motion": "reduce", **options})
        contexts.append(context)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        if before:
            context.add_init_script(before)
        player = Player(context.new_page())
        player.page.goto(address + link)
        return player

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
