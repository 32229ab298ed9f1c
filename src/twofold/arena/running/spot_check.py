"""Is this still the bot that played the stored games? Have it play a few of them again."""

from enum import Enum, auto

from twofold.arena.match import Result
from twofold.arena.running.games import Play
from twofold.arena.running.workers import Workers, answer_to
from twofold.bots.external.child import NO_ANSWER

GAMES = 8
SECONDS = 3.0  # Of the bot's time. One game is always played, however long it takes.


class Finding(Enum):
    SAME = auto()
    CHANGED = auto()
    UNREPEATABLE = auto()  # It uses chance or the clock, so its games show nothing.


class SpotCheck:
    """One bot's longest stored game, which meets the most kinds of board, and its first few."""

    def __init__(self) -> None:
        self._first: list[Result] = []
        self._longest: Result | None = None

    def add(self, result: Result) -> None:
        if result.forfeit and result.forfeit.startswith(NO_ANSWER):
            return  # That may have been the machine's fault.
        if len(self._first) < GAMES:
            self._first.append(result)
        if not self._longest or result.moves > self._longest.moves:
            self._longest = result

    def run(self, bot: str, workers: Workers) -> Finding:
        def again(stored: Result) -> tuple[int, str]:
            task = Play(bot, stored.bot, [stored.seed])
            (result,) = answer_to(workers.submit(task), workers).results
            return result.moves, result.play

        seconds = 0.0
        for stored in dict.fromkeys([self._longest, *self._first] if self._longest else []):
            if (found := again(stored)) != (stored.moves, stored.play):
                return Finding.CHANGED if again(stored) == found else Finding.UNREPEATABLE
            if (seconds := seconds + stored.seconds) > SECONDS:
                break
        return Finding.SAME
