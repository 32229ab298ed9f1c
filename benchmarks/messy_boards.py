"""What bots make of boards as a weak player leaves them.

    python benchmarks/messy_boards.py [BOT...] [--boards 200] [--max-moves 4000]

The weak player looks one move ahead, and plays at random one time in five. A board is kept when its
largest tile, of 256 or more, lies in the middle four cells. Every bot goes on from each board with
the same seed. The move limit saves time, at the cost of the bot that would live longer.
"""

import argparse
import itertools
import random
from collections import Counter
from collections.abc import Iterator

from twofold import Board, Game
from twofold.arena.statistics.intervals import mean_of
from twofold.bots.bot import Outcome
from twofold.bots.builtin import load_builtin

FIRST_SEED = 3_000_000
CARELESSNESS = 0.2
MIDDLE = (5, 6, 9, 10)
LEAST_TILE = 256
LEAST_EMPTY = 2


def messy_boards() -> Iterator[Board]:
    """One from each weak game that has any, so that no two are alike."""
    player = load_builtin("expectimax:depth=1")
    for seed in itertools.count(FIRST_SEED):
        game, chance = Game(seed), random.Random(seed)
        while not game.over:
            is_careless = chance.random() < CARELESSNESS
            game.play(
                chance.choice(game.board.legal_moves())
                if is_careless
                else player.choose(game.board)
            )
        if boards := [turn.board for turn in game.turns if is_messy(turn.board)]:
            yield chance.choice(boards)


def is_messy(board: Board) -> bool:
    in_the_middle = max(board.cells[cell] for cell in MIDDLE)
    return in_the_middle == board.max_tile >= LEAST_TILE and len(board.empty_cells()) >= LEAST_EMPTY


def play_on(spec: str, boards: list[Board], max_moves: int) -> list[Outcome]:
    bot = load_builtin(spec)
    return [
        bot.play_game(seed, board.size, max_moves, start=board)
        for seed, board in enumerate(boards, FIRST_SEED)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Play on from a weak player's boards.")
    parser.add_argument("bots", nargs="*", default=["strong", "expectimax"])
    parser.add_argument("--boards", type=int, default=200)
    parser.add_argument("--max-moves", type=int, default=4000)
    arguments = parser.parse_args()
    boards = list(itertools.islice(messy_boards(), arguments.boards))
    print("largest tiles:", dict(sorted(Counter(board.max_tile for board in boards).items())))
    for spec in arguments.bots:
        games = play_on(spec, boards, arguments.max_moves)
        mean, low, high = mean_of(Counter(game.score for game in games), ceiling=2**22)
        lost = [len(game.directions) for game in games if not game.board.can_slide()]
        print(
            f"{spec:<12} scores {mean:,.0f} more ({low:,.0f} to {high:,.0f});"
            f" {sum(moves < 200 for moves in lost)} lost within 200 moves, {len(lost)} in all",
            flush=True,
        )


if __name__ == "__main__":
    main()
