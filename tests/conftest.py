"""Every test gets an empty home of its own; all share one cache of compiled code."""

import os
import signal
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parent.parent
os.environ.setdefault("NUMBA_CACHE_DIR", str(ROOT / ".numba_cache"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TWOFOLD_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def ctrl_c_interrupts():
    """A shell has its background jobs ignore Ctrl-C, and a command may leave its own handler."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
