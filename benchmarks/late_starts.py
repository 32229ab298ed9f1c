"""How `champion` does in its last 1024 before 32768, and what leaving a book costs there.

    python benchmarks/late_starts.py [BOT] [--games 2000] [--seed 5000000] [--books]

The starts come from the bot's own whole games. Wherever a fifth large tile has just been made, the
five are given the values 1024 to 16384, in their order. With --books, each game is gone through
again to see which moves were the book's, which takes several times as long.
"""

import argparse
import itertools
import time
from collections import Counter
from collections.abc import Iterator

from twofold import Board, Direction, Game
from twofold.arena.statistics.intervals import share_of
from twofold.bots.bot import Bot
from twofold.bots.builtin import load_builtin
from twofold.bots.engine_bot import EngineBot
from twofold.rules.size import STANDARD

WALLS = (16384, 8192, 4096, 2048, 1024)
LEAST_WALL, GOAL = 256, 32768
STARTS = 200


def boards_of(start: Board | None, seed: int, directions: bytes) -> Iterator[Board]:
    game = Game(seed, start=start)
    for direction in directions:
        yield game.board
        game.play(Direction(direction))


def late_starts(bot: Bot, first_seed: int) -> Iterator[Board]:
    for seed in itertools.count(first_seed):
        had_five = False
        for board in boards_of(None, seed, bot.play_game(seed, STANDARD, target=GOAL).directions):
            walls = sorted((tile for tile in board.cells if tile >= LEAST_WALL), reverse=True)
            has_five = len(walls) >= len(WALLS)
            if len(set(walls)) == len(walls) == len(WALLS) and not had_five:
                raised = dict(zip(walls, WALLS, strict=True))
                yield Board(raised.get(tile, tile) for tile in board.cells)
            had_five = has_five


def leaves_book(bot: EngineBot, boards: Iterator[Board]) -> tuple[bool, int]:
    """Whether the search had to play after a book had, beside six large tiles; and its moves."""
    was_in_book = has_left = False
    searched = 0
    for board in boards:
        large = [tile for tile in board.cells if tile >= LEAST_WALL]
        if large.count(min(WALLS)) > 1 or min(WALLS) not in large:  # The last merges have begun.
            break
        is_book = not bot.analyse(board, line=False).nodes
        has_left |= was_in_book and not is_book and len(large) > len(WALLS)
        was_in_book, searched = was_in_book or is_book, searched + (not is_book)
    return has_left, searched


def share(count: int, games: int) -> str:
    middle, low, high = share_of(count, games)
    return f"{middle:.1%} of {games:,} ({low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description="Play the last 1024 before 32768.")
    parser.add_argument("bot", nargs="?", default="champion")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=5_000_000)
    parser.add_argument("--books", action="store_true")
    arguments = parser.parse_args()
    bot = load_builtin(arguments.bot)
    assert isinstance(bot, EngineBot)
    starts = [*itertools.islice(late_starts(bot, arguments.seed), STARTS)]
    outcomes, moves, searched, seconds = Counter[tuple[bool, bool]](), 0, 0, 0.0
    for seed, start in zip(range(arguments.games), itertools.cycle(starts)):
        seed, began = arguments.seed + seed, time.process_time()
        game = bot.play_game(seed, STANDARD, start=start, target=GOAL)
        seconds, moves = seconds + time.process_time() - began, moves + len(game.directions)
        boards = boards_of(start, seed, game.directions)
        has_left, count = leaves_book(bot, boards) if arguments.books else (False, 0)
        outcomes[has_left, game.board.max_tile == GOAL] += 1
        searched += count
    made = outcomes[False, True] + outcomes[True, True]
    print(f"made {GOAL} in {share(made, arguments.games)}, at {moves / seconds:,.0f} moves/s")
    for has_left, label in ((False, "stayed in the books"), (True, "left a book")):
        if arguments.books and (games := outcomes[has_left, False] + outcomes[has_left, True]):
            print(f"games that {label} made it in {share(outcomes[has_left, True], games)}")
    if arguments.books:
        print(f"the search played {searched / moves:.1%} of the moves")


if __name__ == "__main__":
    main()
