"""Whether reviews are right, and how long they take.

python benchmarks/coach_review.py [accuracy] [blunders] [exact] [speed] [length]
"""

import argparse
import random
import sys
import time
import timeit
from collections.abc import Callable
from statistics import correlation, fmean

from coach_games import FIRST_SEED, boards_of, fast_player, games, record_of, survival

from twofold.bots.builtin import load_builtin
from twofold.coach import Coach, Review, Reviewer, Verdict
from twofold.coach.hindsight import HINDSIGHT
from twofold.coach.hint import PLAYOUTS, Hint, Scale
from twofold.coach.verdict import THRESHOLDS
from twofold.engine.playing import Stretch
from twofold.records.record import Record
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.game import Game
from twofold.rules.size import STANDARD, Size

BLUNDER = THRESHOLDS[Verdict.BLUNDER]
SERIOUS = (Verdict.MISTAKE, Verdict.BLUNDER)
CONFIRMING = range(10**6, 10**6 + 120)
PLANTED = 100
LONGEST = 30_000


def review(record: Record, coach: Coach) -> Review:
    return Reviewer(coach, record).finish()


def accuracy(coach: Coach) -> None:
    for spec, count in {"random": 20, "greedy": 20, "expectimax": 4, "strong": 1}.items():
        reviews = [review(record, coach) for record in games(spec, count)]
        scores = [each.accuracy for each in reviews]
        moves = [move for each in reviews for move in each.moves]
        print(
            f"{spec}: accuracy {fmean(scores):.1f} ({min(scores):.1f} to {max(scores):.1f}) in"
            f" {count} games; errors on {fmean(move.is_error for move in moves):.2%} of"
            f" {len(moves):,} moves"
        )


def confirmed_blunder(player: Stretch, board: Board) -> Direction | None:
    """Play-outs alone choose it, and fresh ones must confirm it by two standard errors."""
    rough = {move: survival(player, board, move, range(5), 50) for move in board.legal_moves()}
    worst, best = min(rough, key=rough.__getitem__), max(rough, key=rough.__getitem__)
    if rough[best] - rough[worst] < 0.3:
        return None
    low, high = (survival(player, board, move, range(5, 30), 150) for move in (worst, best))
    if high - low < BLUNDER + 0.05:
        return None
    low, high = (survival(player, board, move, CONFIRMING) for move in (worst, best))
    error = ((low * (1 - low) + high * (1 - high)) / len(CONFIRMING)) ** 0.5
    return worst if high - low - 2 * error >= BLUNDER else None


def blunders(coach: Coach) -> None:
    boards = boards_of(games("expectimax:depth=2", 8) + games("fast", 1))
    crowded = [board for board in boards if len(board.empty_cells()) <= 2]
    player, sequel = fast_player(), load_builtin("expectimax:depth=2")
    verdicts: list[Verdict] = []
    for board in random.Random(0).sample(crowded, min(len(crowded), 3000)):
        if len(verdicts) == PLANTED:
            break
        if (move := confirmed_blunder(player, board)) is not None:
            game = Game(FIRST_SEED + len(verdicts), start=board)
            game.play(move)
            while not game.over and game.moves <= HINDSIGHT:  # Hindsight gets its chance to err.
                game.play(sequel.choose(game.board))
            verdicts.append(Reviewer(coach, Record.of(game)).advance(0)[0].verdict)
    print(
        f"{len(verdicts)} planted blunders: {verdicts.count(Verdict.BLUNDER)} called a blunder,"
        f" {verdicts.count(Verdict.MISTAKE)} a mistake"
    )


class Estimating(Coach):
    def hint(self, board: Board, scale: Scale | None = None) -> Hint:
        return super().hint(board, PLAYOUTS)


def exact(coach: Coach) -> None:
    """With a table the review is exact. How near do the play-outs come without it?"""
    size = Size(3, 3)
    perfect = [review(record, coach) for record in games("perfect", 3, size)]
    print("perfect on 3x3: accuracy", ", ".join(f"{each.accuracy:.1f}" for each in perfect))
    records = games("expectimax:depth=2", 3, size) + games("greedy", 3, size)
    true, guessed = (
        [move for record in records for move in review(record, judge).moves]
        for judge in (coach, Estimating())
    )
    blamed = [t for t, g in zip(true, guessed, strict=True) if g.verdict in SERIOUS]
    print(
        f"play-outs on 3x3, {len(true)} moves: of {len(blamed)} called a mistake or worse,"
        f" {sum(move.verdict != Verdict.BEST for move in blamed)} are not the table's move;"
        f" losses correlate at {correlation([m.loss for m in true], [m.loss for m in guessed]):.2f}"
    )


def least_seconds(work: Callable[[], object]) -> float:
    return min(timeit.repeat(work, timer=time.process_time, repeat=3, number=1))


def seconds_to_review(record: Record, coach: Coach) -> float:
    return least_seconds(lambda: review(record, coach))


def speed(coach: Coach) -> None:
    strong = load_builtin("strong")
    strong.prepare(STANDARD)
    coach.hint(Game(0).board)
    moves = len(strong.play_game(FIRST_SEED, STANDARD, 5000).directions)
    seconds = least_seconds(lambda: strong.play_game(FIRST_SEED, STANDARD, 5000))
    print(f"strong plays {moves:,} moves in {seconds:.2f} s")
    for spec in ("strong", "expectimax", "expectimax:depth=2"):
        record = next(each for each in games(spec, 3, most=1000) if len(each.steps) == 1000)
        print(f"1,000 moves by {spec} are reviewed in {seconds_to_review(record, coach):.2f} s")
    for size in (Size(3, 4), Size(5, 5)):
        (record,) = games("expectimax:depth=2", 1, size, 100)
        coach.hint(record.start)
        each = seconds_to_review(record, coach) / len(record.steps)
        print(f"a move on {size} takes {1000 * each:.1f} ms")


def length(coach: Coach) -> None:
    """The time so far, at every 5,000 moves of the longest of 200 games by `fast`."""
    fast = load_builtin("fast")
    seeds = range(FIRST_SEED, FIRST_SEED + 200)
    seed = max(seeds, key=lambda seed: len(fast.play_game(seed, STANDARD, LONGEST).directions))
    reviewer = Reviewer(coach, record_of(seed, fast.play_game(seed, STANDARD, LONGEST).directions))
    coach.hint(Game(0).board)
    began = time.process_time()
    while reviewer.advance(0):
        if reviewer.judged % 5000 == 0 or reviewer.done:
            print(f"{reviewer.judged:,} moves: {time.process_time() - began:.1f} s")
    reviewer.finish().to_object()
    print(f"with its summary and JSON form: {time.process_time() - began:.1f} s")


def main() -> None:
    parts = {part.__name__: part for part in (accuracy, blunders, exact, speed, length)}
    parser = argparse.ArgumentParser(description="Whether reviews are right, and their speed.")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)} (default: all)")
    coach = Coach()
    for name in parser.parse_args().parts or parts:
        parts[name](coach)
        sys.stdout.flush()


if __name__ == "__main__":
    main()
