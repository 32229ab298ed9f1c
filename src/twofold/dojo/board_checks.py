"""Checks that show the learner's bot some boards, and look at its answers."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from twofold.bots.bot import Bot
from twofold.bots.external.user_bot import ForfeitError
from twofold.bots.loading import load_bot
from twofold.dojo.checking import NotYetError, Progress
from twofold.kit import empty_cells, move_values, slides, symmetries
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import InvalidError
from twofold.rules.game import Game
from twofold.rules.size import STANDARD
from twofold.rules.table import board_table

ONE_WAY_OUT = Board.parse("2,4,8,16,4,8,16,32,8,16,32,64,0,0,0,0")
OPEN = Board.parse("0,0,0,0,0,2,4,0,0,0,2,0,0,0,0,0")
CORNERED = Board.parse("8,4,0,0,2,0,0,0,0,0,0,0,0,0,0,0")
DRAWS = 400
LOOKAHEAD_LOST = -100


def check_move(spec: str, _: Progress) -> str:
    boards = [*symmetries(ONE_WAY_OUT), *_sample_boards()]
    with loaded_bot(spec) as bot:
        for board in boards:
            bot.choose(board)
    return f"a legal move on all {len(boards)} boards"


def check_random(spec: str, _: Progress) -> str:
    with loaded_bot(spec) as bot:
        for board in (ONE_WAY_OUT, OPEN, CORNERED):
            legal = board.legal_moves()
            counts = Counter(bot.choose(board) for _ in range(DRAWS))
            # Fair draws stray this far less than once in a million times.
            if any(abs(counts[move] - DRAWS / len(legal)) > DRAWS / 7.5 for move in legal):
                tally = ", ".join(f"{move} {counts[move]}" for move in legal)
                raise NotYetError(
                    f"{DRAWS} moves on this board were not even: {tally}\n{board_table(board)}"
                )
    return "each legal direction about as often as the others"


def check_greedy(spec: str, _: Progress) -> str:
    def points(board: Board) -> dict[Direction, float]:
        return {direction: slide.points for direction, slide in slides(board).items()}

    return f"the most points on all {_compare(spec, points, 'points')} boards"


def check_lookahead(spec: str, _: Progress) -> str:
    def expected(board: Board) -> dict[Direction, float]:
        return move_values(board, lambda after: len(empty_cells(after)), 2, LOOKAHEAD_LOST)

    return f"the best average on all {_compare(spec, expected, 'averages')} boards"


def _compare(spec: str, values_of: Callable[[Board], dict[Direction, float]], what: str) -> int:
    """Check that the bot plays a move of the highest value. Gives the number of boards."""
    boards = _sample_boards()
    with loaded_bot(spec) as bot:
        for board in boards:
            values, chosen = values_of(board), bot.choose(board)
            if values[chosen] < max(values.values()) - 1e-9:
                listing = ", ".join(f"{move} {value:g}" for move, value in values.items())
                raise NotYetError(
                    f"your bot played {chosen} here, but the {what} are: {listing}\n"
                    f"{board_table(board)}"
                )
    return len(boards)


def _sample_boards() -> list[Board]:
    """Boards from badly played games: a few early ones, and the last, where a move can lose."""
    boards = []
    for seed in range(8):
        game = Game(seed)
        while not game.over:
            legal = game.board.legal_moves()
            game.play(legal[(game.moves + seed) % len(legal)])
        played = [turn.board for turn in game.turns[:-1]]
        boards += played[:-15:15] + played[-15:]
    return boards


@contextmanager
def loaded_bot(spec: str) -> Iterator[Bot]:
    """The learner's bot. Any fault of its own becomes NotYetError."""
    try:
        with load_bot(spec) as bot:
            bot.prepare(STANDARD)
            yield bot
    except ForfeitError as error:
        raise NotYetError(f"your bot {error.cause}\n{board_table(error.outcome.board)}") from None
    except InvalidError as error:
        raise NotYetError(str(error)) from None
