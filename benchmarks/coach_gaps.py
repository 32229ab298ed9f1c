"""Do the coach's gaps between moves hold for a player that it has never met?

python benchmarks/coach_gaps.py [PLAYER...] [--boards N] [--playouts N]

Each player keeps to one corner by fixed weights, and had no part in training or fitting. A gap is a
move's chance of 2048, less the mean of its board's moves.
"""

import argparse
import random
from statistics import correlation, fmean, quantiles, variance

from coach_games import (
    DIAGONAL,
    FIRST_SEED,
    ROWS,
    boards_of,
    corner_player,
    with_interval,
)

from twofold.coach import Coach

GOAL, GAMES = 2048, 40
PLAYERS = {"rows": (ROWS, 3.0), "diagonal": (DIAGONAL, 3.0)}
FLAT = 0.01


def centred(values: list[float]) -> list[float]:
    return [value - fmean(values) for value in values]


def pooled_correlation(boards: list[tuple[list[float], list[float]]]) -> float:
    shown, played = (
        [gap for each in side for gap in centred(each)] for side in zip(*boards, strict=True)
    )
    return correlation(shown, played)


def measure(name: str, count: int, playouts: int) -> None:
    player, coach, chance = corner_player(*PLAYERS[name]), Coach(GOAL), random.Random(0)
    games = [player.game(seed, target=GOAL) for seed in range(FIRST_SEED, FIRST_SEED + GAMES)]
    print(f"{name}: made {GOAL} in {with_interval(sum(game.won for game in games), GAMES)}")
    boards = chance.sample(boards_of(games, GOAL), max(count, 2000))
    values = [coach.hint(board).values for board in boards]
    flat = sum(max(each.values()) - min(each.values()) < FLAT for each in values)
    print(f"  boards whose moves are all within a point: {with_interval(flat, len(boards))}")
    seeds = range(10**6, 10**6 + playouts)
    pairs = [
        (list(shown.values()), [player.wins(board, move, GOAL, seeds) for move in shown])
        for board, shown in zip(boards[:count], values, strict=False)
    ]
    found = pooled_correlation(pairs)
    again = [pooled_correlation(chance.choices(pairs, k=count)) for _ in range(400)]
    low, *_, high = quantiles(again, n=40)
    noise = fmean(p * (1 - p) * (1 - 1 / len(won)) / playouts for _, won in pairs for p in won)
    ceiling = (1 - noise / variance(gap for _, won in pairs for gap in centred(won))) ** 0.5
    print(
        f"  correlation {found:.2f} ({low:.2f} to {high:.2f}) on {count} boards;"
        f" noise in {playouts} play-outs allows {ceiling:.2f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="The coach's gaps against a corner player's.")
    parser.add_argument("players", nargs="*", metavar="PLAYER", help=", ".join(PLAYERS))
    parser.add_argument("--boards", type=int, default=150)
    parser.add_argument("--playouts", type=int, default=150)
    arguments = parser.parse_args()
    for name in arguments.players or PLAYERS:
        measure(name, arguments.boards, arguments.playouts)


if __name__ == "__main__":
    main()
