"""Whether the coach blames a sound player for keeping the large tiles in a 2x3 block.

python benchmarks/coach_formation.py [--games 8]

One search, three moves deep, plays with two tastes: for the block, and for the edge that the
network likes. Then each error that the block player is charged with is put to that player itself,
which plays on after its own move and after the coach's.
"""

import argparse
from collections.abc import Callable
from statistics import fmean, stdev

import numpy as np
from coach_games import FIRST_SEED, record_of, survival
from numpy.typing import NDArray

from twofold.coach import Coach, Judgement, Review, Reviewer
from twofold.engine import packed
from twofold.engine.jit import inline
from twofold.engine.packed import Packed, SlideTable, afterstates, exponent_at, row_indexes, same
from twofold.engine.playing import Directions, play_in_stretches
from twofold.engine.rng import draw
from twofold.engine.search import SPAWNS
from twofold.engine.terrain import CostTable, cost_table
from twofold.rules.board import Board
from twofold.rules.size import STANDARD

Rent = NDArray[np.float64]  # What a tile pays for a cell, by cell and exponent.
Taste = tuple[SlideTable, CostTable, Rent]
Cost = Callable[[Taste, Packed], float]

LOST = 1e8
DISLIKE = {
    "block": [0, 0, 1, 8, 1, 1, 2, 8, 6, 6, 6, 8, 8, 8, 8, 8],
    "edge": [0, 0, 0, 0, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 8, 8],
}
BLOCK = {0, 1, 2, 4, 5, 6}
TRIED_ERRORS, PLAYOUTS, PLAYOUT_MOVES = 100, 6, 60


@inline
def cost_of(taste: Taste, board: Packed) -> float:
    """What `expectimax` thinks of the board, plus the rent."""
    _, costs, rent = taste
    total, columns = 0.0, packed.transpose(board)
    for word in (board[0], board[1], columns[0], columns[1]):
        first, second = row_indexes(word)
        total += costs[first] + costs[second]
    for cell in range(16):
        total += rent[cell, exponent_at(board, cell)]
    return total


def one_move_deeper(cost_after: Cost) -> Cost:
    @inline
    def expected_cost(taste: Taste, board: Packed) -> float:
        total = 0.0
        for cell in range(16):
            if not exponent_at(board, cell):
                for exponent, share in SPAWNS:
                    spawned, least = packed.place(board, cell, exponent), LOST
                    for after in afterstates(taste[0], spawned):
                        if not same(after, spawned):
                            least = min(least, cost_after(taste, after))
                    total += share * least
        return total / packed.count_empty(board)

    return expected_cost


searched_cost = one_move_deeper(one_move_deeper(cost_of))


@inline
def play_on(
    taste: Taste, board: Packed, seed: int, counter: int, directions: Directions
) -> tuple[Packed, int]:
    for move in range(len(directions)):
        best, least = board, np.inf
        for direction, after in enumerate(afterstates(taste[0], board)):
            cost = np.inf if same(after, board) else searched_cost(taste, after)
            if cost < least:
                best, least, directions[move] = after, cost, direction
        if same(best, board):
            return board, move
        board = packed.spawn(best, draw(seed, counter + move))
    return board, len(directions)


class Player:
    def __init__(self, formation: str) -> None:
        rent = np.outer(DISLIKE[formation], 30 * np.maximum(np.arange(18) - 3.0, 0) ** 2)
        self._taste = packed.slide_table(), cost_table(), rent

    def stretch(self, board: Board, seed: int, counter: int, room: Directions) -> tuple[Board, int]:
        end, moves = play_on(self._taste, packed.pack(board), seed, counter, room)
        return packed.unpack(end), moves

    def reviewed_game(self, coach: Coach, seed: int) -> Review:
        directions = play_in_stretches(self.stretch, seed, STANDARD, None)[2]
        return Reviewer(coach, record_of(seed, directions)).finish()


def is_block(board: Board) -> bool:
    """The four largest tiles are in the block, so the last cell of the edge holds none of them."""
    return set(sorted(range(16), key=lambda cell: -board.cells[cell])[:4]) <= BLOCK


def describe(formation: str, reviews: list[Review]) -> None:
    moves = [move for review in reviews for move in review.moves]
    print(
        f"{formation}: {len(moves) / len(reviews):,.0f} moves a game,"
        f" in a block on {fmean(is_block(move.hint.board) for move in moves):.0%} of boards,"
        f" the coach's move on {fmean(move.played == move.best for move in moves):.0%},"
        f" errors on {fmean(move.is_error for move in moves):.2%},"
        f" accuracy {fmean(review.accuracy for review in reviews):.1f}"
        f" (least {min(review.accuracy for review in reviews):.1f})"
    )


def try_errors(player: Player, errors: list[Judgement]) -> None:
    gains = []
    for number, error in enumerate(errors):
        seeds = range(number * PLAYOUTS, (number + 1) * PLAYOUTS)
        own, coached = (
            survival(player.stretch, error.hint.board, move, seeds, PLAYOUT_MOVES)
            for move in (error.played, error.best)
        )
        gains.append(coached - own)
    print(
        f"  {len(errors)} errors were charged {fmean(error.loss for error in errors):.1%} each; the"
        f" coach's move raised the player's own chance of {PLAYOUT_MOVES} more moves by"
        f" {fmean(gains):.1%} ±{1.96 * stdev(gains) / len(gains) ** 0.5:.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="The coach's fairness to another formation.")
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    arguments = parser.parse_args()
    coach = Coach()
    for formation in DISLIKE:
        player, seeds = Player(formation), range(arguments.seed, arguments.seed + arguments.games)
        reviews = [player.reviewed_game(coach, seed) for seed in seeds]
        describe(formation, reviews)
        errors = [move for review in reviews for move in review.moves if move.is_error]
        if formation == "block" and len(errors) > 1:
            try_errors(player, errors[:TRIED_ERRORS])


if __name__ == "__main__":
    main()
