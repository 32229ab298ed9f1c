"""Showing how far a table has come, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn

_QUIET_SECONDS = 20


@contextmanager
def showing_progress(name: str) -> Iterator[Callable[[float], None]]:
    """A bar on a terminal, from the first report on; elsewhere, in a long run, a line a tenth."""
    console = Console(stderr=True)
    bar = Progress(
        *Progress.get_default_columns(),
        TimeElapsedColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
    )
    task = bar.add_task(f"solving {name}", total=1, start=False)
    tenths, began = 0, time.monotonic()

    with ExitStack() as showing:

        def report(share: float) -> None:
            nonlocal tenths
            if console.is_terminal:
                if not bar.live.is_started:
                    showing.enter_context(bar).start_task(task)
                bar.update(task, completed=share)
            elif int(10 * share) > tenths and time.monotonic() > began + _QUIET_SECONDS:
                tenths = int(10 * share)
                print(f"twofold: {name} is {10 * tenths}% solved", file=sys.stderr)

        yield report
