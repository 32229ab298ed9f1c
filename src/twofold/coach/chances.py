"""From the engine's survival to a player's chance of the goal (docs/reference/coach.md).

The board's size and its *next tile*, from the size's usual goal up, choose the curve. A far goal
only scales it, and so does not change the share of the chance that a move loses.
"""

import math
from collections.abc import Mapping
from functools import cache
from typing import Any

from twofold.coach.data import DATA
from twofold.coach.scale import CHANCE, ORDER, POINTS, HintScale
from twofold.rules.board import WINNING_TILE, Board, has_possible_sum
from twofold.rules.direction import Direction
from twofold.rules.size import STANDARD, Size
from twofold.rules.spawn import FOURS

Curve = Mapping[str, float]


@cache
def fit_for(size: Size) -> dict[str, Any]:
    """The constants of a size's chances, or nothing if none were fitted."""
    return dict(DATA["chances"].get(str(size.upright), {}))


@cache
def curves_for(size: Size) -> dict[int, Curve]:
    return {int(tile): each for tile, each in fit_for(size).get("curves", {}).items()}


def usual_goal(size: Size) -> int:
    return min(curves_for(size), default=WINNING_TILE)


def unit_for(board: Board, goal: int, fours: float) -> str:
    """What the engine's values are known to give. Only 4x4's are used at other odds."""
    size = board.size
    if not has_possible_sum(board) or (fours != FOURS and size != STANDARD):
        return ORDER
    if str(size.upright) in DATA["pointsSizes"]:
        return POINTS
    return CHANCE if fit_for(size) and goal <= size.largest_sum else ORDER


def next_tile_on(board: Board) -> int:
    return max(usual_goal(board.size), 2 * board.max_tile)


def scale_for(board: Board, goal: int) -> HintScale:
    name = "level" if goal <= usual_goal(board.size) else "rising"
    is_fitted = next_tile_on(board) in curves_for(board.size)
    return HintScale(name if is_fitted else "best-play", CHANCE, goal=goal)


def is_unfamiliar(board: Board) -> bool:
    """Whether very large tiles lie off one edge, as in a block. The network never plays so."""
    cells, rules = board.cells, DATA["unfamiliar"]
    if board.size != STANDARD or board.max_tile < rules["leastTile"]:
        return False
    largest = sorted(range(16), key=lambda cell: -cells[cell])[:4]
    large = [cell for cell in largest if cells[cell] >= rules["leastWall"]]
    lines = {cell // 4 for cell in large}, {cell % 4 for cell in large}
    return not ({0} in lines or {3} in lines)


def chance_now(survival: float, afterstate: Board, goal: int, curve: Curve | None) -> float:
    """The chance of coming through the present trouble. With no curve, it is the engine's own.

    `goal` is the nearer of the player's and the board's next tile.
    """
    # The engine counts a game that ends at the next spawn as lasting for one move.
    least: float = fit_for(afterstate.size)["leastSurvival"]
    survival = max(survival - least, 0.0) / (1 - least)
    if curve is None:
        return survival
    reach = min(goal / DATA["near"]["parts"], DATA["near"]["mostSum"])
    nearness = min(max(1 + (sum(afterstate.cells) - goal) / reach, 0), 1)
    x = curve["shift"] + curve["slope"] * log_odds(survival) + curve["near"] * nearness
    return survival / (1 + math.exp(-x - curve["spread"] * _spread(afterstate)))


def _spread(afterstate: Board) -> float:
    """The tiles' mean steps from the nearest corner, by value. Small sums count for less."""
    cells, total, (rows, columns) = afterstate.cells, sum(afterstate.cells), afterstate.size
    down = sum(sum(cells[row * columns :]) for row in range(1, rows))
    across = sum(column * sum(cells[column::columns]) for column in range(1, columns))
    steps = min(down, (rows - 1) * total - down) + min(across, (columns - 1) * total - across)
    return float(steps / (total + fit_for(afterstate.size)["spreadSum"]))


def chance_later(board: Board, goal: int, curve: Curve | None) -> float:
    """The chance of going on from there to the goal, which is the same after every move."""
    next_tile, tile_sum, size = next_tile_on(board), sum(board.cells), board.size
    if curve is None:
        return _strong_survival(size, tile_sum, goal)
    left = max(1 - tile_sum / min(goal, next_tile), 0)
    last_curve = max(curves_for(size))
    halvings = max(min(goal, last_curve) / next_tile, 1)
    to_next_tile = math.exp(-left * (curve["risk"] + curve["earlyRisk"] * left))
    return to_next_tile / halvings * _strong_survival(size, last_curve, goal)


def _strong_survival(size: Size, tile_sum: int, goal: int) -> float:
    """The engine's own chance of lasting from its horizon to the goal.

    A stage is as hard as the number of large tiles that are in the way, which are the bits of its
    number: a sum of 31 x 1024 holds five.
    """
    data = fit_for(size)["bestPlay"]
    rates, start = data["stageSurvival"], (tile_sum + data["horizonSum"]) / data["stageSum"]
    chance = 1.0
    for stage in range(math.floor(start), goal // data["stageSum"]):
        chance *= rates[min(stage.bit_count(), len(rates) - 1)] ** min(stage + 1 - start, 1)
    return chance


def log_odds(chance: float) -> float:
    chance = min(max(chance, DATA["leastRisk"]), 1 - DATA["leastRisk"])
    return math.log(chance / (1 - chance))


def survival_gaps(survival: Mapping[Direction, float], best: Direction) -> dict[Direction, float]:
    """How far each move is behind the best, in the log-odds of the engine's survival."""
    top = log_odds(survival[best])
    return {move: max(top - log_odds(value), 0.0) for move, value in survival.items()}
