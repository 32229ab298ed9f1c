"""Reviews of games whose players, or planted errors, are known.

python benchmarks/coach_review.py [accuracy planted corner reasons engine small speed]
"""

import argparse
import functools
import json
import random
import time
from collections import Counter
from collections.abc import Callable
from statistics import fmean, median

from coach_games import (
    DIAGONAL,
    FIRST_SEED,
    ROWS,
    Player,
    boards_of,
    corner_player,
    level_player,
    random_game,
    replayed,
    with_interval,
)

from twofold import Board, Direction, Game
from twofold.bots.builtin import load_builtin
from twofold.cli.export import STEP
from twofold.coach import Coach, Review, Reviewer
from twofold.coach.page_weights import coarsened
from twofold.coach.reasons import LOOKAHEAD
from twofold.engine import Engine
from twofold.engine.network.evaluators import network_evaluator
from twofold.engine.network.weights_file import shipped_network
from twofold.learn.level_players import network_player
from twofold.records.record import Record
from twofold.rules.size import STANDARD

COACH = Coach()
GOAL = 2048
PLANTED_SEEDS = range(50_000, 50_040)  # The rules for key moments were chosen on the usual seeds.
BLOCK = Board.parse("8192,4096,2048,2/1024,512,256,4/2,4,0,0/0,0,0,0")


def reviewed(game: Game, coach: Coach = COACH) -> Review:
    return Reviewer(coach, Record.of(game)).finish()


def seeds(count: int) -> range:
    return range(FIRST_SEED, FIRST_SEED + count)


def bot_game(name: str, seed: int, moves: int | None = None) -> Game:
    return replayed(Game(seed), load_builtin(name).play_game(seed, STANDARD, moves).directions)


@functools.cache
def modest_player() -> Player:
    return corner_player(DIAGONAL, 3.0)


@functools.cache
def steady_player() -> Player:
    return corner_player(ROWS, 3.0)


def accuracy() -> None:
    """Players in rising order of mean score. `fast` and `strong` stop after 1,500 moves."""
    players: dict[str, tuple[Callable[[int], Game], int]] = {
        "random": (random_game, 40),
        "corner": (functools.partial(bot_game, "corner"), 12),
        "noise 1.2": (Player(*network_player(1.2)).game, 10),
        "noise 0.8": (Player(*network_player(0.8)).game, 8),
        "diagonal": (modest_player().game, 5),
        "rows": (steady_player().game, 4),
        "fast": (lambda seed: bot_game("fast", seed, 1500), 2),
        "strong": (lambda seed: bot_game("strong", seed, 1500), 2),
    }
    for name, (play, count) in players.items():
        reviews = [reviewed(play(seed)) for seed in seeds(count)]
        scores = [review.accuracy or 0 for review in reviews]
        errors = sum(len(each.errors) for each in reviews) / sum(len(r.moves) for r in reviews)
        print(
            f"{name:10} {count:2} games, mean score {fmean(each.score for each in reviews):6,.0f}:"
            f" accuracy {fmean(scores):.1f} ({min(scores):.1f} to {max(scores):.1f}),"
            f" errors {errors:.1%}",
            flush=True,
        )


def corner_pull(board: Board) -> Direction | None:
    """A move that takes the largest tile out of the corners, when another move keeps it there."""

    def is_cornered(board: Board) -> bool:
        return any(board.cells[cell] == board.max_tile for cell in (0, 3, 12, 15))

    kept = {move: is_cornered(board.slide(move).board) for move in board.legal_moves()}
    if not is_cornered(board) or not any(kept.values()):
        return None
    return next((move for move in kept if not kept[move]), None)


def planted_game(player: Player, seed: int) -> tuple[Game, int] | None:
    """From about move 250, the first chance to give up the corner is taken. Play stops at 2048."""
    game = player.game(seed, random.Random(seed).randint(200, 300))
    while not game.over and (move := corner_pull(game.board)) is None:
        player.play_on(game, game.moves + 1)
    if game.over:
        return None
    assert move is not None
    game.play(move)
    number = game.moves
    return player.play_on(game, target=GOAL), number


