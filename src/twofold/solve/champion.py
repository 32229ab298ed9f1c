"""The champion's tables: the crowded boards of a 2x3 corner block, each stage valued by the next.

The block's five largest tiles are walls. Its smallest is marked `=`, and the target is to merge
its twin into it. Every other number is the largest tile that good play leaves on that cell.

To add a table, add it to `CHAIN`. Only new and changed tables are built.
"""

from typing import TYPE_CHECKING

from twofold.rules.errors import TwofoldError
from twofold.solve.formations import Formation
from twofold.solve.problem import Problem, formation_problem
from twofold.solve.tables import open_table, stored_summary

if TYPE_CHECKING:
    from twofold.solve.probe import Probe

NAME = "champion"


def _table(
    name: str, drawing: str, target: int, least_wall: int, then: Problem | None = None
) -> Problem:
    floor = 0.02 if target == 2048 else 0.1
    formation = Formation(f"{NAME}.{name}", drawing, floor=floor, least_wall=least_wall)
    return formation_problem(formation, target, then)


def _block(name: str, beside_512: str, beside_256: str) -> list[Problem]:
    """The last 512 of a block; the 256 before it; and a 256 whose merge will go on to a 512."""
    last = _table(name, beside_512, 1024, least_wall=1024)
    return [
        last,
        _table(f"{name}.last", beside_256, 512, least_wall=1024, then=last),
        _table(name, beside_256, 512, least_wall=512),
    ]


# The smallest tile is in its best cell, and the outer column may slide.
_INNER = _block(
    "cell6",
    """
    #   #   #    256     8 # # .     8 # # .
    #   #   =512 512     # # . .     8 # . .
    256 512 512  256     # . . .     # . . .
    32  32  32   16      . . . .     # . . .""",
    """
    #   #   #    128     8 # # .     8 # # .
    #   #   =256 256     # # . .     8 # . .
    256 256 256  64      # . . .     # . . .
    32  32  32   16      . . . .     # . . .""",
)
_FIVE_WALLS = _table(
    "five",
    """
    #   #   #   128
    #   #   *   128
    128 128 128 64
    16  32  32  16""",
    256,
    least_wall=256,
    then=_INNER[-1],
)
_END_OF_ROW = _block(
    "cell2",
    """
    #   #   =512 512
    #   #   #    512
    128 256 256  256
    16  16  32   16""",
    """
    #   #   =256 256
    #   #   #    256
    64  128 128  128
    16  16  32   16""",
)
_MIDDLE = _block(
    "cell5",
    """
    #   #    #   128
    #   =512 #   128
    512 512  512 128
    16  32   32  16""",
    """
    #   #    #   64
    #   =256 #   64
    256 256  256 64
    16  32   32  16""",
)
_BEFORE_65536 = _table(
    "cell6",
    """
    #   #   #     512
    #   #   =1024 1024
    256 512 1024  256
    16  16  16    16""",
    2048,
    least_wall=2048,
)

CHAIN = [*_INNER, _FIVE_WALLS, *_END_OF_ROW, *_MIDDLE, _BEFORE_65536]
"""A board belongs to the first table that has it."""


def is_built() -> bool:
    return all(map(stored_summary, CHAIN))


def open_chain() -> "Probe":
    """It never builds a table: if one is missing or damaged, the error names the command."""
    from twofold.solve.estimate import estimate, in_all
    from twofold.solve.probe import make_probe

    if missing := [p for p in CHAIN if not (stored_summary(p) and open_table(p))]:
        raise TwofoldError(
            f"the champion needs its tables: `twofold solve {NAME}` builds them"
            f" ({in_all(map(estimate, missing)).describe()})"
        )
    return make_probe([table for problem in CHAIN if (table := open_table(problem))])
