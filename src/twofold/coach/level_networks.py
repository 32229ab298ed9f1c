"""The levels' networks, which ship with the coach: a fallible player's chance of each goal."""

import functools
from pathlib import Path

import numpy as np

from twofold.engine.evaluator import Values
from twofold.engine.jit import lean_kernel
from twofold.engine.network.evaluators import NetworkEvaluator, network_evaluator
from twofold.engine.network.weights_file import load_weights
from twofold.engine.packed import Packed, PackedRules, pack, slide_table
from twofold.rules.board import Board
from twofold.rules.direction import Direction

_DIRECTIONS = tuple(Direction)


def weights_path(goal: int) -> Path:
    return Path(__file__).with_name("levels") / f"{goal}.npz"


def level_values(board: Board, goal: int) -> dict[Direction, float]:
    return slide_values(_evaluator(goal), board)


def slide_values(network: NetworkEvaluator, board: Board) -> dict[Direction, float]:
    """A network's value of the board slid each way, legal or not, with no search."""
    values = np.empty(len(_DIRECTIONS))
    _evaluate_slides(network, PackedRules(slide_table()), pack(board), values)
    return dict(zip(_DIRECTIONS, values.tolist(), strict=True))


@functools.cache
def _evaluator(goal: int) -> NetworkEvaluator:
    return network_evaluator(load_weights(weights_path(goal)))


@lean_kernel
def _evaluate_slides(
    network: NetworkEvaluator, rules: PackedRules, board: Packed, values: Values
) -> None:
    for direction, afterstate in enumerate(rules.afterstates(board)):
        values[direction] = network.evaluate(rules, afterstate)
