"""Stopping a long run between steps, since an exception in one could leave it half done."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def signals_calling(ask_for_stop: Callable[[], None]) -> Iterator[None]:
    """Within the block, Ctrl-C and SIGTERM call `ask_for_stop` and raise nothing."""
    usual = {
        number: signal.signal(number, lambda *_: ask_for_stop())
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
