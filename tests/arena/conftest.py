import json
from contextlib import closing, contextmanager

import pytest

from tests.arena.in_process import ShuffledWorkers, without_speeds
from twofold.cli.main import main


@pytest.fixture
def command(tmp_path, monkeypatch, capfd):
    """Runs `twofold arena` in an empty folder, with no worker processes to wait for."""

    @contextmanager
    def workers(match, jobs):
        pool = ShuffledWorkers(match)
        with closing(pool.runner):
            yield pool

    def run(words, status=0):
        found = main(["arena", *words.split()])
        output, run.errors = capfd.readouterr()
        assert found == status, run.errors
        return without_speeds(json.loads(output)) if "--json" in words and output else output

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("twofold.cli.arena.local_workers", workers)
    return run
