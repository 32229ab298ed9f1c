"""`twofold drive`, from its arguments to the files that it leaves."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.driver.conftest import ORIGINAL, trap_url
from twofold.cli.main import main
from twofold.driver import launch
from twofold.driver.status import Status

QUIET = ["--headless", "--offline"]


@pytest.fixture
def bot(tmp_path):
    """A bot that needs no compiling."""
    path = tmp_path / "first.py"
    path.write_text("def choose(board):\n    return board.legal_moves()[0]\n")
    return ["--bot", str(path)]


def replayed(capsys, result):
    assert main(["replay", result["record"], "--json"]) == 0
    replay = json.loads(capsys.readouterr().out)
    return all(replay[key] == result[key] for key in ("moves", "board", "score"))


def test_games_on_the_original_are_kept_as_records(capsys, bot, tmp_path):
    limits = ["--max-moves", "12", "--games", "2", "--record", str(tmp_path / "game.json")]
    assert main(["drive", str(ORIGINAL), *bot, *QUIET, *limits, "--json"]) == 0
    output = capsys.readouterr()
    games = json.loads(output.out)["games"]
    assert "Reader: storage" in output.err
    assert [Path(game["record"]).name for game in games] == ["game-1.json", "game-2.json"]
    for game in games:
        assert (game["moves"], game["over"], game["rule_breaks"]) == (12, False, [])
        assert replayed(capsys, game)


def test_strict_stops_at_a_rule_break_and_shows_it(capsys, bot):
    page = trap_url("chains&size=3x2&board=2,0,2,0,4,0")
    assert main(["drive", page, *bot, *QUIET, "--strict"]) == 1
    output = capsys.readouterr()
    assert (
        "before    2,0/2,0/4,0\n  expected  4,0/4,0/0,0 and a new 2 or 4\n  after     8,"
        in output.err
    )
    assert "Stopped at a rule break: 1 move" in output.out


def test_closing_the_window_keeps_the_record(capsys, bot, monkeypatch):
    monkeypatch.setattr(Status, "update", lambda _, game: game.moves == 3 and game.tab.close())
    assert main(["drive", trap_url(""), *bot, *QUIET, "--games", "2", "--json"]) == 0
    [result] = json.loads(capsys.readouterr().out)["games"]
    assert (result["ending"], result["moves"]) == ("closed", 3)
    assert replayed(capsys, result)


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def chromium():
    return next(filter(None, map(shutil.which, launch.PROGRAMS)))


def is_running(group):
    """An ended process that nobody has collected yet does not count."""
    listing = subprocess.check_output(["ps", "-A", "-o", "pgid=,stat="], text=True)
    return any(
        int(number) == group and not state.startswith("Z")
        for number, state in map(str.split, listing.splitlines())
    )


@pytest.mark.skipif(os.name != "posix", reason="sends a signal to a process group")
def test_ctrl_c_keeps_the_record_and_leaves_no_browser(capsys, tmp_path):
    wrapper, group, playing = tmp_path / "browser", tmp_path / "group", tmp_path / "playing"
    wrapper.write_text(f'#!/bin/sh\necho $$ > "{group}"\nexec "{chromium()}" "$@"\n')
    wrapper.chmod(0o755)
    (tmp_path / "bot.py").write_text(
        "def choose(board):\n"
        f"    if board.max_tile > 4: open({str(playing)!r}, 'w').close()\n"
        "    return board.legal_moves()[0]\n"
    )
    command = [sys.executable, "-m", "twofold", "drive", trap_url("size=6x6"), *QUIET, "--json"]
    with subprocess.Popen(
        [*command, "--bot", str(tmp_path / "bot.py"), "--browser", str(wrapper)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            wait_for(playing.exists)
            assert is_running(int(group.read_text()))
        finally:
            os.killpg(process.pid, signal.SIGINT)  # As a terminal does.
        output, messages = process.communicate(timeout=120)
    result = json.loads(output)
    assert (process.returncode, result["ending"]) == (130, "interrupted")
    assert "Traceback" not in messages
    assert replayed(capsys, result)
    wait_for(lambda: not is_running(int(group.read_text())))


def test_a_browser_that_was_joined_runs_on(capsys, bot, tmp_path):
    profile = tmp_path / "profile"
    options = ["--headless", "--no-sandbox", "--remote-debugging-port=0", *launch.OFFLINE]
    command = [chromium(), *options, f"--user-data-dir={profile}", "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as own:
        try:
            ports = profile / "DevToolsActivePort"
            wait_for(lambda: ports.exists() and "\n" in ports.read_text())
            port = ports.read_text().split()[0]
            arguments = [str(ORIGINAL), *bot, "--attach", port, "--max-moves", "2", "--json"]
            assert main(["drive", *arguments]) == 0
            assert json.loads(capsys.readouterr().out)["moves"] == 2
            socket.create_connection(("127.0.0.1", int(port))).close()
        finally:
            own.terminate()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--target", "1000"], "1000 is not a tile"),
        (["--pace", "nan"], "not a number from 0"),
        (["--reader", "pixels"], "'pixels' is not a reader"),
        (["--record", "missing/game.json"], "no such folder"),
        (["--attach", "1", "--offline"], "runs already"),
    ],
)
def test_bad_input_is_refused_in_one_line(capsys, bot, arguments, cause):
    assert main(["drive", str(ORIGINAL), *bot, *arguments]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
