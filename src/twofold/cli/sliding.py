"""What `move` and `step` share: their directions, and their answer for a board."""

from __future__ import annotations

from twofold.cli.arguments import add_json
from twofold.cli.filtering import answer_each
from twofold.rules.direction import Direction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace
    from collections.abc import Callable

    from twofold.rules.board import Board


def add_directions(parser: ArgumentParser) -> None:
    parser.add_argument(
        "directions",
        nargs="+",
        type=_directions,
        metavar="direction",
        help="up, down, left or right; u, d, l or r; or 0 to 3",
    )
    add_json(parser)


def _directions(text: str) -> list[Direction]:
    return [Direction.parse(word) for word in text.replace(",", " ").split() or [text]]


def slide_each(arguments: Namespace, after_slide: Callable[[Board], Board]) -> int:
    """Play the directions on each board. One that moves nothing is passed over."""
    directions = [direction for group in arguments.directions for direction in group]

    def answer(board: Board) -> tuple[object, bool]:
        points, moved = 0, False
        for direction in directions:
            if (slide := board.slide(direction)).moved:
                board, points, moved = after_slide(slide.board), points + slide.points, True
        if not arguments.json:
            return board, moved
        import json  # A filter that is given --board starts faster without it.

        return json.dumps({"board": str(board), "points": points, "moved": moved}), moved

    return answer_each(arguments.board, answer)
