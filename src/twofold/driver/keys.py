"""Getting a page to take a key, and waiting for its answer."""

import re
import time
from typing import NamedTuple

from twofold.driver.conformance import spawn_between
from twofold.driver.reading import BoardReader, Observation, board_of
from twofold.driver.tab import Key, Tab
from twofold.rules.board import WINNING_TILE, Board
from twofold.rules.direction import Direction

# Each layout is in the order of Direction: up, down, left, right.
ARROWS = tuple(
    Key(name, name, number)
    for name, number in [("ArrowUp", 38), ("ArrowDown", 40), ("ArrowLeft", 37), ("ArrowRight", 39)]
)
HELD_ARROWS = tuple(key._replace(hold=0.1) for key in ARROWS)
LETTERS = tuple(Key(letter, f"Key{letter.upper()}", ord(letter.upper())) for letter in "wsad")

CONTINUE_BUTTONS = "keep (going|playing)|(continue|resume)( playing| game)?|play on|carry on"
DISMISS_BUTTONS = "(start|play|begin)( game)?|ok|got it|close"
_SAYS_LOST = re.compile(r"game\s*over|you\s+(have\s+)?los[et]|no\s+(more\s+)?moves", re.IGNORECASE)

CARD_DELAY = 0.05  # Seconds.
MOST_PRESSES = 6
MOST_PRESSES_IF_FLAKY = 20  # For a page that is known to drop keys.
# The storage is compared with the page for the first few moves, and then now and again.
FIRST_AUDITS, AUDIT_GAP = 3, 500


class Answer(NamedTuple):
    """What the page showed after a key, and how many presses that took."""

    seen: Observation
    presses: int  # 0 if a click of ours may have changed the board.


class Keys:
    """Presses the direction keys in one tab, in whichever way the page takes them."""

    def __init__(self, tab: Tab, reader: BoardReader) -> None:
        self._tab = tab
        self._reader = reader
        self._layout = ARROWS
        self._answers = 0
        self._won = False
        self._opening_words = set(tab.call("shownWords") or [])
        self.answered_at = time.monotonic()

    def press(self, before: Board, direction: Direction, afterstate: Board) -> Answer:
        """Press until the board changes. It is still `before` if the page takes no key."""
        timing = self._reader.timing
        if not self._won and before.max_tile >= WINNING_TILE:
            self._won = True
            self._reader.watch(before, unchanged=CARD_DELAY)
            self._play_on()
        first_press = last_press = time.monotonic()
        seen, presses = self._press_once(before, direction, afterstate), 1
        while seen.board == before and self._remove_obstacle(presses):
            if not timing.answered:
                # "Start" may deal other tiles than those that stood behind the button.
                now = self._reader.watch(None, unchanged=0)
                if now.board != before:
                    return Answer(now, presses=0)
            last_press = time.monotonic()
            seen, presses = self._press_once(before, direction, afterstate), presses + 1
        if seen.board == before:
            return Answer(seen, presses)
        if presses > 1:
            seen = self._wait_for_repeats(seen, last_press - first_press)
        timing.note_answer(seen.delay, seen.pause)
        self._answers += 1
        self.answered_at = time.monotonic()
        return Answer(seen, presses)

    def press_illegal(self, before: Board, direction: Direction) -> Observation:
        """Press a key that should move nothing."""
        self._tab.press(self._layout[direction])
        seen = self._reader.watch(before, unchanged=self._reader.timing.unchanged / 3)
        self.answered_at = time.monotonic()
        return seen

    def page_says_lost(self) -> bool:
        # What was there from the start is the instructions, or a card that waits out of sight.
        words = set(self._tab.call("shownWords") or []) - self._opening_words
        return any(map(_SAYS_LOST.search, [*words, *self._tab.dialogs]))

    def _wait_for_repeats(self, seen: Observation, gap: float) -> Observation:
        """If the first press was slow, not dropped, the last will be answered `gap` later."""
        timing = self._reader.timing
        if not (timing.drops_keys and timing.is_prompt(seen.delay)):
            later = self._reader.watch(seen.board, unchanged=gap + timing.unchanged / 2)
            if later.board != seen.board:
                return later._replace(delay=gap + seen.delay)
        if timing.answered:  # Until then, the keys may have been the wrong ones.
            timing.note_dropped_key()
        return seen

    def _press_once(self, before: Board, direction: Direction, afterstate: Board) -> Observation:
        key = self._layout[direction]
        audit = self._answers < FIRST_AUDITS or self._answers % AUDIT_GAP == 0
        if self._reader.stored and not audit:
            board = board_of(self._tab.press_for_stored(key))
            if board and spawn_between(afterstate, board):
                return Observation(board)
        else:
            self._tab.press(key)
        return self._reader.watch(before, afterstate, unchanged=self._reader.timing.unchanged)

    def _remove_obstacle(self, presses: int) -> bool:
        """Remove one more thing that may keep keys from the game. False when nothing is left."""
        timing = self._reader.timing
        if presses >= (MOST_PRESSES_IF_FLAKY if timing.drops_keys else MOST_PRESSES):
            return False
        if presses > 1 and self.page_says_lost():
            return False
        if not timing.answered:
            self._try_another_way(presses)
        elif presses == 3:
            self._tab.call("focusBoard")  # The user may have clicked elsewhere.
        else:
            self._play_on()  # The card may come late, or for another tile.
        return True

    def _play_on(self) -> None:
        if self._tab.click(CONTINUE_BUTTONS):
            self._tab.call("focusBoard")

    def _try_another_way(self, presses: int) -> None:
        """For a page that has taken no key yet."""
        self._layout = {3: HELD_ARROWS, 4: LETTERS}.get(presses, ARROWS)
        if presses == 1 and self._tab.click(f"{CONTINUE_BUTTONS}|{DISMISS_BUTTONS}"):
            self._tab.call("focusBoard")
        elif presses == 2:
            self._tab.click(None)
