"""Worker processes, on loky: for the arena's games and the terminal's bot.

A pool can be closed in the middle of a long call. Its workers ignore the terminal's Ctrl-C, and
exit if their parent is killed.
"""

import atexit
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, contextmanager, redirect_stderr, suppress
from multiprocessing import connection, resource_tracker
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar

import loky
from loky.backend import resource_tracker as loky_resource_tracker
from loky.process_executor import BrokenProcessPool, ShutdownExecutorError

from twofold.rules.errors import TwofoldError

State = TypeVar("State")
Answer = TypeVar("Answer")
Arguments = ParamSpec("Arguments")

MOST_ON_WINDOWS = 60  # A thread there can wait for only 64 handles.


class WorkerDiedError(TwofoldError):
    """A worker was killed or crashed, or its pool was closed. That pool takes no more calls."""


class WorkerPool(Generic[State]):
    """`size` processes. Each enters `setup()` on its first call, and keeps the result as its state.

    What a worker prints goes to standard error or, with `quiet`, nowhere.
    """

    def __init__(
        self, size: int, setup: Callable[[], AbstractContextManager[State]], *, quiet: bool = False
    ) -> None:
        self._size = min(size, MOST_ON_WINDOWS) if sys.platform == "win32" else size
        self._pending: set[Future[Any]] = set()
        # Nothing is ever written: a worker sees the pipe close when this process ends.
        self._pipe = multiprocessing.Pipe(duplex=False)
        had_safe_path = "PYTHONSAFEPATH" in os.environ
        with _naming_failure(), _starting_processes():
            self._executor = loky.ProcessPoolExecutor(
                self._size,
                initializer=_initialise_worker,
                initargs=(self._pipe[0], setup, quiet, had_safe_path),
                env={"LOKY_MAX_MEMORY_LEAK_SIZE": "1e18"},  # It would take a table for a leak.
            )
            self._executor.submit(int)  # The first call starts the processes.

    def capacity(self) -> int:
        return self._size

    def submit(
        self,
        function: Callable[Concatenate[State, Arguments], Answer],
        /,
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Future[Answer]:
        """Run `function(state, *arguments)` in some worker. The future cannot be cancelled."""
        answer: Future[Answer] = Future()
        answer.set_running_or_notify_cancel()

        def settle(call: Future[Answer]) -> None:
            self._pending.discard(answer)
            if (error := call.exception()) is None:
                answer.set_result(call.result())
            elif isinstance(error, BrokenProcessPool | ShutdownExecutorError):
                answer.set_exception(WorkerDiedError("a worker died"))
            else:
                answer.set_exception(error)

        self._pending.add(answer)
        try:
            call = self._executor.submit(_call, function, arguments, keywords)
        except (BrokenProcessPool, ShutdownExecutorError) as error:
            (call := Future()).set_exception(error)
        call.add_done_callback(settle)
        return answer

    def close(self) -> None:
        """If no call is pending, the workers leave their `setup()` blocks. Otherwise, kill them."""
        self._executor.shutdown(kill_workers=bool(self._pending))
        for end in self._pipe:
            end.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


@contextmanager
def _naming_failure() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TwofoldError(f"cannot start worker processes: {error.strerror or error}") from None


@contextmanager
def _starting_processes() -> Iterator[None]:
    # Without a safe path, a `random.py` in the current folder would replace Python's own. Textual
    # replaces sys.stderr with an object whose descriptor no child can inherit.
    with _environment(PYTHONSAFEPATH="1"), redirect_stderr(sys.__stderr__):
        if sys.platform == "win32":
            yield
            return
        # These two clean up after a kill, and would warn that they did so.
        with _environment(PYTHONWARNINGS="ignore"):
            resource_tracker.ensure_running()
            loky_resource_tracker.ensure_running()
        # Workers inherit the mask, which holds Ctrl-C back until they can ignore it.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


@contextmanager
def _environment(**defaults: str) -> Iterator[None]:
    added = {name: value for name, value in defaults.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            os.environ.pop(name, None)


# The rest runs in a worker.

_setup: Callable[[], AbstractContextManager[Any]]
_states: list[Any] = []


def _initialise_worker(
    parent: Any, setup: Callable[[], AbstractContextManager[Any]], quiet: bool, had_safe_path: bool
) -> None:
    global _setup
    _setup = setup
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setsid()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    if not had_safe_path:  # A user's script imports the modules beside it.
        os.environ.pop("PYTHONSAFEPATH", None)
    if quiet:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    with suppress(OSError):  # A Windows program with no console has no standard error.
        os.dup2(2, 1)
    threading.Thread(target=_exit_with, args=(parent,), daemon=True).start()


def _exit_with(parent: Any) -> None:
    # Not a read of standard input: on Windows that hangs NumPy's import in any other thread.
    connection.wait([parent])
    os._exit(1)


def _call(function: Callable[..., Answer], arguments: Any, keywords: Any) -> Answer:
    if not _states:
        cleanup = ExitStack()
        _states.append(cleanup.enter_context(_setup()))
        atexit.register(cleanup.close)
    return function(_states[0], *arguments, **keywords)
