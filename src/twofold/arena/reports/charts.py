"""The report's charts, as inline SVG."""

from collections import Counter
from dataclasses import dataclass
from math import ceil, floor, log10

from twofold.arena.statistics.intervals import Estimate
from twofold.arena.statistics.standings import Standings, Tally

HEIGHT = 96
AXIS_HEIGHT = 24
WIDE_RANGE = 6  # When one bot's median is this many times another's, the axis is logarithmic.


@dataclass(frozen=True)
class ScoreAxis:
    """Shared by every bot's histogram, so that they can be compared by eye."""

    low: float
    high: float
    logarithmic: bool
    bins: int

    @classmethod
    def of(cls, standings: Standings) -> "ScoreAxis":
        medians = [tally.median.value for tally in standings.tallies]
        lowest = min(min(tally.scores) for tally in standings.tallies)
        highest = max(max(tally.scores) for tally in standings.tallies)
        bins = min(80, max(20, round(3 * standings.games**0.5)))
        if max(medians) > WIDE_RANGE * max(min(medians), 4):
            return cls(max(lowest, 4) / 1.1, highest * 1.1, True, bins)
        # Scores are multiples of 4: bins of another width would hold unequal numbers of them.
        width = 4 * ceil((highest + 1) / bins / 4)
        bins = highest // width + 1
        return cls(0, width * bins, False, bins)

    def position(self, score: float) -> float:
        """From 0 at the left to 1 at the right."""
        if self.logarithmic:
            return log10(max(score, self.low) / self.low) / log10(self.high / self.low)
        return score / self.high

    def score_at(self, position: float) -> float:
        if self.logarithmic:
            return float(self.low * (self.high / self.low) ** position)
        return position * self.high

    def ticks(self) -> list[int]:
        powers = range(floor(log10(self.high)) + 1)
        round_numbers = [digit * 10**power for power in powers for digit in (1, 2, 5)]
        if self.logarithmic:
            ticks = [tick for tick in round_numbers if self.low <= tick]
            return [tick for tick in ticks if len(ticks) < 8 or str(tick)[0] == "1"]
        step = next(step for step in round_numbers if step * 6 >= self.high)
        return list(range(0, ceil(self.high), step))


def histogram(tally: Tally, axis: ScoreAxis) -> str:
    """Widths are percentages, so the chart fits any screen and its text keeps its size."""
    counts: Counter[int] = Counter()
    for score, count in tally.scores.items():
        counts[min(axis.bins - 1, floor(axis.position(score) * axis.bins + 1e-9))] += count
    ticks = [tick for tick in axis.ticks() if axis.position(tick) < 0.97]
    parts = [_upright(axis.position(tick), HEIGHT + 5, "grid") for tick in ticks]
    for number, count in sorted(counts.items()):
        left, right = number / axis.bins, (number + 1) / axis.bins
        height = max(1.0, (HEIGHT - 4) * count / max(counts.values()))
        parts.append(
            f'<rect x="{left:.2%}" width="{0.9 / axis.bins:.2%}" y="{HEIGHT - height:.1f}"'
            f' height="{height:.1f}"><title>{axis.score_at(left):,.0f} to'
            f" {axis.score_at(right):,.0f}: {count:,} of {tally.games:,} games</title></rect>"
        )
    parts.append(_upright(axis.position(tally.median.value), HEIGHT, "median"))
    parts.append(f'<line class="grid" x2="100%" y1="{HEIGHT}" y2="{HEIGHT}"/>')
    parts += [
        f'<text x="{axis.position(tick):.2%}" y="{HEIGHT + 19}">{tick:,}</text>' for tick in ticks
    ]
    return (
        f'<svg class="histogram" width="100%" height="{HEIGHT + AXIS_HEIGHT}" role="img"'
        f' aria-label="Scores from {min(tally.scores):,} to {max(tally.scores):,}">'
        f"{''.join(parts)}</svg>"
    )


def interval_bar(estimate: Estimate, highest: float) -> str:
    return share_bar(Estimate(*(min(1, number / max(highest, 1)) for number in estimate)))


def share_bar(share: Estimate) -> str:
    return (
        '<svg width="100%" height="10" aria-hidden="true">'
        '<rect class="track" width="100%" height="10"/>'
        f'<rect width="{share.value:.2%}" height="10"/>'
        f'<line class="whisker" x1="{share.low:.2%}" x2="{share.high:.2%}" y1="5" y2="5"/></svg>'
    )


def _upright(position: float, height: int, kind: str) -> str:
    return f'<line class="{kind}" x1="{position:.2%}" x2="{position:.2%}" y2="{height}"/>'
