"""From the engine's values to a player's chance of the goal (docs/reference/coach.md).

All of this is arithmetic on numbers that the caller supplies.
"""

import math
from collections.abc import Mapping

from twofold.coach.data import DATA
from twofold.rules.direction import Direction

Values = Mapping[Direction, float]

LEVELS: dict[int, dict[str, float]] = {int(goal): each for goal, each in DATA["levels"].items()}
_LEAST_RISK: float = DATA["leastRisk"]
_TINY = 1e-9


def log_odds(chance: float, least: float = _TINY) -> float:
    chance = min(max(chance, least), 1 - least)
    return math.log(chance / (1 - chance))


def sigmoid(x: float) -> float:
    return 1 / (1 + math.exp(-x))


def survival_gaps(survival: Values, best: Direction) -> dict[Direction, float]:
    """How far each move is behind the best, in the log-odds of the engine's survival."""
    top = log_odds(survival[best], _LEAST_RISK)
    return {move: max(top - log_odds(value, _LEAST_RISK), 0.0) for move, value in survival.items()}


def level_chances(
    level: Mapping[str, float], best: Direction, survival: Values, network: Values
) -> dict[Direction, float]:
    """Each move's chance for a level's player, whose own network gave the values `network`.

    That network says how good the engine's best move is. Every other move keeps a share of that
    chance, so none is above it.
    """

    def own(move: Direction) -> float:
        return sigmoid(level["slope"] * log_odds(network[move]) + level["shift"])

    def lasting(move: Direction) -> float:
        x = log_odds(survival[move], _LEAST_RISK)
        return sigmoid(level["survivalSlope"] * x + level["survivalShift"])

    top, top_lasting = own(best), lasting(best)
    chances = {}
    for move in survival:
        kept = lasting(move) / top_lasting
        # The level's network may widen a gap that the engine sees, but cannot make one alone.
        share = max(kept * (own(move) / top) ** level["trust"], min(kept, 1) ** DATA["mostDoubt"])
        chances[move] = top * min(share, 1.0)
    return chances


def best_play_chances(
    tile_sum: int, goal: int, best: Direction, survival: Values
) -> dict[Direction, float]:
    """Each move's chance with strong play: surviving now, and then each stage up to the goal."""
    later = _later_survival(tile_sum, goal)
    return {move: later * min(value, survival[best]) for move, value in survival.items()}


def _later_survival(tile_sum: int, goal: int) -> float:
    """The chance of surviving from the engine's horizon to the goal.

    A stage is as hard as the number of large tiles that are in the way, which are the bits of its
    number: a sum of 31 x 1024 holds five.
    """
    data = DATA["bestPlay"]
    rates, start = data["stageSurvival"], (tile_sum + data["horizonSum"]) / data["stageSum"]
    chance = 1.0
    for stage in range(math.floor(start), goal // data["stageSum"]):
        chance *= rates[min(stage.bit_count(), len(rates) - 1)] ** min(stage + 1 - start, 1)
    return chance


def severity(best: float, chance: float) -> float:
    """The loss that a verdict rests on: the fall in the chance, or where the best is under a half,
    the fall from a half that changes the odds as much. So errors show in a bad position too."""
    if best >= 0.5:
        return best - chance
    return 0.5 - sigmoid(log_odds(chance) - log_odds(best))
