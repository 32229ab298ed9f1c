"""A player of the full-screen game, who presses keys and reads the screen."""

import asyncio
import functools
from concurrent.futures import Future
from contextlib import asynccontextmanager
from xml.etree import ElementTree

from textual import events

from twofold import Board
from twofold.bots.bot import Bot
from twofold.records.saves import Saves
from twofold.terminal.app import TwofoldApp
from twofold.terminal.session import Session


class FirstMove(Bot):
    def values(self, board):
        return dict.fromkeys(board.legal_moves(), 0.0)


class HeldThinker:
    """Answers only when the test says so, and cannot be cancelled, like a search under way."""

    warm = True
    bot = "first.py"

    def __init__(self):
        self.asked = []

    def ask(self, question, subject):
        future = Future()
        future.set_running_or_notify_cancel()
        self.asked.append((future, question(FirstMove(), subject)))
        return future


class Player:
    def __init__(self, pilot, session, thinker):
        self.pilot, self.session, self.thinker = pilot, session, thinker

    @property
    def game(self):
        return self.session.game

    @property
    def screen(self):
        picture = ElementTree.fromstring(self.pilot.app.export_screenshot(title=" "))
        return " ".join(
            " ".join(text.text or "" for text in picture.iterfind(".//{*}text")).split()
        )

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.pilot.pause()

    async def paste(self, text):
        self.pilot.app.post_message(events.Paste(text))
        await self.pilot.pause()
        await self.pilot.pause()

    async def answer_until(self, words):
        while words not in self.screen:
            await self.answer()

    async def answer(self, error=None):
        while not self.thinker.asked:
            await asyncio.sleep(0.01)
        future, answer = self.thinker.asked.pop(0)
        future.set_exception(error) if error else future.set_result(answer)
        await self.pilot.pause()
        await self.pilot.pause()


@asynccontextmanager
async def playing(board=None, seed=None, size=None, goal=None):
    with Saves() as saves:
        session = Session.begin(saves, size, seed, board and Board.parse(board), goal=goal)
        app = TwofoldApp(session, thinker := HeldThinker())
        app.animation_level = "none"
        async with app.run_test(size=(80, 24)) as pilot:
            await pilot.pause()
            yield Player(pilot, session, thinker)


def in_a_loop(test):
    @functools.wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(asyncio.wait_for(test(*arguments, **fixtures), 300))

    return run
