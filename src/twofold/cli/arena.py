"""Play bots on the same seeds, and say how strong each is and which is better."""

import argparse
import json
import sys
from contextlib import AbstractContextManager
from pathlib import Path

from twofold.arena import wording
from twofold.arena.display import print_standings, progress_bar
from twofold.arena.journal import Journal, scratch_path
from twofold.arena.keeper import Keeper
from twofold.arena.match import Match
from twofold.arena.run import Run
from twofold.arena.standings import Standings
from twofold.arena.summary import summary
from twofold.arena.workers import Workers, local_workers
from twofold.bots.external.external_bot import MOVE_SECONDS
from twofold.cli.arguments import (
    add_jobs,
    add_json,
    add_seed,
    add_size,
    bot_help,
    tile_from,
    whole_number,
)
from twofold.cli.main import INTERRUPTED
from twofold.cli.stopping import signals_calling
from twofold.home import replacing
from twofold.rules.errors import InvalidError, TwofoldError, quoted

GAMES = 100
GAMES_WHEN_STOPPING_EARLY = 10_000
LONGEST_MOVE_SECONDS = 86_400
ENDLESS_CELLS = 25  # From here up, a good bot's game may outlast its owner's patience.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    count = whole_number()
    add("bots", nargs="+", metavar="BOT", help=bot_help())
    add(
        "--games",
        type=count,
        metavar="N",
        help=f"for each bot (default: {GAMES}; with --stop-early, {GAMES_WHEN_STOPPING_EARLY})",
    )
    add_seed(parser, 0, "of the first game; each further game takes the next (default: 0)")
    add_size(parser)
    add_jobs(parser)
    add_json(parser)
    add("--stop-early", action="store_true", help="stop once every comparison has a verdict")
    add("--max-moves", type=count, metavar="N", help="end each game after this many moves")
    add("--target", type=tile_from(4), metavar="TILE", help="end each game once it has this tile")
    add(
        "--move-time",
        type=_seconds,
        default=MOVE_SECONDS,
        metavar="SECONDS",
        help=f"a file or program that takes longer for a move forfeits (default: {MOVE_SECONDS:g})",
    )
    add("--results", type=_path, metavar="FILE", help="write each game here; resume if it has some")
    add("--resume", action="store_true", help="go on with the same run, which was cut short")
    add("--records", type=_path, metavar="FOLDER", help="keep the games' records here")
    add("--worst", type=count, default=0, metavar="N", help="keep only each bot's N worst games")
    add("--best", type=count, default=0, metavar="N", help="keep only its N best (or both)")
    add("--report", type=_path, metavar="FILE", help="write a self-contained HTML report")
    add("--cluster", metavar="ADDRESS", help="play on the Dask scheduler at this address")


def run(arguments: argparse.Namespace) -> int:
    match = _match(arguments)
    keeper = (
        Keeper(match, arguments.records, arguments.worst, arguments.best)
        if arguments.records
        else None
    )
    path = arguments.results or scratch_path(match, resume=arguments.resume)
    with Journal(path, match) as journal:
        enough = Standings.decided if arguments.stop_early else lambda _: False
        games = Run(match, journal, keeper, enough)
        if journal.is_outdated:
            _say("these games were played by an earlier release's bot")
        elif games.standings.games:
            _say(f"resuming, with {games.standings.games:,} of {match.games:,} games played")
        again = "to go on, run the same command" + ("" if arguments.results else " with --resume")
        try:
            with (
                _workers(match, arguments) as workers,
                signals_calling(games.interrupt),
                progress_bar(games.standings) as progress,
            ):
                games.play(workers, progress)
        except TwofoldError as error:
            raise TwofoldError(f"{error}; {again}" if games.standings.games else error) from None
    try:
        _present(games, arguments)
    finally:
        _save(games, arguments.report)
    if games.finished:
        if not arguments.results:
            path.unlink(missing_ok=True)
        return 0
    going_on = f": {again}" if path.exists() else ""
    _say(f"stopped after {games.standings.games:,} of {match.games:,} games{going_on}")
    return INTERRUPTED


def _match(arguments: argparse.Namespace) -> Match:
    if (arguments.worst or arguments.best) and not arguments.records:
        raise InvalidError("--worst and --best need --records FOLDER")
    if arguments.stop_early and len(arguments.bots) < 2:
        raise InvalidError("--stop-early needs two bots to compare")
    if arguments.report:
        _check_report_path(arguments.report, arguments.results)
    if arguments.size.cells >= ENDLESS_CELLS and not (arguments.max_moves or arguments.target):
        _say(f"a good bot's game on {arguments.size} may never end: --max-moves N sets a limit")
    return Match(
        bots=tuple(arguments.bots),
        games=arguments.games or (GAMES_WHEN_STOPPING_EARLY if arguments.stop_early else GAMES),
        seed=arguments.seed,
        size=arguments.size,
        max_moves=arguments.max_moves,
        target=arguments.target,
        move_seconds=arguments.move_time,
    )


def _check_report_path(report: Path, results: Path | None) -> None:
    """Before any game is played. A slip such as `--report bot.py` must not cost the bot."""
    if report.suffix.lower() not in (".html", ".htm") or report.is_dir():
        raise InvalidError(f"the report is a file whose name ends in .html, not {str(report)!r}")
    if results and report.resolve() == results.resolve():
        raise InvalidError("--report and --results need a file each")
    report.parent.mkdir(parents=True, exist_ok=True)


def _workers(match: Match, arguments: argparse.Namespace) -> AbstractContextManager[Workers]:
    if arguments.cluster is None:
        return local_workers(match, arguments.jobs)
    try:
        from twofold.arena.cluster import cluster_workers
    except ModuleNotFoundError:
        raise InvalidError("--cluster needs Dask: pip install 'twofold[cluster]'") from None
    return cluster_workers(match, arguments.cluster)


def _present(games: Run, arguments: argparse.Namespace) -> None:
    if arguments.json:
        ending = {"stopped_early": games.stopped_early, "interrupted": not games.finished}
        print(json.dumps(summary(games.standings) | ending), flush=True)
    elif games.standings.games:
        print_standings(games.standings)
    for line in _forfeits(games.standings) if arguments.json else ():
        _say(line)


def _forfeits(standings: Standings) -> list[str]:
    return [line for tally in standings.tallies for line in wording.forfeits(tally)]


def _save(games: Run, report: Path | None) -> None:
    if games.keeper:
        games.keeper.finish()
        _say(f"records kept in {games.keeper.folder}: {games.keeper.written:,}")
    if report and games.standings.games:
        from twofold.arena.report import report_html

        with replacing(report) as file:
            file.write(report_html(games.standings).encode(errors="replace"))
        _say(f"the report is in {report}")


def _say(message: str) -> None:
    print(f"twofold arena: {message}", file=sys.stderr)


def _path(text: str) -> Path:
    return Path(text).expanduser()


def _seconds(text: str) -> float:
    try:
        seconds = float(text.removesuffix("s"))
    except ValueError:
        seconds = 0
    if not 0 < seconds <= LONGEST_MOVE_SECONDS:
        raise InvalidError(f"{quoted(text)} is not a time in seconds, such as 0.5")
    return seconds
