"""The shapes that `twofold train` knows by name. docs/learning.md draws their tuples."""

import json
from pathlib import Path

from twofold.engine.network.shape import Shape, View
from twofold.rules.errors import InvalidError, quoted

MAX_SHAPE_BYTES = 2**16

_SIXES = ("012345", "456789", "012456", "45689a")
# These say nothing that the sixes cannot, but each of their weights sees far more boards.
_FOURS = ("0123", "4567", "0145", "1256", "569a")

# How to build the next large tile.
WORKING = View(lowest=1, highest=9, ranks=2, largest_first=False, tuples=_SIXES + _FOURS)
# Where the large tiles belong.
FORMATION = View(lowest=6, highest=5, ranks=8, largest_first=True, tuples=_SIXES)
# Whether the small tiles can keep moving. Few symbols leave room for wide tuples.
TRAFFIC = View(
    lowest=1, highest=4, ranks=1, largest_first=False, tuples=("01234567", "456789ab", "01245689a")
)
ROOM = View(lowest=1, highest=2, ranks=1, largest_first=False, tuples=("0123456789ab",))

SHAPES = {
    "small": Shape((WORKING, FORMATION)),
    "large": Shape((WORKING, FORMATION, TRAFFIC, ROOM)),
}


def read_shape(name_or_path: str) -> Shape:
    if name_or_path.lower() in SHAPES:
        return SHAPES[name_or_path.lower()]
    path = Path(name_or_path).expanduser()
    if not path.is_file():
        raise InvalidError(f"{quoted(name_or_path)} is not {', '.join(SHAPES)} or a JSON file")
    if path.stat().st_size > MAX_SHAPE_BYTES:
        raise InvalidError(f"{path} is not a shape: it has over {MAX_SHAPE_BYTES:,} bytes")
    try:
        return Shape.from_object(json.loads(path.read_bytes()))
    except (ValueError, RecursionError) as error:
        raise InvalidError(f"{path} is not a shape: {error}") from None
