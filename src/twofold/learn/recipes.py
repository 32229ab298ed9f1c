"""The recipes that `twofold train` knows by name."""

import zipfile
from dataclasses import replace
from pathlib import Path

from twofold.engine.archive import open_archive
from twofold.engine.formation import BLOCK
from twofold.engine.network.objective import Objective
from twofold.engine.network.shape import Shape
from twofold.engine.network.weights_file import WEIGHTS
from twofold.learn.recipe import Phase, Recipe
from twofold.learn.shapes import SHAPE_2X4, SHAPE_3X3, SHAPE_3X4, named_shape, read_json
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.size import STANDARD, Size

POINTS = Objective(horizon=None, points=True)
_SMALL_BOARD = Objective(horizon=100)
_FITTED = replace(POINTS, tables=True)
DEFAULT, DEFAULT_MOVES = "default", 60_000_000
TEXTBOOK_GAMES = 100_000
# Each phase's end, as a share of the run, and its step; coherence; and the first value.
_TEXTBOOK = {
    "td": ([(1.0, 0.1)], False, 0.0),
    "tc": ([(1.0, 1.0)], True, 0.0),
    "otd": ([(0.5, 0.1), (0.75, 0.01), (1.0, 0.001)], False, 320_000.0),
}


def _other_size(shape: Shape, objective: Objective, moves: int) -> Recipe:
    phases = Phase(moves * 4 // 5, shape, restarts=10), Phase(moves, shape, step=0.3, restarts=10)
    return Recipe(phases, seed=1, objective=objective, size=shape.size)


_LARGE, _SMALL_5X5 = named_shape("large"), named_shape("small", Size(5, 5))
# The recipes of the shipped weights.
RECIPES = {
    "edge": Recipe(
        (
            Phase(500_000_000, _LARGE),
            Phase(597_500_000, _LARGE, step=0.4),
            Phase(700_000_000, _LARGE, restarts=60),
        ),
        seed=1,
    ),
    "block": Recipe(
        (
            Phase(50_000_000, _LARGE, hazard=0.001),
            Phase(394_750_000, _LARGE, restarts=10, hazard=0.0003),
            Phase(570_000_000, _LARGE, restarts=10),
            Phase(701_000_000, _LARGE, step=0.3, restarts=10),
            Phase(1_217_750_000, _LARGE, step=0.5, restarts=10),
            Phase(1_408_000_000, _LARGE, step=0.15, restarts=10),
            Phase(1_410_000_000, _LARGE),
            Phase(1_440_000_000, _LARGE, step=0.1, restarts=10),
            Phase(1_800_000_000, _LARGE, step=0.6, restarts=10, displaced=0.6),
            Phase(1_900_000_000, _LARGE, step=0.15, restarts=10, displaced=0.3),
            Phase(2_300_000_000, _LARGE, step=0.6, restarts=10, displaced=0.15),
            Phase(2_500_000_000, _LARGE, step=0.4, restarts=10, displaced=0.15),
            Phase(2_570_000_000, _LARGE, step=0.1, restarts=10, displaced=0.15),
            Phase(3_100_000_000, _LARGE, step=0.6, restarts=10, displaced=0.5),
            Phase(3_220_000_000, _LARGE, step=0.3, restarts=10, displaced=0.4),
            Phase(3_300_000_000, _LARGE, step=0.1, restarts=10, displaced=0.3),
        ),
        seed=1,
        objective=Objective(formation=BLOCK, hazard=0.0002, tables=True),
        trace_decay=0.5,
        unaided_moves=394_750_000,
        rounding=8,
    ),
    "2x4": _other_size(SHAPE_2X4, _FITTED, 40_000_000),
    "3x3": _other_size(SHAPE_3X3, _FITTED, 60_000_000),
    "3x4": _other_size(SHAPE_3X4, _SMALL_BOARD, 250_000_000),
    "5x5": replace(_other_size(_SMALL_5X5, Objective(), 120_000_000), rounding=8),
}


def default_recipe(size: Size, moves: int) -> Recipe:
    """Under 16 cells, a shorter horizon and the wide tuples learn much faster."""
    shape, objective = ("large", _SMALL_BOARD) if size.cells < 16 else ("small", Objective())
    return Recipe((Phase(moves, named_shape(shape, size)),), objective=objective, size=size)


def textbook_recipe(name: str, size: Size, length: int, unit: str) -> Recipe:
    steps, coherence, first_value = _TEXTBOOK[name]
    shape = named_shape("4x6" if size == STANDARD else "small", size)
    ends = {max(round(share * length), 1): step for share, step in reversed(steps)}
    return Recipe(
        tuple(Phase(end, shape, ends[end]) for end in sorted(ends)),
        objective=POINTS,
        trace_decay=0.0,
        coherence=coherence,
        steered_moves=0,
        size=size,
        whole_games=True,
        unit=unit,
        first_value=first_value,
    )


def read_recipe(
    name_or_path: str, size: Size = STANDARD, length: int = TEXTBOOK_GAMES, unit: str = "games"
) -> Recipe:
    """A recipe by its name, from a JSON file, or from the weights that it made.

    The default and a textbook's are fitted to the size and the length. Any other has its own.
    """
    if (name := name_or_path.lower()) in _TEXTBOOK:
        return textbook_recipe(name, size, length, unit)
    if name == DEFAULT:
        return default_recipe(size, length if unit == "moves" else DEFAULT_MOVES)
    if name in RECIPES:
        return RECIPES[name]
    path = Path(name_or_path).expanduser()
    if not path.is_file():
        names = ", ".join([*_TEXTBOOK, DEFAULT, *RECIPES])
        raise InvalidError(f"{quoted(name_or_path)} is not {names} or a file")
    if not zipfile.is_zipfile(path):
        return read_json(path, "a recipe", Recipe.from_object)
    with open_archive(path, WEIGHTS) as archive:
        if "recipe" not in archive.header:
            raise InvalidError("these weights are of version 1, which did not store the recipe")
        return Recipe.from_object(archive.header["recipe"])
