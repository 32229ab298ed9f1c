"""What a Python file and a program have in common: questions, the clock and forfeits."""

import time
from abc import abstractmethod
from collections.abc import Sequence

from twofold.bots.bot import Bot, Outcome
from twofold.bots.external.child import Child, FaultError, Guardian
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import InvalidError, TwofoldError, quoted
from twofold.rules.game import Game
from twofold.rules.size import Size

MOVE_SECONDS = 10.0


class ForfeitError(TwofoldError):
    """A bot gave no legal move. `outcome` is the game as far as it went."""

    def __init__(self, cause: str, outcome: Outcome) -> None:
        super().__init__(cause, outcome)
        self.cause = cause
        self.outcome = outcome

    def __str__(self) -> str:
        return f"the bot forfeits on {self.outcome.board}: it {self.cause}"


class ExternalBot(Bot):
    """It starts when it is first needed, and again after a forfeit."""

    start_seconds: float  # However short the time for a move, it has this long to start.

    def __init__(self, command: Sequence[str]) -> None:
        self.move_seconds = MOVE_SECONDS
        self.thinking_seconds = 0.0  # By the clock, over all moves, without start-up.
        self._command = command
        self._guardian: Guardian | None = None
        self._child: Child | None = None

    @abstractmethod
    def _begin_game(self, opening: Board) -> None:
        """Make the bot forget earlier games, so that their order cannot change a result."""

    @abstractmethod
    def _answer(self, board: Board) -> str:
        """What the bot says to this board."""

    def values(self, board: Board) -> dict[Direction, float]:
        """Such a bot gives only its choice: that is worth 1, and the other moves 0."""
        legal = board.legal_moves()
        chosen = self.choose(board) if legal else None
        return {direction: float(direction == chosen) for direction in legal}

    def choose(self, board: Board) -> Direction:
        try:
            direction = self._direction(board)
            if not board.slide(direction).moved:
                raise _illegal(direction)
        except FaultError as fault:
            raise self._forfeit(fault, Outcome(board, 0, b"")) from None
        return direction

    def play_game(
        self, seed: int, size: Size, max_moves: int | None = None, target: int | None = None
    ) -> Outcome:
        game = Game(seed, size)
        try:
            self._begin_game(game.board)
            while goes_on(game, max_moves, target):
                if not game.play(direction := self._direction(game.board)):
                    raise _illegal(direction)
        except FaultError as fault:
            raise self._forfeit(fault, outcome_of(game)) from None
        return outcome_of(game)

    def close(self) -> None:
        self._stop(gently=True)
        watcher, self._guardian = self._guardian, None
        if watcher:
            watcher.close()

    def _direction(self, board: Board) -> Direction:
        answer = self._answer(board)
        try:
            return Direction.parse(answer)
        except InvalidError:
            raise FaultError(f"answered {quoted(answer)}, which is not a direction") from None

    def _ask(self, question: str, *, starting: bool = False) -> str:
        child = self._child or self._start()
        began = time.perf_counter()
        try:
            answer = child.ask(question, max(self.move_seconds, self.start_seconds * starting))
        except KeyboardInterrupt:
            self._stop(gently=False)  # Its late answer would be taken for the next board's.
            raise
        if not starting:
            self.thinking_seconds += time.perf_counter() - began
        return answer

    def _start(self) -> Child:
        self._guardian = self._guardian or Guardian()
        try:
            self._child = Child(self._command, self._guardian)
        except OSError as error:
            raise InvalidError(f"cannot run {quoted(self._command[0])}: {error.strerror}") from None
        return self._child

    def _stop(self, *, gently: bool) -> None:
        child, self._child = self._child, None
        if child:
            child.stop(gently=gently)

    def _forfeit(self, fault: FaultError, outcome: Outcome) -> ForfeitError:
        self._stop(gently=False)
        return ForfeitError(str(fault), outcome)


def _illegal(direction: Direction) -> FaultError:
    return FaultError(f"played {direction}, which is illegal: nothing moves")


def goes_on(game: Game, max_moves: int | None, target: int | None) -> bool:
    return not (game.over or game.moves == max_moves or (target and game.board.max_tile >= target))


def outcome_of(game: Game) -> Outcome:
    return Outcome(game.board, game.score, bytes(turn.direction for turn in game.turns))
