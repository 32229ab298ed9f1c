"""The base of users' bots, which lose a game by forfeit where a built-in bot cannot fail."""

from abc import abstractmethod
from collections.abc import Callable

from twofold.bots.bot import Bot, Outcome, outcome_of
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError, InvalidError, TwofoldError, quoted
from twofold.rules.game import Game


class FaultError(Exception):
    """The bot failed to give a legal move. The message completes "the bot ..."."""


class ForfeitError(TwofoldError):
    """A bot gave no legal move. `outcome` is the game as far as it went."""

    def __init__(self, cause: str, outcome: Outcome) -> None:
        super().__init__(cause, outcome)
        self.cause = cause
        self.outcome = outcome

    def __str__(self) -> str:
        return f"the bot forfeits on {self.outcome.board}: it {self.cause}"


class UserBot(Bot):
    """A bot that gives only its choice, which is checked."""

    thinking_seconds = 0.0  # By the clock, over all moves, without start-up.

    @abstractmethod
    def _begin_game(self, opening: Board) -> None:
        """Make the bot forget earlier games, so that their order cannot change a result."""

    @abstractmethod
    def _answer(self, board: Board) -> str:
        """The bot's answer to this board. Raises FaultError."""

    def _after_fault(self) -> None:
        """Put the bot in a state from which it can play again."""

    def values(self, board: Board) -> dict[Direction, float]:
        """1 for the bot's choice, and 0 for the other legal moves."""
        legal = _checked(board).legal_moves()
        chosen = self.choose(board) if legal else None
        return {direction: float(direction == chosen) for direction in legal}

    def choose(self, board: Board) -> Direction:
        if not _checked(board).can_slide():
            raise IllegalError(f"there is no move on {board}")
        try:
            direction = self._direction(board)
            if not board.slide(direction).moved:
                raise illegal_move(direction)
        except FaultError as fault:
            raise self._forfeit(fault, Outcome(board, 0, b"")) from None
        return direction

    def _play_on(self, game: Game, goes_on: Callable[[], bool], values: bytearray | None) -> None:
        """It writes no `values`, since it knows none."""
        try:
            self._begin_game(game.board)
            while goes_on():
                if not game.play(direction := self._direction(game.board)):
                    raise illegal_move(direction)
        except FaultError as fault:
            raise self._forfeit(fault, outcome_of(game)) from None

    def _direction(self, board: Board) -> Direction:
        answer = self._answer(board)
        try:
            return Direction.parse(answer)
        except InvalidError:
            raise FaultError(f"answered {quoted(answer)}, which is not a direction") from None

    def _forfeit(self, fault: FaultError, outcome: Outcome) -> ForfeitError:
        self._after_fault()
        return ForfeitError(str(fault), outcome)


def illegal_move(direction: Direction) -> FaultError:
    return FaultError(f"played {direction}, which is illegal: nothing moves")


def _checked(board: object) -> Board:
    if not isinstance(board, Board):
        raise InvalidError(f"a bot needs a twofold.Board, and was given a {type(board).__name__}")
    return board
