"""Finding the board on a page, and watching it."""

from __future__ import annotations

import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from twofold.driver.errors import MAX_PAGE_TEXT, PageClosedError, PageError, PageReloadedError
from twofold.driver.saving import save_screenshot
from twofold.driver.tab import Tab
from twofold.driver.timing import Timing
from twofold.rules.board import Board
from twofold.rules.errors import InvalidError, quoted
from twofold.text import decode_text, printable

if TYPE_CHECKING:
    from playwright.async_api import Frame

READERS = {
    "storage": "the original's storage, checked against the page",
    "classes": "the original's class names",
    "geometry": "the geometry of the page",
    "canvas": "the text that a canvas draws",
    "exponents": "tiles that show 1 for 2, 2 for 4, and so on",
    "own": "your own reader",
}
BUILTIN_READERS = ("storage", "classes", "geometry", "canvas", "exponents")
START_BUTTONS = "(start|play|begin)( game| now)?"
NEW_GAME_BUTTONS = "(start )?(a )?new ?game|(try|play) again|restart( game)?|retry"
LARGEST_READER = 2**20  # Bytes.
SURVEY_GAP = 0.25  # Seconds between two looks at a page that is loading.
SETTLE_LIMIT = 15.0  # Seconds after which a board is taken never to stand still.


class Candidate(NamedTuple):
    """A board that some reader sees. `board` is None if its rows are not those of a game."""

    frame: Frame
    place: int
    reader: str
    area: float
    rows: Any
    board: Board | None


class Observation(NamedTuple):
    """The board at the end of a wait, and the seconds before and between its changes."""

    board: Board | None
    rows: Any = None
    delay: float = 0
    pause: float = 0


def board_of(rows: Any) -> Board | None:
    """The board of a page's rows, unless they are empty, or hold anything but tiles."""
    try:
        board = Board.from_rows(rows)
    except (InvalidError, TypeError):
        return None
    return board if board.max_tile else None


def describe(rows: Any) -> str:
    if not rows:
        return "no board"
    try:
        board = Board.from_rows(rows)
    except InvalidError as error:
        return printable(f"the rows {rows}"[:MAX_PAGE_TEXT]) + f" ({error})"
    return f"the board {board}" if board.max_tile else f"an empty {board.size} board"


def read_own_reader(reader: str | Path | None) -> str | None:
    """The source of a user's reader; None if `reader` is the name of one of ours."""
    if reader is None or reader in BUILTIN_READERS:
        return None
    path = Path(reader).expanduser()
    if not path.is_file():
        raise InvalidError(
            f"{quoted(str(reader))} is not a reader: use {', '.join(BUILTIN_READERS)},"
            " or a JavaScript file"
        )
    if path.stat().st_size > LARGEST_READER:
        raise InvalidError(f"{path} is too large for a reader: the limit is 1 MB")
    return decode_text(path.read_bytes())


