"""What the engine and a level's network say of a 4x4 board, and the hint that follows from it.

This is the border between the coach and its networks: any survival network can stand behind it.
"""

from typing import NamedTuple

from twofold.coach import chances
from twofold.coach.data import DATA
from twofold.coach.facts import fatal_chance
from twofold.coach.hint import Hint
from twofold.coach.layout import Layout
from twofold.coach.scale import CHANCE, HintScale
from twofold.rules.board import Board
from twofold.rules.direction import Direction


class Evaluation(NamedTuple):
    """The numbers behind a hint, for a board that has a move."""

    line: tuple[Direction, ...]  # The engine's best move, and perhaps those expected after it.
    survival: dict[Direction, float]  # The engine's value of each legal move, all to one depth.
    level: dict[Direction, float]  # The level network's. Empty beyond the last level.
    win_in: int | None = None  # The fewest moves in which the goal is certain,
    winning: tuple[Direction, ...] = ()  # and the moves that start such a win.
    played_out: float = 0.0  # The share of play-outs that made the goal, if there were any.
    usual: Direction | None = None  # The engine's move with no goal, where that may differ.
    plain: dict[Direction, float] | None = None  # There too, `survival` with no goal.

    @property
    def best(self) -> Direction:
        return self.line[0]


def scale_for(goal: int) -> HintScale:
    return HintScale("level" if goal in chances.LEVELS else "best-play", CHANCE, goal=goal)


def hint_from(board: Board, goal: int, evaluation: Evaluation) -> Hint:
    line, survival, network, win_in, winning, played_out, usual, plain = evaluation
    best = evaluation.best
    if level := chances.LEVELS.get(goal):
        values = chances.level_chances(level, best, survival, network)
    else:
        values = chances.best_play_chances(sum(board.cells), goal, best, survival)
    top = values[best]
    if played_out > top > 0:
        values = {move: value / top * played_out for move, value in values.items()}
    if win_in:  # All rise alike, or a slower way to the same win would look like a mistake.
        values = {move: value / (top or 1) for move, value in values.items()}
    if usual is not None:  # The engine's own move is never an error, though it dawdles.
        values[usual] = max(values[usual], DATA["leastKept"] * values[best])
    if board.cells.count(0) <= 1:  # No estimate may exceed the chance of surviving the next tile.
        layout = Layout.of(board)
        values = {m: min(value, 1 - fatal_chance(layout.slide(m))) for m, value in values.items()}
    most = min(DATA["mostUnsure"], 1.0 if win_in else values[best])
    values = {move: 1.0 if move in winning else min(value, most) for move, value in values.items()}
    gaps = chances.survival_gaps(plain or survival, best if usual is None else usual)
    gaps[best] = 0.0
    return Hint.of(board, scale_for(goal), values, goal, line=line, win_in=win_in, gaps=gaps)
