"""A bot plays one game on a page."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from twofold.driver.errors import PageClosedError
from twofold.driver.page_game import PageGame
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError

PROBE_AFTER = 3  # Moves, by when the page's speed is known.


class Ending(StrEnum):
    """Why a driven game ended."""

    LOST = "lost"
    WON = "won"  # And the page will not play on.
    MAX_MOVES = "max-moves"
    TARGET = "target"
    RULE_BREAK = "rule-break"
    CLOSED = "closed"
    INTERRUPTED = "interrupted"
    FAILED = "failed"


@dataclass(frozen=True)
class Limits:
    """When to stop a game that is not over."""

    max_moves: int | None = None
    target: int | None = None
    strict: bool = False  # Stop at the first rule break.

    def ending_for(self, game: PageGame) -> Ending | None:
        if self.strict and game.rule_breaks:
            return Ending.RULE_BREAK
        if self.target is not None and game.board.max_tile >= self.target:
            return Ending.TARGET
        if game.over:
            return Ending.LOST if game.lost else Ending.WON
        if self.max_moves is not None and game.moves >= self.max_moves:
            return Ending.MAX_MOVES
        return None


def autoplay(
    game: PageGame,
    choose: Callable[[Board], Direction],
    limits: Limits,
    after_key: Callable[[PageGame], None] = lambda _: None,
) -> Ending:
    """Play until the game, a limit or the user ends it."""
    probed = False
    try:
        while (ending := limits.ending_for(game)) is None:
            board = game.board
            illegal = [] if probed or game.moves < PROBE_AFTER else _illegal_directions(board)
            if illegal:
                # No bot presses a key that moves nothing, so that rule needs a try of its own.
                probed = True
                game.play(illegal[0])
            elif board.slide(direction := choose(board)).moved:
                game.play(direction)
            else:
                raise IllegalError(f"the bot chose {direction}, which moves nothing on {board}")
            after_key(game)
    except PageClosedError:
        return Ending.CLOSED
    except KeyboardInterrupt:
        return Ending.INTERRUPTED
    return ending


def _illegal_directions(board: Board) -> list[Direction]:
    return [direction for direction in Direction if not board.slide(direction).moved]
