"""The standings as the object that `--json` prints."""

from typing import Any

from twofold.arena.standings import Standings, Tally
from twofold.rules.board import WINNING_TILE


def summary(standings: Standings) -> dict[str, Any]:
    match = standings.match
    played = standings.games > 0
    # The winning tile is always listed: "never" is an answer too.
    tiles = sorted({*standings.tiles(), *(2 << n for n in range(WINNING_TILE.bit_length() - 1))})
    return {
        "size": str(match.size),
        "seed": match.seed,
        "max_moves": match.max_moves,
        "target": match.target,
        "results": [_result(tally, tiles) for tally in standings.tallies if played],
        "comparisons": [_comparison(standings, *pair) for pair in standings.comparisons if played],
    }


def _result(tally: Tally, tiles: list[int]) -> dict[str, Any]:
    mean, median = tally.mean, tally.median
    reached = {str(tile): tally.reached(tile) for tile in tiles}
    return {
        "bot": tally.bot,
        "games": tally.games,
        "mean_score": mean.value,
        "mean_score_ci": [mean.low, mean.high],
        "median_score": median.value,
        "median_score_ci": [median.low, median.high],
        "min_score": min(tally.scores),
        "max_score": max(tally.scores),
        "reached": {tile: share.value for tile, share in reached.items()},
        "reached_ci": {tile: [share.low, share.high] for tile, share in reached.items()},
        "moves": tally.moves,
        "moves_per_second": tally.moves_per_second,
        "unfinished": tally.unfinished,
        "forfeits": tally.forfeits,
        "first_forfeits": [
            {"seed": game.seed, "move": game.moves + 1, "board": game.board, "cause": game.forfeit}
            for game in tally.first_forfeits
        ],
    }


def _comparison(standings: Standings, first: int, second: int) -> dict[str, Any]:
    comparison = standings.comparisons[first, second]
    difference = comparison.difference(standings.ceiling)
    return {
        "bot": standings.match.bots[first],
        "against": standings.match.bots[second],
        "verdict": str(comparison.verdict),
        "difference": difference.value,
        "difference_ci": [difference.low, difference.high],
        "wins": comparison.wins,
        "losses": comparison.losses,
    }
