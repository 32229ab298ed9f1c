"""The standings in words and rounded figures, for the terminal and the report alike."""

from collections.abc import Iterator
from typing import NamedTuple

from twofold.arena.comparison import Verdict
from twofold.arena.intervals import Estimate
from twofold.arena.standings import Standings, Tally

FORFEITS_SHOWN = 3


class Figure(NamedTuple):
    value: str
    interval: str = ""


def title(standings: Standings) -> str:
    match, games = standings.match, standings.games
    limits = f", at most {match.max_moves:,} moves" if match.max_moves else ""
    limits += f", up to the {match.target} tile" if match.target else ""
    if games == 1:
        return f"1 game on {match.size}, seed {match.seed}{limits}"
    each = " each" if len(match.bots) > 1 else ""
    seeds = f"seeds {match.seed} to {match.seed + games - 1}"
    return f"{games:,} games{each} on {match.size}, {seeds}{limits}"


def score_rows(standings: Standings) -> dict[str, list[Figure]]:
    """A label, and a figure for each bot."""
    tallies, ceiling = standings.tallies, standings.ceiling
    rows = {
        "mean score": [_score(tally.mean, ceiling) for tally in tallies],
        "median score": [_score(tally.median, ceiling) for tally in tallies],
        "worst game": [Figure(f"{min(tally.scores):,}") for tally in tallies],
        "best game": [Figure(f"{max(tally.scores):,}") for tally in tallies],
        "moves a second": [Figure(f"{tally.moves_per_second:,.0f}") for tally in tallies],
    }
    if any(tally.forfeits for tally in tallies):
        rows["forfeits"] = [Figure(f"{tally.forfeits:,}") for tally in tallies]
    if any(tally.unfinished for tally in tallies):
        rows["ended early"] = [Figure(f"{tally.unfinished:,}") for tally in tallies]
    return rows


def tile_rows(standings: Standings) -> dict[str, list[Figure]]:
    return {
        f"reached {tile}": [share_figure(tally.reached(tile)) for tally in standings.tallies]
        for tile in standings.telling_tiles()
    }


def share_figure(share: Estimate) -> Figure:
    return Figure(f"{_percent(share.value)}%", f"{_percent(share.low)} to {_percent(share.high)}")


def verdicts(standings: Standings) -> Iterator[tuple[str, str]]:
    """For each pair of bots, the verdict and the figures behind it."""
    for pair, comparison in standings.comparisons.items():
        first, second = (standings.match.bots[place] for place in pair)
        mean, low, high = comparison.difference(standings.ceiling)
        interval = f"{low:+,.0f} to {high:+,.0f}" if high < standings.ceiling else "too few games"
        detail = (
            f"{mean:+,.0f} points a game ({interval});"
            f" ahead in {comparison.wins:,}, behind in {comparison.losses:,}"
        )
        if not comparison.wins + comparison.losses:
            detail = "the same score in every game"
        if comparison.verdict is Verdict.UNKNOWN:
            yield f"{first} against {second}: {comparison.verdict}", detail
        else:
            yield f"{first} is {comparison.verdict} than {second}", detail


def forfeits(tally: Tally) -> Iterator[str]:
    for game in tally.first_forfeits[:FORFEITS_SHOWN]:
        yield (
            f"{tally.bot} forfeited seed {game.seed} at move {game.moves + 1},"
            f" on {game.board}: it {game.forfeit}"
        )
    if tally.forfeits > FORFEITS_SHOWN:
        yield f"{tally.bot} forfeited {tally.forfeits - FORFEITS_SHOWN:,} more"


def _score(score: Estimate, ceiling: int) -> Figure:
    known = (score.low, score.high) != (0, ceiling)
    interval = f"{score.low:,.0f} to {score.high:,.0f}" if known else "too few games"
    return Figure(f"{score.value:,.0f}", interval)


def _percent(share: float) -> str:
    """With enough digits that only none shows as 0, and only all as 100."""
    if share in (0, 1):
        return f"{100 * share:.0f}"
    digits = 1
    while round(100 * share, digits) in (0, 100):
        digits += 1
    return f"{100 * share:.{digits}f}"
