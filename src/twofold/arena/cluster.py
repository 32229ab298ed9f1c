"""Playing on a Dask cluster. Dask itself replays the games of a worker that is lost."""

import dataclasses
import logging
import shutil
import time
import uuid
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from pathlib import Path

from distributed import Client, KilledWorker, Reschedule, Worker, WorkerPlugin, get_worker

from twofold.arena.match import Match
from twofold.arena.parcel import Parcel
from twofold.arena.players import Batch, ClosedError, Players
from twofold.arena.workers import Workers
from twofold.rules.errors import InvalidError, TwofoldError

CONNECT_SECONDS = 10
PATIENCE_SECONDS = 120  # For a cluster that has no workers.
CENSUS_SECONDS = 2


class MatchPlugin(WorkerPlugin):
    """Dask gives this to every worker, those that join later too. It carries the bots' files."""

    def __init__(self, match: Match) -> None:
        self.name = f"twofold-{uuid.uuid4().hex}"
        self._match = match
        self._parcels = [Parcel.of(bot) for bot in match.bots]

    def setup(self, worker: Worker) -> None:
        self._folder = Path(worker.local_directory, self.name)
        bots = tuple(
            parcel.unpack(self._folder / str(place)) for place, parcel in enumerate(self._parcels)
        )
        self.players = Players(dataclasses.replace(self._match, bots=bots))

    def teardown(self, worker: Worker) -> None:
        self.players.close()
        shutil.rmtree(self._folder, ignore_errors=True)


class ClusterWorkers:
    def __init__(self, client: Client, plugin: str) -> None:
        self._client = client
        self._executor = client.get_executor(pure=False)
        self._plugin = plugin
        self._threads = 0
        self._counted = self._manned = time.monotonic()
        self._count_threads()

    def capacity(self) -> int:
        if time.monotonic() - self._counted > CENSUS_SECONDS:
            self._count_threads()
        return max(1, self._threads)

    def submit(self, place: int, seeds: Sequence[int]) -> Future[Batch]:
        future: Future[Batch] = self._executor.submit(_play, self._plugin, place, tuple(seeds))
        return future

    def _count_threads(self) -> None:
        self._threads = sum(self._client.nthreads().values())
        first_look = self._counted == self._manned
        self._counted = time.monotonic()
        if self._threads:
            self._manned = self._counted
        elif self._counted - self._manned > PATIENCE_SECONDS:
            raise TwofoldError(f"the cluster has had no workers for {PATIENCE_SECONDS} s")
        elif first_look:
            logging.getLogger("twofold").warning("twofold arena: waiting for the cluster's workers")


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


def _play(plugin: str, place: int, seeds: Sequence[int]) -> Batch:
    """A worker that is shutting down has stopped its bots: that is no forfeit of theirs."""
    found = get_worker().plugins.get(plugin)
    if not isinstance(found, MatchPlugin):
        raise Reschedule
    try:
        return found.players.play(place, seeds)
    except ClosedError:
        raise Reschedule from None
