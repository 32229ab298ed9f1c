"""A real Dask scheduler and two worker processes, on loopback."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from distributed import LocalCluster

from tests.bots.processes import family, is_gone, wait_until
from twofold.arena.parcel import Parcel, fingerprint
from twofold.cli.main import main

# While the file named in STALL exists, a bot that has played two games leaves its id, and hangs.
BOT = """
import os, pathlib, random, sys, time
from helper import pick
sys.games = getattr(sys, "games", 0) + 1
stall = pathlib.Path(os.environ.get("STALL", "none"))
def choose(board):
    if sys.games > 3 and stall.exists():
        try:
            stall.rename(stall.with_name(f"stalled-{os.getpid()}"))
        except FileNotFoundError:  # The other worker was first.
            return pick(board, random.random())
        time.sleep(999)
    return pick(board, random.random())
"""
HELPER = "pick = lambda board, draw: board.legal_moves()[int(draw * len(board.legal_moves()))]"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (here := tmp_path / "here").mkdir()
    (here / "bot.py").write_text(BOT)
    (here / "helper.py").write_text(HELPER)
    monkeypatch.chdir(here)
    return here


@pytest.fixture
def cluster(tmp_path):
    """The workers run in another folder, and so have only the files that they are sent."""
    (there := tmp_path / "there").mkdir()
    with LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address=None, scheduler_kwargs={"dashboard": False}
    ) as scheduler:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler_address]
        command += ["--host", "127.0.0.1", "--nthreads", "1", "--no-nanny", "--no-dashboard"]
        command += ["--local-directory", str(there)]
        environment = os.environ | {"STALL": str(there / "stall")}
        workers = [subprocess.Popen(command, cwd=there, env=environment) for _ in range(2)]
        try:
            wait_until(lambda: len(scheduler.scheduler.workers) == 2)
            yield scheduler.scheduler_address, workers, there
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def arena(capfd, *options):
    words = "arena bot.py --games 16 --size 3x3 --move-time 999 --json"
    assert main([*words.split(), *options]) == 0
    found = json.loads(capfd.readouterr().out)
    del found["results"][0]["moves_per_second"]
    return found


def test_a_cluster_gives_the_local_result_even_when_a_worker_is_killed(folder, cluster, capfd):
    address, workers, there = cluster
    local = arena(capfd, "--jobs", "1")
    assert (local["results"][0]["games"], local["results"][0]["forfeits"]) == (16, 0)
    assert arena(capfd, "--cluster", address) == local
    assert not any(family(worker.pid) for worker in workers)
    assert not list(there.rglob("bot.py"))

    killed = []

    def kill_the_worker_that_stalls():
        wait_until(lambda: any(there.glob("stalled-*")))
        bot = int(next(there.glob("stalled-*")).name.removeprefix("stalled-"))
        (worker,) = [worker for worker in workers if bot in family(worker.pid)]
        worker.kill()
        killed.append(bot)

    (there / "stall").touch()
    (killer := threading.Thread(target=kill_the_worker_that_stalls)).start()
    assert arena(capfd, "--cluster", address) == local
    killer.join()
    wait_until(lambda: is_gone(killed[0]))


def test_a_parcel_carries_the_files_that_a_bot_names(folder, tmp_path):
    (folder / "my bot.js").write_text("script")
    (folder / "net.npz").write_text("weights")
    moved = Parcel.of("cmd:node 'my bot.js' --fast").unpack(tmp_path / "a")
    assert moved == f"cmd:node '{tmp_path}/a/0/my bot.js' --fast"
    moved = Parcel.of("fast:weights=net.npz,depth=2").unpack(tmp_path / "b")
    assert moved == f"fast:weights={tmp_path}/b/0/net.npz,depth=2"
    moved = Parcel.of("bot.py").unpack(tmp_path / "c")
    assert Path(moved).with_name("helper.py").read_text() == HELPER


def test_a_change_in_a_helper_changes_the_fingerprint(folder):
    before = fingerprint("bot.py")
    (folder / "unrelated.py").write_text("")
    assert fingerprint("bot.py") == before
    (folder / "helper.py").write_text(HELPER + " # edited")
    assert fingerprint("bot.py") != before
