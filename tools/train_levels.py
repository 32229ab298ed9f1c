"""Train the coach's level networks, and fit the numbers that go with each.

    python tools/train_levels.py [GOAL...] [--only train|fit]

It writes src/twofold/coach/levels/GOAL.npz, and that level's line in data/coach.json. Run it
whenever the shipped network changes, after checking that each player still wins about half its
games.
"""

import argparse
import json
import random
import re
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold import Board, Direction, Game
from twofold.coach import chances
from twofold.coach.engine_hints import EngineHints
from twofold.coach.evaluation import Evaluation
from twofold.coach.level_networks import weights_path
from twofold.data import FOLDER
from twofold.engine.network.weights_file import save_weights
from twofold.learn.levels import LEVELS, Level, train_level

FIRST_SEED = 2**50  # Far from the seeds of training and of the benchmarks.
GAMES, BOARDS = 60, 500
PLAYOUTS = {256: 16, 512: 8, 1024: 16, 2048: 8, 4096: 4, 8192: 4, 16384: 2}  # For each move.
TIMES = {256: 4, 512: 4, 8192: 6}  # The games and boards, for levels that fewer fit badly.
MESSY_SHARE = 0.25  # Of boards: they come a few random moves after one of the player's.
START = {"slope": 1.0, "shift": 0.0, "trust": 0.5, "survivalSlope": 0.5, "survivalShift": -1.0}
LEAST_GAIN = 0.015  # A step that improves the fit by less, over all boards, is noise.
LEAST = {"slope": 0.1, "trust": 0.0, "survivalSlope": 0.1}


class Sample(NamedTuple):
    """What the coach knows of a board, and how often the player won after each move."""

    evaluation: Evaluation
    won: dict[Direction, float]


def boards_of(level: Level, chance: random.Random) -> list[Board]:
    (player, limit), boards = level.player(), []
    more = TIMES.get(level.goal, 1)
    for seed in range(FIRST_SEED, FIRST_SEED + more * GAMES):
        board = Game(seed).board
        while board.can_slide() and board.max_tile < level.goal:
            leg, moves = FIRST_SEED + chance.getrandbits(40), chance.randint(1, level.goal // 12)
            board = player.play(board, leg, limit, max_moves=moves, target=level.goal).board
            game = Game(leg, start=board)
            for _ in range(chance.randint(1, 3) * (chance.random() < MESSY_SHARE)):
                game.play(chance.choice(list(Direction)))
            boards.append(game.board)
    boards = [board for board in boards if board.can_slide() and board.max_tile < level.goal]
    return chance.sample(boards, min(more * BOARDS, len(boards)))


def samples_of(level: Level) -> list[Sample]:
    chance, (player, limit), hints = random.Random(0), level.player(), EngineHints()
    boards = boards_of(level, chance)
    playouts = PLAYOUTS[level.goal]

    def wins(board: Board, move: Direction) -> bool:
        seed = FIRST_SEED + chance.getrandbits(40)
        game = Game(seed, start=board)
        game.play(move)
        end = player.play(game.board, seed + 1, limit, target=level.goal).board
        return end.max_tile >= level.goal

    return [
        Sample(
            hints.evaluate(board, level.goal),
            {
                move: sum(wins(board, move) for _ in range(playouts)) / playouts
                for move in board.legal_moves()
            },
        )
        for board in boards
    ]


def log_loss(numbers: dict[str, float], samples: list[Sample]) -> float:
    pairs = [
        (chance, won[move])
        for each, won in samples
        for move, chance in chances.level_chances(
            numbers, each.best, each.survival, each.level
        ).items()
    ]
    table: NDArray[np.float64] = np.array(pairs).T
    chance, won = table[0].clip(1e-3, 1 - 1e-3), table[1]
    return -float(np.mean(won * np.log(chance) + (1 - won) * np.log(1 - chance)))


def fitted(samples: list[Sample]) -> dict[str, float]:
    """The likeliest numbers, by moving one at a time in ever smaller steps."""
    numbers, least = START, log_loss(START, samples)
    for step in (0.4, 0.2, 0.1, 0.05, 0.02):
        improved = True
        while improved:
            improved = False
            for name in START:
                for change in (step, -step):
                    value = max(round(numbers[name] + change, 2), LEAST.get(name, -6))
                    loss = log_loss(numbers | {name: value}, samples)
                    if loss < least - LEAST_GAIN / len(samples):
                        numbers, least, improved = numbers | {name: value}, loss, True
    return numbers


def store(goal: int, numbers: dict[str, float]) -> None:
    line = f'"{goal}": {{ {json.dumps(numbers)[1:-1]} }}'
    path = FOLDER / "coach.json"
    text = path.read_text(encoding="utf-8")
    path.write_text(re.sub(rf'"{goal}": {{.*}}', line, text), encoding="utf-8")
    print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("goals", nargs="*", type=int, metavar="GOAL", help="default: all")
    parser.add_argument("--only", choices=["train", "fit"], help="do one of the two steps")
    arguments = parser.parse_args()
    if unknown := set(arguments.goals) - LEVELS.keys():
        parser.error(f"{unknown.pop()} is not one of {', '.join(map(str, LEVELS))}")
    for goal in arguments.goals or LEVELS:
        level = LEVELS[goal]
        if arguments.only != "fit":
            save_weights(weights_path(goal), train_level(level), {"level": level._asdict()})
        if arguments.only != "train":
            store(goal, fitted(samples_of(level)))


if __name__ == "__main__":
    main()
