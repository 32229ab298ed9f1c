"""Which browser is started, and how."""

import sys

import pytest
from playwright.async_api import Error

from twofold.driver import Browser, BrowserError, launch


class FakeChromium:
    """Fails with each of `errors` in turn, and then starts."""

    def __init__(self, *errors):
        self.errors, self.launches = list(errors), []

    async def launch(self, **options):
        self.launches.append(options)
        if self.errors:
            raise Error(self.errors.pop(0))


@pytest.fixture
def start(browser):
    # On the browser's thread: another test's Playwright may hold this one's event loop.
    return lambda chromium: browser.run(launch.launch(chromium, None, headless=True, offline=False))


def sandboxes(chromium):
    return [options["chromium_sandbox"] for options in chromium.launches]


def test_the_sandbox_is_on_where_it_can_be(start):
    assert start(chromium := FakeChromium()) == (None, True)
    assert sandboxes(chromium) == [True]


def test_the_sandbox_is_given_up_only_for_its_own_failure(start):
    assert start(chromium := FakeChromium("Chromium sandboxing failed!")) == (None, False)
    assert sandboxes(chromium) == [True, False]
    with pytest.raises(BrowserError, match="did not start: out of memory"):
        start(chromium := FakeChromium("launch: out of memory"))
    assert sandboxes(chromium) == [True]


def test_with_no_browser_the_command_that_installs_one_is_given(monkeypatch, tmp_path):
    monkeypatch.setattr(launch, "PROGRAMS", ())
    monkeypatch.setattr(launch, "CHANNELS", (None,))
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path))
    with pytest.raises(BrowserError, match=r"-m playwright install chromium$"):
        Browser(headless=True)


def test_without_the_extra_the_command_that_installs_it_is_given(monkeypatch):
    monkeypatch.setitem(sys.modules, "playwright.async_api", None)
    with pytest.raises(BrowserError, match=r"pip install .twofold\[browser\].$"):
        Browser(headless=True)
