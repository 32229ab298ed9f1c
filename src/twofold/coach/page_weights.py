"""The networks as the page loads them: a script and some files, with a byte for each weight.

docs/reference/page-engine.md gives the format.
"""

import base64
import gzip
import json
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from twofold.bots import champion
from twofold.data import read_data
from twofold.engine import Tuning
from twofold.engine.network.ceilings import LEAST_ROOM
from twofold.engine.network.evaluators import network_evaluator
from twofold.engine.network.network import BIAS, Network, Weights
from twofold.engine.network.row_guard import GUARD, PHASE_SUM
from twofold.engine.network.shape import Shape
from twofold.engine.network.weights_file import network_for, shipped_network
from twofold.rules.size import Size
from twofold.solve.book_file import read_header
from twofold.solve.shipped_books import book_paths

FORMAT, CHAMPION_FORMAT, VERSION = "twofold-page-weights", "twofold-page-champion", 1
SIZE_FORMAT = "twofold-page-network"
# The other sizes that the page has a network for, and the step that each is rounded to.
SIZE_STEPS = {Size.parse(size): step for size, step in read_data("networks")["pageSteps"].items()}
SCRIPT = Path(__file__).parent.parent / "web" / "js" / "engine" / "weights.js"

_HEAD = """\
// Written by `twofold export`. docs/reference/page-engine.md gives the format.
/* exported PAGE_WEIGHTS */
"use strict";

const PAGE_WEIGHTS = """
_EVEN_CODES, _WIDENING_CODES = 64, 63  # On each side of zero.
_LONG_GAP = 255
_STORED_NAMES = {"sharpness": "squarings", "exploration": "doubt"}  # As the format has them.


def page_script(network: Network, step: int) -> str:
    """The script for the engine's network, whose weights are rounded to `step`.

    It has the other files' shapes too, since the page writes their lookups before it starts.
    """
    others = [shape for size in SIZE_STEPS for shape in _both_ways(_shipped(size).shape)]
    shapes = list(dict.fromkeys([network.shape, _block().shape, *others]))
    whole = {
        "format": FORMAT,
        "version": VERSION,
        "tuning": {_STORED_NAMES.get(key, key): value for key, value in Tuning()._asdict().items()},
        "shapes": [_shape_object(shape) for shape in shapes],
        "networks": [_network_object(network, step, shapes)],
    }
    return f"{_HEAD}{json.dumps(whole, separators=(',', ':'))};\n"


def page_champion(step: int) -> bytes:
    """The champion's network, and what each of its books is about, as gzipped JSON."""
    block = _block()
    whole = {
        "format": CHAMPION_FORMAT,
        "version": VERSION,
        "threshold": champion.SETTINGS.tuning.threshold,
        "shape": _shape_object(block.shape),
        "network": _network_object(block, step, [block.shape]),
        "books": [read_header(path)[0]._asdict() for path in page_book_paths()],
    }
    return _gzipped(whole)


def page_book_paths() -> list[Path]:
    """The books that the page is told of: not those that take some of another book's boards."""
    return [path for path in book_paths() if read_header(path)[0].held.bit_count() <= 1]


def page_network(size: Size, step: int) -> bytes:
    """The shipped network of one of `SIZE_STEPS`, as gzipped JSON."""
    network = _shipped(size)
    shapes = _both_ways(network.shape)
    whole = {
        "format": SIZE_FORMAT,
        "version": VERSION,
        "sizes": [str(shape.size) for shape in shapes],
        "shapes": [_shape_object(shape) for shape in shapes],
        "network": _network_object(network, step, shapes),
    }
    return _gzipped(whole)


def _shipped(size: Size) -> Network:
    network = network_for(size)
    assert network is not None
    return network


def _both_ways(shape: Shape) -> list[Shape]:
    return [shape] if shape.size == shape.size.transposed else [shape, shape.transposed()]


