"""The learning curve, as an SVG picture."""

import math
from collections.abc import Sequence

from twofold.learn.training import CURVE_GAMES, CurvePoint

WIDTH, HEIGHT = 720, 400
LEFT, RIGHT, TOP, BOTTOM = 76, 690, 48, 344


def curve_svg(curve: Sequence[CurvePoint]) -> str:
    move_ticks = _ticks(curve[-1].moves)
    score_ticks = _ticks(max(point.mean_score for point in curve))

    def x(moves: float) -> str:
        return f"{LEFT + (RIGHT - LEFT) * moves / move_ticks[-1]:.1f}"

    def y(score: float) -> str:
        return f"{BOTTOM - (BOTTOM - TOP) * score / score_ticks[-1]:.1f}"

    title = f"Mean score of {CURVE_GAMES} games with no search"
    points = [(x(point.moves), y(point.mean_score)) for point in curve]
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}"'
        f' role="img" font-family="sans-serif" font-size="13" fill="#333"><title>{title}</title>',
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        f'<text x="{LEFT}" y="26" font-size="16">{title}</text>',
        *(
            f'<path d="M{LEFT} {y(tick)}H{RIGHT}" stroke="#ddd"/>'
            f'<text x="{LEFT - 8}" y="{y(tick)}" dy="4" text-anchor="end">{tick:,}</text>'
            for tick in score_ticks
        ),
        *(
            f'<text x="{x(tick)}" y="{BOTTOM + 20}" text-anchor="middle">{tick / 1e6:,g}</text>'
            for tick in move_ticks
        ),
        f'<text x="{(LEFT + RIGHT) // 2}" y="{HEIGHT - 12}" text-anchor="middle">'
        "millions of moves of training</text>",
        f'<polyline points="{" ".join(map(",".join, points))}" fill="none" stroke="#1f6f8b"'
        ' stroke-width="2"/>',
        *(f'<circle cx="{cx}" cy="{cy}" r="2.5" fill="#1f6f8b"/>' for cx, cy in points),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _ticks(highest: float) -> range:
    """Round numbers from 0 to at least `highest`, in at most six steps."""
    highest = max(highest, 6)
    unit = 10 ** math.floor(math.log10(highest / 6))
    step = next(unit * factor for factor in (1, 2, 5, 10) if 6 * unit * factor >= highest)
    return range(0, math.ceil(highest / step) * step + 1, step)
