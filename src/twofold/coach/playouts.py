"""Values for boards that have neither a table nor a network: play on many times, and count."""

import math

from twofold.coach.hint import PLAYOUT_MOVES
from twofold.engine import Engine, Limit
from twofold.engine.heuristic import tidiness
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.spawn import choose_spawn

FIRST_ROUND, ALL_ROUNDS = 32, 256  # Play-outs for each move. All are played if one is lost.
OUT_OF_DANGER = 10  # Empty cells. A play-out that has more counts as survived.
STANDARD_ERRORS = 2.5  # A move that trails by fewer may trail by chance alone.


class Playouts:
    def __init__(self) -> None:
        self._engine = Engine(tidiness())

    def values(self, board: Board) -> dict[Direction, float]:
        """The play-outs are noisy and their player is weak, so a move falls behind the best only
        if `expectimax` agrees. The others share one value, and come in its order of preference."""
        liking = self._engine.analyse(board).values
        moves = sorted(liking, key=liking.__getitem__, reverse=True)

        def chances(playouts: int) -> dict[Direction, float]:
            return {
                move: sum(self._survives(board.slide(move).board, s) for s in range(playouts))
                / playouts
                for move in moves
            }

        if min((values := chances(FIRST_ROUND)).values()) == 1:
            return values
        values = chances(ALL_ROUNDS)
        highest = max(values.values())
        leaders = [move for move in moves if not _trails(values[move], highest)]
        level = [move for move in moves if move in leaders or liking[move] > liking[leaders[0]]]
        return values | dict.fromkeys(level, sum(values[move] for move in level) / len(level))

    def _survives(self, afterstate: Board, seed: int) -> bool:
        """Play-out n has seed n, so every direction meets the same draws."""
        spawn = choose_spawn(afterstate, seed, 0)
        if not spawn or afterstate.cells.count(0) > OUT_OF_DANGER:
            return True
        start, limit = afterstate.place(*spawn), Limit(depth=1)
        outcome = self._engine.play(start, seed, limit, max_moves=PLAYOUT_MOVES)
        return len(outcome.directions) == PLAYOUT_MOVES


def _trails(chance: float, highest: float) -> bool:
    variance = (chance * (1 - chance) + highest * (1 - highest)) / ALL_ROUNDS
    return highest - chance > STANDARD_ERRORS * math.sqrt(variance)
