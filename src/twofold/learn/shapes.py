"""The shapes that `twofold train` knows by name. docs/reference/learning.md draws their tuples."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from twofold.engine.network.shape import Shape, View
from twofold.rules.errors import InvalidError, quoted

Read = TypeVar("Read")

MAX_JSON_BYTES = 2**18

_SIXES = ("012345", "456789", "012456", "45689a")
# These say nothing that the sixes cannot, but each of their weights sees far more boards.
_FOURS = ("0123", "4567", "0145", "1256", "569a")

# How to build the next large tile.
WORKING = View(lowest=1, highest=9, ranks=2, largest_first=False, tuples=_SIXES + _FOURS)
# Where the large tiles belong.
LARGE_TILES = View(lowest=6, highest=5, ranks=8, largest_first=True, tuples=_SIXES)
# Whether the small tiles can keep moving. Few symbols leave room for wide tuples.
SMALL_TILES = View(
    lowest=1, highest=4, ranks=1, largest_first=False, tuples=("01234567", "456789ab", "01245689a")
)
ROOM = View(lowest=1, highest=2, ranks=1, largest_first=False, tuples=("0123456789ab",))

SHAPES = {
    "small": Shape((WORKING, LARGE_TILES)),
    "large": Shape((WORKING, LARGE_TILES, SMALL_TILES, ROOM)),
}


def shape_to_object(shape: Shape) -> Any:
    """Its name, if it has one."""
    return next((name for name, named in SHAPES.items() if named == shape), shape.to_object())


def shape_from_object(data: Any) -> Shape:
    is_name = isinstance(data, str) and data.lower() in SHAPES
    return SHAPES[data.lower()] if is_name else Shape.from_object(data)


def read_shape(name_or_path: str) -> Shape:
    if name_or_path.lower() in SHAPES:
        return SHAPES[name_or_path.lower()]
    path = Path(name_or_path).expanduser()
    if not path.is_file():
        raise InvalidError(f"{quoted(name_or_path)} is not {', '.join(SHAPES)} or a JSON file")
    return read_json(path, "a shape", Shape.from_object)


def read_json(path: Path, noun: str, from_object: Callable[[Any], Read]) -> Read:
    if path.stat().st_size > MAX_JSON_BYTES:
        raise InvalidError(f"{path} is not {noun}: it has over {MAX_JSON_BYTES:,} bytes")
    try:
        return from_object(json.loads(path.read_bytes()))
    except (ValueError, RecursionError) as error:
        raise InvalidError(f"{path} is not {noun}: {error}") from None
