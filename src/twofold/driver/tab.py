"""One tab: keys and clicks go in, and the answers of the scripts in it come out."""

from __future__ import annotations

import asyncio
import json
import re
from collections.abc import Coroutine
from contextlib import suppress
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from twofold.driver.browser import Browser
from twofold.driver.errors import PageClosedError, PageError, PageReloadedError, first_line
from twofold.driver.site import Site

if TYPE_CHECKING:
    from playwright.async_api import ConsoleMessage, Dialog, Frame, Request, Route

T = TypeVar("T")

LONGEST_CALL = 90  # Seconds. A page that is merely slow answers sooner.
STORED_LAG = 0.05
_OFFERS_RESTART = re.compile(r"again|restart|retry|new game", re.IGNORECASE)
_DOCUMENT_GONE = re.compile(r"context was destroyed|detached|navigat", re.IGNORECASE)


class Key(NamedTuple):
    key: str
    code: str
    number: int
    hold: float = 0  # Seconds, for a page that looks once a frame at which keys are down.


@cache
def _page_script() -> str:
    scripts = list(files(__package__).joinpath("scripts").iterdir())
    scripts.sort(key=lambda path: (path.name == "main.js", path.name))
    source = "\n".join(path.read_text("utf-8") for path in scripts if path.name.endswith(".js"))
    return f'(() => {{ "use strict";\n{source}}})();'


class Tab:
    def __init__(self, browser: Browser, site: Site) -> None:
        self.browser = browser
        self.site = site
        self.dialogs: list[str] = []  # What the page's alerts said since the last key.
        self.needs_http = False  # Whether the page was refused something for being a file.
        self._stored: asyncio.Future[str] | None = None
        self._page = browser.run(browser.new_page())
        self.frame = self._page.main_frame  # The frame that holds the board.
        try:
            self._run(self._load())
        except BaseException:
            self.close()
            raise

    @property
    def frames(self) -> list[Frame]:
        return list(self._page.frames)

    def call(self, name: str, argument: object = None, frame: Frame | None = None) -> Any:
        """Call one of the functions of scripts/main.js."""
        return self.evaluate(f"argument => window.__twofold?.{name}(argument)", argument, frame)

    def evaluate(self, script: str, argument: object = None, frame: Frame | None = None) -> Any:
        return self._run((frame or self.frame).evaluate(script, argument))

    def press(self, key: Key) -> None:
        self.dialogs.clear()
        self._run(self._press(key))

    def press_for_stored(self, key: Key) -> Any:
        """Press, and give the rows that the page then has in storage; None if it does not say."""
        self.dialogs.clear()
        return json.loads(self._run(self._press_for_stored(key)))

    def click(self, captions: str | None, frame: Frame | None = None) -> bool:
        """Click a button whose caption matches, if there is one; with no captions, the board."""
        return self._run(self._click(captions, frame or self.frame))

    def pause(self, seconds: float) -> None:
        self._run(asyncio.sleep(seconds), LONGEST_CALL + seconds)

    def screenshot(self) -> bytes:
        return self._run(self._page.screenshot(timeout=15_000))

    def close(self) -> None:
        with suppress(PageError):
            self._run(self._page.close())

    def _run(self, job: Coroutine[Any, Any, T], seconds: float = LONGEST_CALL) -> T:
        from playwright.async_api import Error

        timed = _within(seconds, job)
        try:
            return self.browser.run(timed)
        except TimeoutError:
            raise PageError(f"the page hangs: it gave no answer in {seconds:.0f} s") from None
        except Error as error:
            if self._page.is_closed() or "has been closed" in error.message:
                raise PageClosedError("the window was closed") from None
            if _DOCUMENT_GONE.search(first_line(error)):
                raise PageReloadedError("the page was loaded anew") from None
            raise PageError(f"the page failed: {first_line(error)}") from None
        except PageClosedError:
            job.close()
            raise

    async def _load(self) -> None:
        from playwright.async_api import Error

        page = self._page
        page.on("dialog", self._answer_dialog)
        if self.site.url.startswith("file:"):
            page.on("console", self._note_refusal)
            page.on("requestfailed", self._note_missing_script)
        if self.site.folder:
            await page.route(f"{self.site.origin}/**", self._serve)
        await page.add_init_script(_page_script())
        self._session = await page.context.new_cdp_session(page)
        self._session.on("Runtime.bindingCalled", self._note_stored)
        await self._session.send("Runtime.enable")
        await self._session.send("Runtime.addBinding", {"name": "__twofoldStored"})
        try:
            # Not "load": one slow advertisement would hold up a game that is ready.
            response = await page.goto(self.site.url, wait_until="domcontentloaded", timeout=60_000)
        except Error as error:
            if page.is_closed():
                raise
            raise PageError(f"{self.site.url} did not open: {first_line(error)}") from None
        if response and response.status >= 400:
            raise PageError(f"{self.site.url} did not open: it answers {response.status}")

    async def _press(self, key: Key) -> None:
        event = {"key": key.key, "code": key.code, "windowsVirtualKeyCode": key.number}
        text = {"text": key.key} if len(key.key) == 1 else {}

        async def send(kind: dict[str, str], after: float = 0) -> None:
            if after:
                await asyncio.sleep(after)
            await self._session.send("Input.dispatchKeyEvent", event | kind)

        # The browser keeps their order, so the release need not wait for the press to return.
        await asyncio.gather(send({"type": "keyDown", **text}), send({"type": "keyUp"}, key.hold))

    async def _press_for_stored(self, key: Key) -> str:
        self._stored = stored = asyncio.get_running_loop().create_future()
        await self._press(key)
        if not stored.done():  # It travels beside the key's acknowledgement, and may be second.
            await asyncio.wait([stored], timeout=STORED_LAG)
        return stored.result() if stored.done() else "null"

    async def _click(self, captions: str | None, frame: Frame) -> bool:
        target = await frame.evaluate_handle(
            "captions => window.__twofold?.clickTarget(captions) ?? {}", captions
        )
        element = (await target.get_property("element")).as_element()
        box = await element.bounding_box() if element else None
        if box is None:
            return False
        position = await (await target.get_property("position")).json_value()
        await self._page.mouse.click(box["x"] + position["x"], box["y"] + position["y"])
        return True

    async def _answer_dialog(self, dialog: Dialog) -> None:
        from playwright.async_api import Error

        self.dialogs.append(dialog.message)
        with suppress(Error):  # The user may have answered it, or closed the window.
            if dialog.type == "confirm" and _OFFERS_RESTART.search(dialog.message):
                await dialog.dismiss()
            else:
                await dialog.accept()

    async def _serve(self, route: Route) -> None:
        from playwright.async_api import Error

        with suppress(Error):
            try:
                path = self.site.file_for(route.request.url)
                await (route.fulfill(path=path) if path else route.fulfill(status=404))
            except OSError:
                await route.fulfill(status=403)

    def _note_stored(self, event: dict[str, str]) -> None:
        if self._stored and not self._stored.done():
            self._stored.set_result(event["payload"])

    def _note_refusal(self, message: ConsoleMessage) -> None:
        self.needs_http |= "CORS policy" in message.text or 'scheme "file"' in message.text

    def _note_missing_script(self, request: Request) -> None:
        self.needs_http |= request.url.startswith("file:") and request.resource_type == "script"


async def _within(seconds: float, job: Coroutine[Any, Any, T]) -> T:
    async with asyncio.timeout(seconds):
        return await job
