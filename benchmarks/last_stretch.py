"""How often a bot makes 32768 from one board of the last stretch, which is what its table is for.

python benchmarks/last_stretch.py champion champion:table=no [--games 4000]
"""

import argparse

from twofold import Board, Game
from twofold.arena.intervals import share_of
from twofold.bots.bot import Bot
from twofold.bots.builtin import load_builtin

START = Board.parse("16384,8192,4096,2048/64,256,512,1024/2,4,8,4/0,0,2,2")
GOAL = 32768
FIRST_SEED = 4_000_000


def makes_the_goal(bot: Bot, seed: int) -> bool:
    game = Game(seed, start=START)
    while not game.over and game.board.max_tile < GOAL:
        game.play(bot.choose(game.board))
    return game.board.max_tile >= GOAL


def main() -> None:
    parser = argparse.ArgumentParser(description="How often a bot survives the last stretch.")
    parser.add_argument("bots", nargs="+")
    parser.add_argument("--games", type=int, default=4000)
    arguments = parser.parse_args()
    seeds = range(FIRST_SEED, FIRST_SEED + arguments.games)
    for spec in arguments.bots:
        bot = load_builtin(spec)
        share, low, high = share_of(sum(makes_the_goal(bot, seed) for seed in seeds), len(seeds))
        print(f"{spec:<20} {share:.1%} ({low:.1%} to {high:.1%})", flush=True)


if __name__ == "__main__":
    main()
