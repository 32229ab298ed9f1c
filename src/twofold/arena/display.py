"""The arena in a terminal: a progress bar, and the standings as a table."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from rich import box, progress
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from twofold.arena import wording
from twofold.arena.standings import Standings

LABEL_WIDTH = 16
BOT_WIDTH = 22


@contextmanager
def progress_bar(standings: Standings) -> Iterator[Callable[[Standings], None]]:
    """On standard error if that is a terminal, from the first update: a bot may show one first."""
    console = Console(stderr=True)
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn("games"),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=False,
        refresh_per_second=4,
        speed_estimate_period=600,
    )
    with ExitStack() as showing:
        task = bar.add_task("", total=standings.match.games, completed=standings.games)
        faultless = list(standings.tallies)

        def update(now: Standings) -> None:
            if not (bar.disable or bar.live.is_started):
                showing.enter_context(bar).reset(task, completed=now.games)
            bar.update(task, completed=now.games)
            for tally in [tally for tally in faultless if tally.forfeits and not bar.disable]:
                faultless.remove(tally)  # Nobody should wait for the end to hear of a bug.
                console.print(Text(next(wording.forfeits(tally))), soft_wrap=True)

        yield update


def print_standings(standings: Standings) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(f"{wording.title(standings)}; 95% intervals in brackets", soft_wrap=True)
    rows = wording.score_rows(standings) | wording.tile_rows(standings)
    widest = max(len(_cell(figure)) for figures in rows.values() for figure in figures)
    abreast = max(1, (console.width - LABEL_WIDTH) // (max(widest, BOT_WIDTH) + 3))
    for first in range(0, len(standings.tallies), abreast):
        console.print()
        console.print(_table(standings, rows, slice(first, first + abreast)))
    notes = [line for tally in standings.tallies for line in wording.forfeits(tally)]
    notes += [f"{verdict}\n  {detail}" for verdict, detail in wording.verdicts(standings)]
    if notes:
        console.print("", *notes, sep="\n", soft_wrap=True)


def _table(standings: Standings, rows: dict[str, list[wording.Figure]], bots: slice) -> Table:
    table = Table(Column(no_wrap=True), box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    columns = list(zip(*rows.values(), strict=True))[bots]
    widths = [max(len(figure.value) for figure in column) for column in columns]
    for tally in standings.tallies[bots]:
        table.add_column(Text(tally.bot), overflow="fold")
    for label, figures in rows.items():
        table.add_row(label, *map(_cell, figures[bots], widths))
    return table


def _cell(figure: wording.Figure, width: int = 9) -> Text:
    interval = f" ({figure.interval})" if figure.interval else ""
    return Text.assemble(figure.value.rjust(width), (interval, "dim"))
