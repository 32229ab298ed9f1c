"""What the coach's benchmarks share: players of known strength, their games, and play-outs."""

import math
import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from twofold import Board, Direction, Game
from twofold.engine import Engine, Limit
from twofold.learn import level_players
from twofold.learn.levels import LEVELS

FIRST_SEED = 1000  # The thresholds were chosen on games with lower seeds.


class Player(NamedTuple):
    engine: Engine
    limit: Limit | None

    def play_on(self, game: Game, moves: int | None = None, target: int | None = None) -> Game:
        """Continue a game until it is over, has `moves` moves, or has the target."""
        while not game.over and game.moves != moves and game.board.max_tile < (target or math.inf):
            best = self.engine.analyse(game.board, self.limit, line=False).best
            assert best is not None
            game.play(best)
        return game

    def game(self, seed: int, moves: int | None = None, target: int | None = None) -> Game:
        start = Game(seed).board
        outcome = self.engine.play(start, seed, self.limit, max_moves=moves, target=target)
        return replayed(Game(seed), outcome.directions)

    def wins(self, board: Board, move: Direction, goal: int, seeds: Sequence[int]) -> float:
        """The share of games that make the goal, when this player takes over after `move`."""
        made = 0
        for seed in seeds:
            game = Game(seed, start=board)
            game.play(move)
            end = self.engine.play(game.board, seed + 2**40, self.limit, target=goal).board
            made += end.max_tile >= goal
        return made / len(seeds)


def corner_player(ranks: Sequence[int], base: float) -> Player:
    """A player with no noise, which keeps to one corner by weights that no level uses."""
    return Player(*level_players.corner_player(0, ranks, base))


ROWS = (3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12)
DIAGONAL = (3, 2, 1, 0, 4, 3, 2, 1, 5, 4, 3, 2, 6, 5, 4, 3)


def level_player(goal: int) -> Player:
    return Player(*LEVELS[goal].player())


def replayed(game: Game, directions: bytes) -> Game:
    for direction in directions:
        game.play(Direction(direction))
    return game


def random_game(seed: int) -> Game:
    game, chance = Game(seed), random.Random(seed)
    while not game.over:
        game.play(chance.choice(game.board.legal_moves()))
    return game


def boards_of(games: Iterable[Game], goal: int) -> list[Board]:
    """Those that are short of the goal, and on which there is a choice."""
    boards = (turn.board for game in games for turn in game.turns)
    return [board for board in boards if board.max_tile < goal and len(board.legal_moves()) > 1]


def with_interval(count: int, total: int) -> str:
    """A share, with Wilson's 95% interval."""
    share, z = count / total, 1.96
    centre, scale = share + z * z / (2 * total), 1 + z * z / total
    half = z * math.sqrt(share * (1 - share) / total + (z / (2 * total)) ** 2)
    low, high = (centre - half) / scale, (centre + half) / scale
    return f"{count:,} of {total:,} ({share:.0%}; {low:.0%} to {high:.0%})"
