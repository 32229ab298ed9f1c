"""Worker processes: their state, their errors, and how they end."""

import errno
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, nullcontext
from functools import partial

import pytest

from tests.bots.processes import family, is_gone, wait_until
from twofold import InvalidError, TwofoldError
from twofold.workers import WorkerDiedError, WorkerPool

# No `if __name__` guard, and a standard error that cannot be inherited, as under Textual.
SCRIPT = """
import contextlib, os, signal, sys, time, types
from twofold.workers import WorkerPool
sys.stderr = types.SimpleNamespace(fileno=lambda: -1, flush=int, write=sys.stderr.write)
signal.signal(signal.SIGINT, lambda *_: None)
with WorkerPool(1, contextlib.nullcontext) as pool:
    os.killpg(0, signal.SIGINT)  # Ctrl-C, while the worker is starting.
    print(pool.submit(lambda _: os.environ.get("PYTHONSAFEPATH")).result(), flush=True)
    print(input(), flush=True)  # A worker that read it would hang NumPy's import on Windows.
    pool.submit(lambda _: time.sleep(999)).result()
"""


def test_a_worker_keeps_its_state_and_leaves_it_when_closed(tmp_path, capfd):
    @contextmanager
    def setup():
        yield []
        (tmp_path / "left").touch()

    def add(state, item):
        print("hello", flush=True)
        state.append(item)
        return state

    with WorkerPool(1, setup) as pool:
        assert [pool.submit(add, item).result() for item in "ab"] == [["a"], ["a", "b"]]
    assert (tmp_path / "left").exists()
    assert capfd.readouterr() == ("", "hello\nhello\n")


def test_an_error_comes_back_and_a_death_ends_the_pool():
    def refuse(state):
        raise InvalidError(state)

    with WorkerPool(1, partial(nullcontext, "no")) as pool:
        with pytest.raises(InvalidError, match=r"^no$"):
            pool.submit(refuse).result()
        for function in (lambda _: os._exit(1), str):
            with pytest.raises(WorkerDiedError):
                pool.submit(function).result()


def test_a_worker_ignores_ctrl_c_that_reaches_it_as_on_windows():
    with WorkerPool(1, nullcontext) as pool:
        pid = pool.submit(lambda _: os.getpid()).result()
        os.kill(pid, signal.SIGINT)
        assert pool.submit(lambda _: time.sleep(0.1) or os.getpid()).result() == pid


def test_a_worker_outlasts_ctrl_c_and_a_local_random_py_but_not_its_parent(tmp_path):
    (tmp_path / "random.py").write_text("raise SystemExit('the wrong random')")
    with subprocess.Popen(
        [sys.executable, "-P", "-c", SCRIPT],
        cwd=tmp_path,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as parent:
        print("typed", file=parent.stdin, flush=True)
        assert [parent.stdout.readline() for _ in range(2)] == ["None\n", "typed\n"]
        started = family(parent.pid)
        parent.send_signal(signal.SIGKILL)
        assert parent.communicate(timeout=120) == ("", "")
    assert started
    wait_until(lambda: all(map(is_gone, started)))


def test_a_failure_to_start_is_named(monkeypatch):
    def no_room(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("loky.ProcessPoolExecutor", no_room)
    with pytest.raises(TwofoldError, match="cannot start worker processes: No space left"):
        WorkerPool(1, nullcontext)