def _gzipped(whole: dict[str, Any]) -> bytes:
    return gzip.compress(json.dumps(whole, separators=(",", ":")).encode(), mtime=0)


def _block() -> Network:
    return shipped_network(champion.BLOCK_WEIGHTS)


def coarsened(network: Network, step: int) -> Network:
    """The network that the page plays with."""
    codebook, places, codes = _encode(network.weights, step)
    weights = np.zeros_like(network.weights)
    weights[places] = codebook[codes]
    weights.flags.writeable = False  # As the shipped weights are, whose compiled search it shares.
    return replace(network, weights=weights)


def _encode(
    weights: Weights, step: int
) -> tuple[NDArray[np.int64], NDArray[np.intp], NDArray[np.uint8]]:
    """A codebook, the places of the weights that do not round to zero, and their codes.

    The codes 0, 1, 2, 3, 4 stand for 0, -step, step, -2 steps, 2 steps. After `_EVEN_CODES` steps
    they widen, so that the last reaches the largest weight.
    """
    places = np.flatnonzero((weights > step // 2) | (weights < -(step // 2)))
    kept = weights[places].astype(np.int64)
    knee = _EVEN_CODES * step
    largest = max(np.abs(kept).max(initial=0), 2 * knee)
    wide = np.rint(np.geomspace(knee, largest, _WIDENING_CODES + 1)).astype(np.int64)
    sizes = np.concatenate([np.arange(0, knee, step), wide])
    nearest = np.searchsorted((sizes[:-1] + sizes[1:]) / 2, np.abs(kept))
    codebook = np.stack([-sizes, sizes], axis=1).ravel()[1:]
    return codebook, places, (2 * nearest - (kept < 0)).astype(np.uint8)


def _gap_bytes(places: NDArray[np.intp]) -> NDArray[np.uint8]:
    """The zeros before each place, as bytes that add up. All but a gap's last are `_LONG_GAP`."""
    long_parts, rests = np.divmod(np.diff(places, prepend=-1) - 1, _LONG_GAP)
    gaps = np.full(len(places) + long_parts.sum(), _LONG_GAP, np.uint8)
    gaps[np.cumsum(long_parts + 1) - 1] = rests
    return gaps


def _network_object(network: Network, step: int, shapes: list[Shape]) -> dict[str, Any]:
    codebook, places, codes = _encode(network.weights, step)
    # Chance matches among such bytes cost more than they save.
    deflate = zlib.compressobj(strategy=zlib.Z_HUFFMAN_ONLY)
    data = deflate.compress(codes.tobytes() + _gap_bytes(places).tobytes()) + deflate.flush()
    return {
        "shape": shapes.index(network.shape),
        "bias": BIAS,
        "stepsAUnit": round(network.steps_a_unit),
        **_evaluator_constants(network),
        "codebook": codebook.tolist(),
        "count": len(places),
        "data": base64.b64encode(data).decode(),
    }


def _evaluator_constants(network: Network) -> dict[str, Any]:
    if network.objective.is_fitted:
        return {"ceilings": network.ceilings.tolist(), "leastRoom": LEAST_ROOM}
    evaluator = network_evaluator(network, GUARD)
    cells, least_tile, ordered = evaluator.formation
    return {
        "discount": evaluator.discount,
        "goal": evaluator.goal,
        "formation": {"cells": cells.tolist(), "leastTile": least_tile, "ordered": ordered},
        "hazard": evaluator.hazard,
        "guard": {"phaseSum": PHASE_SUM, "costs": evaluator.guard_costs.tolist()},
    }


def _shape_object(shape: Shape) -> dict[str, Any]:
    views = [{k: v for k, v in view.items() if k != "tuples"} for view in shape.to_object()]
    tables = [
        {"view": shape.views.index(each.view), "start": each.start, "placements": each.placements()}
        for each in shape.tables
    ]
    return {"size": shape.length, "views": views, "tables": tables}
