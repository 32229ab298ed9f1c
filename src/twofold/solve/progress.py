"""Showing how far a table has come, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn


@contextmanager
def showing_progress(name: str, is_long: bool) -> Iterator[Callable[[float], None]]:
    """A bar on a terminal, from the first report on; elsewhere, if it is long, a line a tenth."""
    console = Console(stderr=True)
    bar = Progress(
        *Progress.get_default_columns(),
        TimeElapsedColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
    )
    task = bar.add_task(f"solving {name}", total=1, start=False)
    tenths = 0

    with ExitStack() as showing:

        def report(share: float) -> None:
            nonlocal tenths
            if console.is_terminal:
                if not bar.live.is_started:
                    showing.enter_context(bar).start_task(task)
                bar.update(task, completed=share)
            elif is_long and int(10 * share) > tenths:
                tenths = int(10 * share)
                print(f"twofold: {name} is {10 * tenths}% solved", file=sys.stderr)

        yield report
