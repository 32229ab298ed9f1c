"""Starting an installed Chromium or Chrome, in its sandbox wherever the system allows one."""

from __future__ import annotations

import shutil
import sys
from typing import TYPE_CHECKING, Any

from twofold.driver.errors import BrowserError, first_line

if TYPE_CHECKING:
    from playwright.async_api import Browser, BrowserType, Playwright

PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Playwright knows where these install themselves, off the PATH. None is its own download.
CHANNELS = ("chrome", "msedge", None)
WINDOW = "--window-size=900,1000"
# The rules hold for numeric addresses and WebSockets too, and for the browser's own requests.
OFFLINE = (
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1, EXCLUDE ::1",
    "--no-proxy-server",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
)


async def start_playwright() -> Playwright:
    try:
        from playwright.async_api import async_playwright
    except ImportError:
        raise BrowserError("Playwright is not installed: pip install 'twofold[browser]'") from None
    return await async_playwright().start()


async def attach(chromium: BrowserType, address: str) -> Browser:
    from playwright.async_api import Error

    address = f"127.0.0.1:{address}" if address.isdecimal() else address
    try:
        return await chromium.connect_over_cdp(address if "://" in address else f"http://{address}")
    except Error as error:
        raise BrowserError(
            f"no browser answers at {address} ({first_line(error)}): start it with"
            " --remote-debugging-port=PORT and a --user-data-dir"
        ) from None


async def launch(
    chromium: BrowserType, program: str | None, *, headless: bool, offline: bool
) -> tuple[Browser, bool]:
    """A browser with a fresh profile, and whether it runs in its sandbox."""
    from playwright.async_api import Error

    options = {
        "headless": headless,
        "args": [WINDOW, *(OFFLINE if offline else ())],
        "handle_sigint": False,  # Ctrl-C reaches Playwright too, but the game is ours to end.
    }
    for place in _places(program):
        try:
            return await _launch_sandboxed(chromium, options | place)
        except Error as error:
            if "XServer" in str(error) or "Missing X server" in str(error):
                raise BrowserError("there is no display for a window: use --headless") from None
            if not any(words in str(error) for words in ("is not found", "doesn't exist")):
                raise BrowserError(f"the browser did not start: {first_line(error)}") from None
    raise BrowserError(
        f"no Chromium or Chrome was found: {sys.executable} -m playwright install chromium"
    )


def _places(program: str | None) -> list[dict[str, Any]]:
    if program is not None:
        if not (path := shutil.which(program)):
            raise BrowserError(f"there is no browser at {program}")
        return [{"executable_path": path}]
    if path := next(filter(None, map(shutil.which, PROGRAMS)), None):
        return [{"executable_path": path}]
    return [{"channel": channel} for channel in CHANNELS]


async def _launch_sandboxed(chromium: BrowserType, options: dict[str, Any]) -> tuple[Browser, bool]:
    from playwright.async_api import Error

    try:
        return await chromium.launch(chromium_sandbox=True, **options), True
    except Error as error:
        # As root, or with no user namespaces. Any other failure is no reason to go without.
        if not any(words in str(error) for words in ("sandboxing failed", "SUID sandbox helper")):
            raise
    return await chromium.launch(chromium_sandbox=False, **options), False
