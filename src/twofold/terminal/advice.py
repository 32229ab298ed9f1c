"""The questions that the game puts to its bot. They run in the `Thinker`'s process."""

from dataclasses import dataclass

from twofold.bots.bot import Bot
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError
from twofold.rules.size import Size


@dataclass(frozen=True)
class Advice:
    move: Direction
    remarks: dict[Direction, str]  # A few words on each legal direction.


def get_ready(bot: Bot, size: Size) -> None:
    bot.prepare(size)


def choose_move(bot: Bot, board: Board) -> Direction:
    move = bot.choose(board)
    if not board.slide(move).moved:
        raise IllegalError(f"the bot chose {move}, which moves nothing")
    return move


def advise(bot: Bot, board: Board) -> Advice:
    move = choose_move(bot, board)
    return Advice(move, {each: "best" if each == move else "" for each in board.legal_moves()})