def planted() -> None:
    for name, player in {"strong": Player(Engine(), None), "rows": steady_player()}.items():
        games = [each for seed in PLANTED_SEEDS if (each := planted_game(player, seed))]
        named = lost = turned = 0
        for game, number in games:
            review = reviewed(game)
            named += any(m.move.number == number and m.cause == "play" for m in review.moments)
            lost += game.over
            turned += bool(review.decisive and review.decisive.move.number == number)
        print(
            f"{name}: the planted move is a key moment in {with_interval(named, len(games))};"
            f" it is where the game turned in {turned} of the {lost} games that were lost",
            flush=True,
        )


@functools.cache
def corner_boards() -> list[Board]:
    games = [
        player().game(seed, target=GOAL)
        for player in (modest_player, steady_player)
        for seed in seeds(10)
    ]
    return random.Random(0).sample(boards_of(games, GOAL), 3000)


def corner() -> None:
    pulls = [
        (b, move)
        for b in corner_boards()
        if b.max_tile >= 128 and (move := corner_pull(b)) is not None
    ]
    verdicts = Counter(str(COACH.judge(*pull).verdict) for pull in pulls)
    print(f"taking a 128 or more from its corner, {len(pulls)} times: {dict(verdicts)}")


def reasons() -> None:
    players: dict[str, list[Game]] = {
        "random": [random_game(seed) for seed in seeds(15)],
        "level 1024": [level_player(1024).game(seed) for seed in seeds(6)],
        "corner players": [
            p().game(seed) for p in (modest_player, steady_player) for seed in seeds(3)
        ],
    }
    for name, games in players.items():
        moves = [move for game in games for move in reviewed(game).moves]
        kinds = Counter(move.reason.kind for move in moves if move.offers_take_back)
        hints = sum(move.hint.reason.kind != LOOKAHEAD for move in moves)
        explained = with_interval(kinds.total() - kinds[LOOKAHEAD], kinds.total())
        print(f"{name}: a fact explains {explained} mistakes and blunders")
        print(f"  and {hints / len(moves):.0%} of hints; {kinds.most_common()}", flush=True)


def engine() -> None:
    player = Player(Engine(), None)
    starts: dict[str, list[Board | None]] = {"an empty board": [None], "a block": [BLOCK] * 4}
    for name, boards in starts.items():
        games = [
            player.play_on(Game(FIRST_SEED + n, start=board), 4000 // len(boards))
            for n, board in enumerate(boards)
        ]
        errors = sum(len(reviewed(game).errors) for game in games)
        print(f"the engine from {name}: {errors} errors in {sum(g.moves for g in games):,} moves")


def small() -> None:
    """The verdicts with a smaller survival network in the engine, beside the usual ones.

    Its weights are rounded four times as coarsely as the page's.
    """
    other = Coach(engine=Engine(network_evaluator(coarsened(shipped_network(), 4 * STEP))))
    pairs = [
        (COACH.judge(board, move), other.judge(board, move))
        for board in corner_boards()[:1000]
        for move in board.legal_moves()
    ]
    for what, chosen in {
        "its mistakes that are errors for the usual coach": [
            a.is_error for a, b in pairs if b.offers_take_back
        ],
        "the usual coach's mistakes that it calls errors": [
            b.is_error for a, b in pairs if a.offers_take_back
        ],
        "the usual best moves that it calls mistakes": [
            b.offers_take_back for a, b in pairs if a.verdict == "best"
        ],
    }.items():
        print(f"{what}: {with_interval(sum(chosen), len(chosen))}")


def speed() -> None:
    """CPU time, with the words and the JSON."""
    games = {
        "rows": steady_player().game(FIRST_SEED, 1000),
        "strong": bot_game("strong", FIRST_SEED, 1000),
    }
    COACH.hint(Game(0).board)
    for name, game in games.items():
        started = time.process_time()
        json.dumps(reviewed(game).to_object())
        seconds = (time.process_time() - started) * 1000 / game.moves
        times = []
        for turn in game.turns:
            started = time.process_time()
            COACH.hint(turn.board).to_object()
            times.append(1000 * (time.process_time() - started))
        print(
            f"{name}: a review takes {seconds:.2f} s for 1,000 moves;"
            f" a hint {median(times):.2f} ms, and at most {max(times):.1f} ms"
        )


def main() -> None:
    parts = {
        each.__name__: each for each in (accuracy, planted, corner, reasons, engine, small, speed)
    }
    parser = argparse.ArgumentParser(description="Reviews of games whose players are known.")
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"{', '.join(parts)} (default: all)"
    )
    for name in parser.parse_args().parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
