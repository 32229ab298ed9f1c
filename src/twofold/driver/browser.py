"""A browser, on a thread of its own.

Playwright's event loop runs there, so dialogs and requests are answered while a bot thinks,
Ctrl-C interrupts only the caller, and a notebook's own loop is no obstacle.
"""

from __future__ import annotations

import asyncio
import atexit
import threading
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING, Any, Self, TypeVar

from twofold.driver import launch
from twofold.driver.errors import PageClosedError
from twofold.rules.errors import InvalidError

if TYPE_CHECKING:
    from playwright.async_api import Page

T = TypeVar("T")


class Browser:
    """Starts `program` or an installed browser; or joins the user's own, at the address `attach`.

    With `offline`, nothing but loopback can be reached.
    """

    def __init__(
        self,
        *,
        headless: bool = False,
        program: str | None = None,
        attach: str | None = None,
        offline: bool = False,
    ) -> None:
        if attach is not None and (headless or program or offline):
            raise InvalidError("a browser that runs already cannot be made headless or offline")
        self.headless = headless
        self.attached = attach is not None
        self.sandboxed: bool | None = None  # Not known of a browser that the user started.
        self._cleanup = AsyncExitStack()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._starting = asyncio.run_coroutine_threadsafe(
            self._start(program, attach, offline), self._loop
        )
        atexit.register(self.close)
        try:
            self._starting.result()
        except BaseException:
            self.close()
            raise

    def run(self, job: Coroutine[Any, Any, T]) -> T:
        """Do a job on the browser's thread, and wait for it."""
        if self._loop.is_closed():
            job.close()
            raise PageClosedError("the browser is closed")
        future = asyncio.run_coroutine_threadsafe(job, self._loop)
        try:
            return future.result()
        finally:
            future.cancel()  # Still running only after Ctrl-C.

    async def new_page(self) -> Page:
        """A tab with a fresh profile of its own, or else one more tab of the user's."""
        if self.attached:
            return await self._browser.contexts[0].new_page()
        return await self._browser.new_page(no_viewport=True, accept_downloads=False)

    def close(self) -> None:
        """End a browser that was started here. One that was joined runs on."""
        if self._loop.is_closed():
            return
        atexit.unregister(self.close)
        self._starting.exception()  # Wait, so that a browser that is starting is not missed.
        self.run(self._cleanup.aclose())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _start(self, program: str | None, attach: str | None, offline: bool) -> None:
        playwright = await launch.start_playwright()
        self._cleanup.push_async_callback(playwright.stop)  # This closes what it launched.
        if attach is not None:
            self._browser = await launch.attach(playwright.chromium, attach)
        else:
            self._browser, self.sandboxed = await launch.launch(
                playwright.chromium, program, headless=self.headless, offline=offline
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
