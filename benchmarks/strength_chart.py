"""Draw docs/images/strength.svg from the tables in docs/strength.md.

    python benchmarks/strength_chart.py

Each row of a table that has the columns Bot, Mean score and Moves/s becomes a point.
"""

import math
import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import NamedTuple

DOCS = Path(__file__).parent.parent / "docs"
WIDTH, HEIGHT = 760, 440
LEFT, RIGHT, TOP, BOTTOM = 76, 730, 44, 384
DECADES = range(1, 8)
SPEEDS = ("10", "100", "1k", "10k", "100k", "1M", "10M")
SCORES = range(300_000, 800_001, 100_000)
# Where a label on the right would run into a neighbour.
LABELLED_LEFT = (
    "`strong:depth=3`",
    "`champion:table=no`",
    "macroxue large, depth 3",
    "macroxue, depth 5",
)
OURS, THEIRS = "#6d3fd1", "#6b6b6b"


class Point(NamedTuple):
    name: str
    score: float
    speed: float

    @property
    def is_ours(self) -> bool:
        return self.name.startswith("`")


def points(page: str) -> Iterator[Point]:
    for table in re.findall(r"(?:^\|.*\n)+", page, re.MULTILINE):
        heading, _, *rows = (re.split(r"\s*\|\s*", line) for line in table.splitlines())
        for row in rows:
            cells = dict(zip(heading, row, strict=True))
            found = [re.match(r"[\d,]+", cells.get(name, "")) for name in ("Mean score", "Moves/s")]
            if found[0] and found[1]:
                score, speed = (float(each[0].replace(",", "")) for each in found if each)
                yield Point(cells["Bot"], score, speed)


def x(speed: float) -> float:
    return round(LEFT + (RIGHT - LEFT) * (math.log10(speed) - DECADES[0]) / (len(DECADES) - 1), 1)


def y(score: float) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * (score - SCORES[0]) / (SCORES[-1] - SCORES[0]), 1)


def mark(point: Point) -> str:
    colour, weight = (OURS, "bold") if point.is_ours else (THEIRS, "normal")
    label = 'text-anchor="end" dx="-9"' if point.name in LABELLED_LEFT else 'dx="9"'
    return (
        f'<circle cx="{x(point.speed)}" cy="{y(point.score)}" r="5" stroke="{colour}"'
        f' stroke-width="2" fill="{colour if point.is_ours else "#fff"}"/>'
        f'<text x="{x(point.speed)}" y="{y(point.score)}" dy="4" {label} fill="{colour}"'
        f' font-weight="{weight}">{escape(point.name.strip("`"))}</text>'
    )


def main() -> None:
    title = "Mean score against speed. Filled: Twofold, measured. Hollow: peers, as published"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}"'
        f' role="img" font-family="sans-serif" font-size="12" fill="#333"><title>{title}</title>',
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        f'<text x="{LEFT}" y="24" font-size="14">{title}</text>',
        *(
            f'<path d="M{LEFT} {y(score)}H{RIGHT}" stroke="#e4e4e4"/>'
            f'<text x="{LEFT - 8}" y="{y(score)}" dy="4" text-anchor="end">{score:,}</text>'
            for score in SCORES
        ),
        *(
            f'<text x="{x(10**power)}" y="{BOTTOM + 20}" text-anchor="middle">{text}</text>'
            for power, text in zip(DECADES, SPEEDS, strict=True)
        ),
        f'<text x="{(LEFT + RIGHT) // 2}" y="{HEIGHT - 12}" text-anchor="middle">'
        "moves a second</text>",
        *map(mark, points((DOCS / "strength.md").read_text(encoding="utf-8"))),
        "</svg>\n",
    ]
    (DOCS / "images" / "strength.svg").write_text("\n".join(parts), encoding="utf-8")


if __name__ == "__main__":
    main()
