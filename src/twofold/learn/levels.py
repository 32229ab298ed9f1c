"""The coach's levels: a fallible player for each goal, and a small network of its chances.

`tools/train_levels.py` trains the networks (docs/reference/coach.md).
"""

import random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.analysis import Limit, goal_exponent
from twofold.engine.bitboard import Boards
from twofold.engine.jit import kernel
from twofold.engine.network.network import Network
from twofold.engine.network.objective import Objective
from twofold.engine.network.shape import Shape, View
from twofold.engine.packed import pack, unpack
from twofold.engine.play import play_moves
from twofold.learn.learner import Learner, Update, learn_backwards, new_learner, update_after
from twofold.learn.level_players import Player, corner_player, network_player
from twofold.learn.recipe import Phase, Recipe
from twofold.rules.board import Board
from twofold.rules.game import Game
from twofold.rules.spawn import opening
from twofold.solve.book_probe import NO_BOOK, joined

# All levels have one shape, so that they share their compiled code. Unused weights compress away.
SHAPE = Shape(
    (
        View(1, 12, 1, largest_first=False, tuples=("0123", "4567", "0145", "1256", "569a")),
        View(1, 3, 1, largest_first=False, tuples=("012345", "456789")),
    )
)
_FIRST_SEED = 2**51  # Far from the seeds of benchmarks and matches.
_POOL = 4000
_ANY_NODES = 2**60


class Level(NamedTuple):
    """A level's recipe. The noise is set so that the player makes the goal in half its games."""

    goal: int
    style: str  # careless, corner or network.
    noise: float
    moves: int
    trace_decay: float
    first_step: float = 0.2
    last_step: float = 0.01
    restart_share: float = 0.8  # Of episodes: they start from a board of an earlier game,
    random_moves: int = 3  # after up to this many random moves.
    seed: int = 0

    def player(self) -> Player:
        if self.style == "careless":  # With so much noise it would throw away wins that are sure.
            return corner_player(self.noise, careful_sum=self.goal)
        return {"corner": corner_player, "network": network_player}[self.style](self.noise)


LEVELS = {
    level.goal: level
    for level in (
        Level(256, "careless", 5.0, 4_000_000, 0.9),
        Level(512, "careless", 0.063, 6_000_000, 0.9),
        Level(1024, "corner", 0.0026, 6_000_000, 0.9),
        Level(2048, "corner", 0.00007, 12_000_000, 0.9),
        Level(4096, "network", 0.36, 10_000_000, 0.95),
        Level(8192, "network", 0.18, 12_000_000, 0.97),
        Level(16384, "network", 0.075, 16_000_000, 0.98),
    )
}


def train_level(level: Level) -> Network:
    """Learn the player's chance of the goal from whole episodes. One recipe gives one result."""
    objective = Objective(horizon=None, goal=level.goal)
    recipe = Recipe(
        (Phase(level.moves, SHAPE),), level.seed, objective, level.trace_decay, False, 0
    )
    learner, chance = new_learner(SHAPE), random.Random(level.seed)
    update = update_after(recipe, 0, joined([]))
    engine, limit = level.player()
    player = engine.search_for(Board.empty(), limit or Limit())
    path, directions = np.empty((level.goal, 2), np.uint64), np.empty(level.goal, np.uint8)
    indexes, target = np.empty((2, SHAPE.lookups), np.uint32), goal_exponent(level.goal)
    pool: list[Board] = []  # Boards of earlier games, to start from.
    done = 0
    while done < level.moves:
        seed = _FIRST_SEED + chance.getrandbits(48)
        is_restart = pool and chance.random() < level.restart_share
        start = chance.choice(pool) if is_restart else opening(seed)
        first = _random_moves(start, seed, chance.randint(0, level.random_moves), level.goal)
        board = first.board
        end, moves = play_moves(
            player, pack(board), seed + 1, 0, target, _ANY_NODES, directions, path[1:]
        )
        episode = path[1 : moves + 1]
        if last := first.last_turn:  # The episode begins with the last random move's afterstate.
            cells = list(board.cells)
            cells[last.spawn.cell] = 0
            path[0], episode = pack(Board(cells)), path[: moves + 1]
        if len(episode):
            step = level.first_step * (level.last_step / level.first_step) ** (done / level.moves)
            risk = float(unpack(end).max_tile < level.goal)
            _learn(SHAPE, learner, update._replace(step=step), episode, risk, indexes)
        if not is_restart:
            pool += _some_boards(episode[:-1], chance)
            del pool[:-_POOL]
        done += moves + 1
    return Network.rounded(SHAPE, learner.weights, objective)


def _random_moves(start: Board, seed: int, count: int, goal: int) -> Game:
    game, chance = Game(seed, start=start), random.Random(seed)
    while game.moves < count and not game.over and game.board.max_tile < goal:
        game.play(chance.choice(game.board.legal_moves()))
    return game


def _some_boards(afterstates: Boards, chance: random.Random) -> list[Board]:
    """About one in thirty, each with a 2 in an empty cell."""
    rows = chance.sample(range(len(afterstates)), len(afterstates) // 30)
    boards = (unpack(tuple(afterstates[row])) for row in rows)
    return [board.place(chance.choice(board.empty_cells()), 2) for board in boards]


@kernel
def _learn(
    shape: Shape,
    learner: Learner,
    update: Update,
    episode: Boards,
    last_risk: float,
    indexes: NDArray[np.uint32],
) -> None:
    learn_backwards(shape, learner, update, episode, last_risk, NO_BOOK, indexes)