class BoardReader:
    """Finds and watches the board of one tab. With `hurry`, it cuts the tiles' animations short."""

    def __init__(self, tab: Tab, reader: str | Path | None, hurry: bool) -> None:
        self.timing = Timing()
        self.stored = False  # Whether the page's storage has agreed with all that it showed.
        self._tab = tab
        self._hurry = hurry
        self._source = read_own_reader(reader)
        self._wanted = None if self._source is not None else reader
        self._shown_by = ""
        self._trouble = ""

    @property
    def name(self) -> str:
        return "storage" if self.stored else self._shown_by

    def find(self, timeout: float, *, or_serve: bool = False) -> Board | None:
        """The board, once it stands still. With `or_serve`, None if the page may need http."""
        deadline = time.monotonic() + timeout
        looks, started, last = 0, False, None
        # However slow the machine, a page gets a fair number of looks.
        while looks < min(timeout / SURVEY_GAP, 12) or time.monotonic() < deadline:
            candidates = self._survey()
            best = self._best(candidates)
            if best and last and (best.reader, best.board) == (last.reader, last.board):
                with suppress(PageReloadedError):
                    if board := self._adopt(best):
                        return board
            if or_serve and self._tab.needs_http and not best:
                return None
            looks, last = looks + 1, best
            if not (best or started) and looks % 4 == 0:
                started = self._press_start()
            self._tab.pause(SURVEY_GAP)
        if or_serve:
            return None
        raise self.failure(f"cannot read this page: {self._describe_failure(candidates)}")

    def watch(
        self, before: Board | None, afterstate: Board | None = None, *, unchanged: float
    ) -> Observation:
        """Wait for `afterstate` with a spawn, or else for the board to stand still."""
        seconds = {
            "unchanged": unchanged,
            "unfinished": self.timing.unfinished,
            "unexpected": self.timing.unexpected if before else SURVEY_GAP,
            "limit": SETTLE_LIMIT + unchanged,
        }
        wait = {name: 1000 * value for name, value in seconds.items()}
        boards = {"before": _rows_of(before), "afterstate": _rows_of(afterstate)}
        try:
            seen = self._tab.call("watchBoard", {**wait, **boards, "hurry": self._hurry})
        except PageReloadedError:
            seen = None
        if seen is None:
            return Observation(None)
        if not seen["settled"]:
            raise self.failure(f"the board never stands still; last seen: {describe(seen['rows'])}")
        if seen["stored"] not in (None, seen["rows"]):
            self.stored = False
        delay, pause = (seen["delay"] or 0) / 1000, seen["pause"] / 1000
        return Observation(board_of(seen["rows"]), seen["rows"], delay, pause)

    def ask_other_readers(self, afterstate: Board) -> Board | None:
        """Change to a reader that sees `afterstate` plus a spawn, if any does. Gives its board."""
        if self._wanted is not None:
            return None
        other = self._tab.call("chooseAgreeing", _rows_of(afterstate))
        if other is None:
            return None
        self._shown_by, self.stored = other["name"], False
        return board_of(other["rows"])

    def failure(self, message: str) -> PageError:
        """An error that says where a picture of the page was saved."""
        try:
            return PageError(f"{message}; screenshot: {save_screenshot(self._tab.screenshot())}")
        except (PageError, OSError) as error:
            return PageError(f"{message}; no screenshot, as {error}")

    def _survey(self) -> list[Candidate]:
        candidates = []
        for frame in self._tab.frames:
            if frame.parent_frame and not frame.url:
                continue  # It has yet to load, and a call would wait for that.
            try:
                if self._source is not None:
                    script = f"window.__twofold?.useOwnReader((() => {{{self._source}\n"
                    self._tab.evaluate(script + ";return readBoard})())", None, frame)
                found = self._tab.call("survey", None, frame) or []
            except PageClosedError:
                raise
            except PageError as error:  # One frame's fault leaves the others to be read.
                self._trouble = str(error).removeprefix("the page failed: ")
                continue
            candidates += [
                Candidate(
                    frame, place, one["name"], one["area"], one["rows"], board_of(one["rows"])
                )
                for place, one in enumerate(found)
            ]
        return candidates

    def _best(self, candidates: list[Candidate]) -> Candidate | None:
        """Of the boards that are about the largest, the one that the surest reader sees."""
        wanted = [one for one in candidates if self._wanted in (None, "storage", one.reader)]
        boards = [one for one in wanted if one.board]
        if self._wanted != "exponents":
            plain = [one for one in boards if one.reader != "exponents"]
            boards = plain or [one for one in boards if _shows_exponents(one.board)]
        boards = [one for one in boards if one.board and one.board.can_slide()] or boards
        largest = max((one.area for one in boards), default=0)
        large = [one for one in boards if one.area >= 0.8 * largest]
        return min(large, key=lambda one: list(READERS).index(one.reader), default=None)

    def _adopt(self, candidate: Candidate) -> Board | None:
        self._tab.frame = candidate.frame
        in_storage = self._tab.call("choose", candidate.place)
        if self._wanted == "storage" and not in_storage:
            raise self.failure(f"the page's storage does not hold {describe(candidate.rows)}")
        self._shown_by = candidate.reader
        self.stored = in_storage and self._wanted in (None, "storage")
        self._tab.call("focusBoard")
        board = self.watch(None, unchanged=0).board
        return board if board == candidate.board else None

    def _press_start(self) -> bool:
        # In the user's own browser, "New game" might throw away a game that we failed to read.
        buttons = [START_BUTTONS, *([] if self._tab.browser.attached else [NEW_GAME_BUTTONS])]
        frames = [frame for frame in self._tab.frames if frame.url]
        with suppress(PageReloadedError):
            return any(self._tab.click(button, frame) for button in buttons for frame in frames)
        return False

    def _describe_failure(self, candidates: list[Candidate]) -> str:
        if self._source is not None:
            rows = candidates[0].rows if candidates else None
            return f"your reader gave {self._trouble or describe(rows)}"
        if seen := [one for one in candidates if one.reader != "exponents"]:
            likeliest = max(seen, key=lambda one: (any(map(any, one.rows or [])), one.area))
            return f"the {likeliest.reader} reader saw {describe(likeliest.rows)}"
        if self._tab.call("canvases", None, self._tab.frames[0]):
            return "the page has a canvas, but draws no grid of numbers on it as text"
        words = " ".join(self._tab.call("shownWords", None, self._tab.frames[0]) or [])
        return f"the page shows no grid of equal boxes, and its text is {quoted(words)}"


def _shows_exponents(board: Board | None) -> bool:
    """Whether a grid read as exponents is a game: it shows a 1, and is no keypad or calendar."""
    return board is not None and {0, 2} <= set(board.cells) and board.max_tile <= 2**17


def _rows_of(board: Board | None) -> list[list[int]] | None:
    return [list(row) for row in board.rows] if board else None
