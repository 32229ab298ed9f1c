"""A game on somebody else's page, with the interface of `twofold.Game`."""

import time
from collections import deque
from contextlib import suppress
from typing import Self

from twofold.driver import conformance
from twofold.driver.conformance import RuleBreak
from twofold.driver.errors import PageError, PageReloadedError
from twofold.driver.keys import Answer, Keys
from twofold.driver.reading import BoardReader, Observation, describe
from twofold.driver.tab import Tab
from twofold.records.record import AUTOPLAY, SETUP, Record, Step
from twofold.rules.board import WINNING_TILE, Board
from twofold.rules.direction import Direction
from twofold.rules.spawn import OPENING_TILES, Spawn

FRESH = 0.05  # Seconds for which a stored board is believed without another look.
SCORE_LOOKS = 12
MOST_MISREADS, RECENT_MOVES = 4, 8  # So many impossible boards among the last few are a misread.


class PageGame:
    """A game that is played by key presses on a page. `open_page` and `open_game` make one."""

    def __init__(self, tab: Tab, reader: BoardReader, board: Board, pace: float = 0) -> None:
        self.tab = tab
        self.pace = pace
        self.owns_browser = False
        self.moves = 0
        self.points = 0  # What the rules award for these moves, whatever the page shows.
        self.rule_breaks: list[RuleBreak] = []
        self.spawns: list[Spawn] = []
        self._reader = reader
        self._keys = Keys(tab, reader)
        self._start = self._board = board
        self._steps: list[Step] = []
        self._misreads: deque[bool] = deque(maxlen=RECENT_MOVES)
        self._ended = self._declared_lost = False
        self._pressed_at = 0.0
        self.opening_score: int | None = tab.call("score")
        self._score_offset = self.opening_score  # The page's score, less `points`.

    @property
    def board(self) -> Board:
        return self._board

    @property
    def score(self) -> int | None:
        """The score that the page shows, or None. Once it is closed, counted on from the last."""
        with suppress(PageError):
            self._read_score()
        return None if self._score_offset is None else self._score_offset + self.points

    @property
    def won(self) -> bool:
        return self._board.max_tile >= WINNING_TILE

    @property
    def lost(self) -> bool:
        """No move is left, or the page has declared the game lost."""
        return not self._board.can_slide() or self._declared_lost

    @property
    def over(self) -> bool:
        """The game is lost, or it is won and the page will not play on."""
        return self._ended or self.lost

    @property
    def reader(self) -> str:
        """The name of the reader in use: one of `reading.READERS`."""
        return self._reader.name

    @property
    def record(self) -> Record:
        """The game as far as the page kept to the rules."""
        tiles = [tile for tile in self._start.cells if tile]
        opening = len(tiles) == OPENING_TILES and max(tiles) <= 4
        marks = frozenset([AUTOPLAY] if opening else [AUTOPLAY, SETUP])
        return Record(self._start, tuple(self._steps), marks=marks)

    def play(self, direction: Direction | str) -> bool:
        """Press the key, and wait for the page's answer. False if no move was made.

        If the board has changed since it was read, no key is pressed: choose again.
        """
        chosen = Direction.parse(direction) if isinstance(direction, str) else Direction(direction)
        if self.over:
            return False
        self._rest()
        if self._has_drifted():
            return False
        before, moves = self._board, self.moves
        slide = before.slide(chosen)
        self._pressed_at = time.monotonic()
        if slide.moved:
            self._take(chosen, slide.board, self._keys.press(before, chosen, slide.board))
        elif (seen := self._keys.press_illegal(before, chosen)).board != before:
            self._accept_break(chosen, seen)
        return self.moves > moves

    def close(self) -> None:
        self.tab.close()
        if self.owns_browser:
            self.tab.browser.close()

    def _rest(self) -> None:
        rested = self._keys.answered_at + self._reader.timing.rest
        if (wait := max(self._pressed_at + self.pace, rested) - time.monotonic()) > 0:
            self.tab.pause(wait)

    def _has_drifted(self) -> bool:
        if self._reader.stored and time.monotonic() - self._keys.answered_at < FRESH:
            return False
        seen = self._reader.watch(self._board, unchanged=-1)
        if seen.board == self._board:
            return False
        if self.won and seen.board is None:
            self._end(lost=False)
        elif seen.board and not self.moves and not self.rule_breaks:
            self._start = self._board = seen.board  # The page was still dealing.
        else:
            self._accept_break(None, seen)
        return True

    def _take(self, direction: Direction, afterstate: Board, answer: Answer) -> None:
        before, after = self._board, answer.seen.board
        if after == before:
            self._give_up(direction, answer.presses)
        elif after and not answer.presses and not conformance.spawn_between(afterstate, after):
            self._start = self._board = after
        elif spawns := self._spawns_for(direction, afterstate, answer):
            for spawn in spawns:
                self._step(direction, spawn)
        else:
            wins = before.max_tile < WINNING_TILE <= afterstate.max_tile
            if _is_cleared(before, after) and (wins or _spawn_can_lose(afterstate)):
                # The page put its board away, or dealt a new one, without showing the last spawn.
                self._end(lost=not wins)
                self._board = afterstate
            else:
                self._accept_break(direction, answer.seen)
            self.moves += 1
            self.points += before.slide(direction).points

    def _spawns_for(self, direction: Direction, afterstate: Board, answer: Answer) -> list[Spawn]:
        after = answer.seen.board
        if after and (spawn := conformance.spawn_between(afterstate, after)):
            return [spawn]
        if after and answer.presses > 1:
            return conformance.spawns_of_two_steps(self._board, direction, after)
        with suppress(PageReloadedError):
            other = self._reader.ask_other_readers(afterstate)
            if other and (spawn := conformance.spawn_between(afterstate, other)):
                return [spawn]
        return []

    def _step(self, direction: Direction, spawn: Spawn) -> None:
        slide = self._board.slide(direction)
        board = slide.board.place(*spawn)
        if not self.rule_breaks:
            self._steps.append(Step(direction, spawn))
        self._board, self.moves, self.points = board, self.moves + 1, self.points + slide.points
        self.spawns.append(spawn)
        self._misreads.append(False)

    def _accept_break(self, direction: Direction | None, seen: Observation) -> None:
        """Play on from a board that the rules do not predict, unless it must be a misread."""
        before, after = self._board, seen.board
        cause = "with no key pressed" if direction is None else f"after {direction}"
        account = f"{before} became {describe(seen.rows)} {cause}"
        if after is None:
            advice = " (if its tiles are exponents, use --reader exponents)" if seen.rows else ""
            raise self._reader.failure(
                f"cannot read this page: the {self.reader} reader lost the board: {account}{advice}"
            )
        if self.reader == "exponents" or conformance.hides_merges(before, direction, after):
            # What the labels mean is then a guess, so the fault may be ours and not the page's.
            raise self._reader.failure(
                f"cannot read this page: its labels may not be the tiles' values: {account}"
            )
        self._misreads.append(direction is None or not conformance.could_follow(before, after))
        if sum(self._misreads) >= MOST_MISREADS:
            raise self._reader.failure(
                f"what the {self.reader} reader sees is no game of 2048: {account}"
            )
        reason = "the board changed with no key pressed"
        if direction is not None:
            reason = conformance.reason_for(before, direction, after)
        self.rule_breaks.append(RuleBreak(self.moves + 1, direction, before, after, reason))
        self._reader.timing.note_surprise()
        self._board = after

    def _give_up(self, direction: Direction, presses: int) -> None:
        board = self._board
        if self.moves and self._keys.page_says_lost():
            reason = "the page declared the game lost, though this move is legal"
            self.rule_breaks.append(RuleBreak(self.moves + 1, direction, board, board, reason))
            self._end(lost=True)
        elif self.moves and board.max_tile == WINNING_TILE:
            self._end(lost=False)
        else:
            raise self._reader.failure(
                f"the board does not change: after {presses} presses of {direction},"
                f" the {self.reader} reader still sees {board}"
            )

    def _end(self, *, lost: bool) -> None:
        self._ended, self._declared_lost = True, lost

    def _read_score(self) -> None:
        """The score may be drawn after the tiles, or count up: wait unless it is as expected."""
        expected = None if self._score_offset is None else self._score_offset + self.points
        last = self.tab.call("score")
        for _ in range(SCORE_LOOKS):
            if last == expected:
                break
            if self._reader.watch(self._board, unchanged=0.3).board != self._board:
                return  # The page has gone on to another game.
            last, previous = self.tab.call("score"), last
            if last == previous:
                break
        if isinstance(last, int):
            self._score_offset = last - self.points

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _is_cleared(before: Board, after: Board | None) -> bool:
    return after is None or 2 * sum(after.cells) < sum(before.cells)


def _spawn_can_lose(afterstate: Board) -> bool:
    cell = afterstate.empty_cells()[0]
    return not all(afterstate.place(cell, tile).can_slide() for tile in (2, 4))
