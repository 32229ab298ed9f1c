"""Seeing that processes have gone."""

import time

import psutil


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def family(pid=None):
    """A process's descendants, but for the resource trackers, which last as long as it does."""
    children = psutil.Process(pid).children(recursive=True)
    return {child.pid for child in children if "resource_tracker" not in _command(child)}


def _command(process):
    try:
        return " ".join(process.cmdline())
    except psutil.NoSuchProcess:
        return ""
