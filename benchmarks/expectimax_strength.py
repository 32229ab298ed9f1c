"""How often `expectimax` reaches 2048, and what it scores in whole games.

python benchmarks/expectimax_strength.py [--bot BOT] [--games 1000] [--whole-games 100]
"""

import argparse
import statistics
import time
from collections import Counter

from scipy import stats

from twofold.bots.bot import Bot, Outcome
from twofold.bots.builtin import load_builtin
from twofold.rules.board import WINNING_TILE
from twofold.rules.size import STANDARD

# A win takes about 950 moves. A game that has won by here is not played on.
MOVES_TO_WIN = 1200
FIRST_SEED = 1_000_000


def play_until_decided(bot: Bot, seed: int, max_moves: int | None) -> Outcome:
    """Two 1024s may wait long for their merge, so a game that is neither won nor lost goes on."""
    outcome = bot.play_game(seed, STANDARD, max_moves)
    if max_moves and outcome.board.max_tile < WINNING_TILE and outcome.board.can_slide():
        return play_until_decided(bot, seed, 2 * max_moves)
    return outcome


def play(spec: str, seeds: range, max_moves: int | None) -> list[Outcome]:
    bot = load_builtin(spec)
    bot.prepare(STANDARD)
    began = time.process_time()
    outcomes = [play_until_decided(bot, seed, max_moves) for seed in seeds]
    moves = sum(len(outcome.directions) for outcome in outcomes)
    print(f"{len(seeds)} games at {moves / (time.process_time() - began):,.0f} moves/s")
    return outcomes


def report_wins(outcomes: list[Outcome]) -> None:
    wins = sum(outcome.board.max_tile >= WINNING_TILE for outcome in outcomes)
    low, high = stats.binomtest(wins, len(outcomes)).proportion_ci()
    print(f"  {WINNING_TILE} in {wins} (95%: {low:.1%} to {high:.1%})")


def report_scores(outcomes: list[Outcome]) -> None:
    scores = [outcome.score for outcome in outcomes]
    low, high = stats.ttest_1samp(scores, 0).confidence_interval()
    print(f"  mean score {statistics.mean(scores):,.0f} (95%: {low:,.0f} to {high:,.0f})")
    largest = Counter(outcome.board.max_tile for outcome in outcomes)
    print("  largest tile:", ", ".join(f"{tile} in {largest[tile]}" for tile in sorted(largest)))


def main() -> None:
    parser = argparse.ArgumentParser(description="The win rate and mean score of a built-in bot.")
    parser.add_argument("--bot", default="expectimax")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--whole-games", type=int, default=100)
    arguments = parser.parse_args()
    seeds = range(FIRST_SEED, 2 * FIRST_SEED)
    if arguments.games:
        report_wins(play(arguments.bot, seeds[: arguments.games], MOVES_TO_WIN))
    if arguments.whole_games:
        report_scores(play(arguments.bot, seeds[: arguments.whole_games], None))


if __name__ == "__main__":
    main()
