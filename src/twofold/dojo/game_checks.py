"""Checks that play whole games in the arena, always on the same seeds."""

from collections.abc import Callable
from math import log

from twofold.arena.match import Match
from twofold.arena.running.run import Run
from twofold.arena.running.workers import local_workers
from twofold.arena.statistics.standings import Standings, Tally
from twofold.cores import usable_cores
from twofold.dojo.checking import NotYetError, Progress
from twofold.rules.board import WINNING_TILE, Board
from twofold.rules.errors import TwofoldError
from twofold.rules.table import board_table

JOBS = 4
EVALUATION_GAMES = 30
EVALUATION_SCORE = 4000

WIN_RATE = 0.8
MOST_GAMES = 100
# Wald's test of a 90% bot against a 70% one, wrong 5% of the time each way.
STRONG, WEAK, ODDS = 0.9, 0.7, 19


def check_evaluation(spec: str, progress: Progress) -> str:
    tally = _play(Match((spec,), EVALUATION_GAMES), lambda _: False, progress)
    achieved = f"an average of {tally.mean.value:,.0f} points over {tally.games} games"
    if tally.mean.value < EVALUATION_SCORE:
        raise NotYetError(f"{achieved}; the goal is {EVALUATION_SCORE:,}")
    return achieved


def check_winning(spec: str, progress: Progress) -> str:
    match = Match((spec,), MOST_GAMES, target=WINNING_TILE)
    tally = _play(match, lambda it: is_settled(it.games_reaching(WINNING_TILE), it.games), progress)
    wins = tally.games_reaching(WINNING_TILE)
    achieved = f"{wins} wins in {tally.games} games"
    if wins <= WIN_RATE * tally.games:
        raise NotYetError(f"{achieved}; the goal is over {WIN_RATE:.0%}")
    return achieved


def is_settled(wins: int, games: int) -> bool:
    """Whether further games are unlikely to carry the win rate across the goal."""
    evidence = wins * log(STRONG / WEAK) + (games - wins) * log((1 - STRONG) / (1 - WEAK))
    return evidence >= log(ODDS) if wins > WIN_RATE * games else evidence <= -log(ODDS)


def _play(match: Match, enough: Callable[[Tally], bool], progress: Progress) -> Tally:
    def show(standings: Standings) -> None:
        progress(f"{standings.games} games played")

    run = Run(match, enough=lambda now: bool(now.tallies[0].forfeits) or enough(now.tallies[0]))
    try:
        with local_workers(match, min(JOBS, usable_cores())) as workers:
            run.play(workers, show)
    except TwofoldError as error:
        raise NotYetError(str(error)) from None
    tally = run.standings.tallies[0]
    for game in tally.first_forfeits:
        raise NotYetError(f"your bot {game.forfeit}\n{board_table(Board.parse(game.board))}")
    return tally
