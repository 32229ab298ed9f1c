"""Playing on a Dask cluster. Dask itself replays the games of a worker that is lost."""

import logging
import shutil
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from distributed import Client, KilledWorker, Reschedule, Worker, WorkerPlugin, get_worker

from twofold.arena.bot_files import BotFiles
from twofold.arena.match import Match
from twofold.arena.running.games import ClosedError, GameRunner
from twofold.arena.running.workers import Answer, Task, Workers
from twofold.rules.errors import InvalidError, TwofoldError

CONNECT_SECONDS = 10
WAIT_SECONDS = 120  # For a cluster that has no workers.
RECOUNT_SECONDS = 2


class MatchPlugin(WorkerPlugin):
    """Dask gives this to every worker, those that join later too. It carries the bots' files."""

    def __init__(self, match: Match) -> None:
        self.name = f"twofold-{uuid.uuid4().hex}"
        self._match = match
        self._files = {bot: BotFiles.of(bot) for bot in match.bots}

    def setup(self, worker: Worker) -> None:
        self._folder = Path(worker.local_directory, self.name)
        moved = {
            bot: files.unpack(self._folder / str(number))
            for number, (bot, files) in enumerate(self._files.items())
        }
        self.runner = GameRunner(self._match, moved)

    def teardown(self, worker: Worker) -> None:
        self.runner.close()
        shutil.rmtree(self._folder, ignore_errors=True)


class ClusterWorkers:
    def __init__(self, client: Client, plugin: str) -> None:
        self._client = client
        self._executor = client.get_executor(pure=False)
        self._plugin = plugin
        self._threads = sum(client.nthreads().values())
        self._last_count = self._last_worker = time.monotonic()
        if not self._threads:
            logging.getLogger("twofold").warning("twofold arena: waiting for the cluster's workers")

    def capacity(self) -> int:
        now = time.monotonic()
        if now - self._last_count > RECOUNT_SECONDS:
            self._threads, self._last_count = sum(self._client.nthreads().values()), now
            if self._threads:
                self._last_worker = now
            elif now - self._last_worker > WAIT_SECONDS:
                raise TwofoldError(f"the cluster has had no workers for {WAIT_SECONDS} s")
        return max(1, self._threads)

    def submit(self, task: Task[Answer]) -> Future[Answer]:
        # In a partial, Dask does not look inside the task for other tasks.
        future: Future[Answer] = self._executor.submit(partial(_run_task, self._plugin, task))
        return future


@contextmanager
def cluster_workers(match: Match, address: str) -> Iterator[Workers]:
    plugin = MatchPlugin(match)
    with _connect(address) as client:
        try:
            client.register_plugin(plugin)
            yield ClusterWorkers(client, plugin.name)
        except KilledWorker:
            raise TwofoldError("the same games killed several workers: is memory short?") from None
        except ModuleNotFoundError as error:
            raise TwofoldError(
                f"install Twofold on every machine of the cluster: {error}"
            ) from None
        except Exception as error:
            if client.status == "running" and not isinstance(error, CancelledError):
                raise
            raise TwofoldError(f"lost the Dask scheduler at {address}") from None
        finally:
            if client.status == "running":
                with suppress(OSError, ValueError, KeyError, CancelledError):
                    client.unregister_worker_plugin(plugin.name)


def _connect(address: str) -> Client:
    if not address.strip():  # Dask would start a cluster of its own.
        raise InvalidError("--cluster needs a scheduler's address, such as tcp://HOST:8786")
    # It would log a traceback for a lost scheduler, which we report in a line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InvalidError(f"cannot reach a Dask scheduler at {address}: {error}") from None


def _run_task(plugin: str, task: Task[Answer]) -> Answer:
    """A worker that is shutting down has stopped its bots: that is no forfeit of theirs."""
    found = get_worker().plugins.get(plugin)
    if not isinstance(found, MatchPlugin):
        raise Reschedule
    try:
        return task(found.runner)
    except ClosedError:
        raise Reschedule from None
