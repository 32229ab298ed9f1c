"""`twofold arena` with real worker processes."""

import json
import signal
import subprocess
import sys

import psutil
import pytest

from tests.bots.processes import family, is_gone, wait_until
from twofold import Board
from twofold.cli.main import main
from twofold.engine.network.weights_file import SHIPPED
from twofold.records.reading import read_record

CHANCY = "import random\nprint('hello')\nchoose = lambda board: random.choice(board.legal_moves())"
# It hangs on any game after its third, for as long as the file `stall` exists.
STALLING = """
import os, pathlib, sys, time
sys.games = getattr(sys, "games", 0) + 1
def choose(board):
    if sys.games > 4 and os.path.exists("stall"):
        pathlib.Path("stalled").touch()
        time.sleep(999)
    return board.legal_moves()[0]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "chancy.py").write_text(CHANCY)
    (tmp_path / "stalling.py").write_text(STALLING)
    return tmp_path


def arena(capfd, words):
    assert main(["arena", *words.split(), "--json"]) == 0
    found = json.loads(capfd.readouterr().out)
    for result in found["results"]:
        del result["moves_per_second"]
    return found


def stalled_arena(folder):
    (folder / "stall").touch()
    words = "-m twofold arena stalling.py --games 6 --jobs 1 --move-time 999 --json"
    process = subprocess.Popen(
        [sys.executable, *words.split()], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )
    wait_until((folder / "stalled").exists)
    return process, family(process.pid)


def test_results_do_not_depend_on_jobs(capfd, home):
    before = family()
    alone = arena(capfd, "chancy.py --games 12 --size 3x3 --jobs 1")
    assert arena(capfd, "chancy.py --games 12 --size 3x3 --jobs 3") == alone
    assert alone["results"][0]["games"] == 12
    assert family() <= before
    assert not list(home.glob("cache/arena/*"))


def test_the_table_the_forfeits_the_records_and_the_report(capfd, folder):
    (folder / "[red]up.py").write_text("choose = lambda board: 'up'")
    words = "greedy [red]up.py --stop-early --jobs 1 --records kept --best 1 --report out/r.html"
    assert main(["arena", *words.split()]) == 0
    output = capfd.readouterr().out
    assert "greedy is better than [red]up.py" in output
    assert "[red]up.py forfeited seed 0 at move" in output
    assert "it played up, which is illegal" in output
    assert "forfeited seed 0" in (folder / "out" / "r.html").read_text()
    assert [main(["replay", str(path)]) for path in (folder / "kept").iterdir()] == [0, 0]


def test_games_begin_from_the_boards_of_a_file_in_turn(capfd, folder):
    boards = ["64,32,16/2,4,8/0,0,2", "2,2,0/0,0,0/0,0,128", "4,0,0/0,0,0/0,0,0"]
    (folder / "boards.txt").write_text("\r\n".join(boards), encoding="utf-16")
    found = arena(capfd, "corner --start boards.txt --max-moves 2 --records kept --jobs 1")
    assert (found["size"], found["starts"], found["results"][0]["games"]) == ("3x3", 3, 102)
    records = [read_record(path.read_bytes()) for path in (folder / "kept").iterdir()]
    assert len(records) == 102
    assert all(it.start == Board.parse(boards[it.seed % 3]) for it in records)
    assert found["results"][0]["max_score"] == max(it.outcome()[1] for it in records)


def test_ctrl_c_prints_what_there_is_and_the_run_resumes(capfd, folder, home):
    process, started = stalled_arena(folder)
    wait_until(lambda: any(path.stat().st_size for path in home.glob("cache/arena/*")))
    process.send_signal(signal.SIGINT)
    output, errors = process.communicate(timeout=120)
    assert process.returncode == 130
    (result,) = json.loads(output)["results"]
    assert (result["games"] in (1, 2, 3), result["forfeits"]) == (True, 0)
    assert errors.endswith("with --resume\n")
    assert "Traceback" not in errors
    wait_until(lambda: all(map(is_gone, started)))
    (folder / "stall").unlink()
    resumed = arena(capfd, "stalling.py --jobs 1 --resume")
    assert resumed == arena(capfd, "stalling.py --games 6 --jobs 1")


@pytest.mark.parametrize("victim", ["arena", "worker"])
def test_a_sudden_death_leaves_no_process(folder, victim):
    process, started = stalled_arena(folder)
    assert len(started) == 3  # The worker, the watchdog and the bot.
    (worker,) = [it for it in psutil.Process(process.pid).children() if it.pid in started]
    (worker if victim == "worker" else process).kill()
    errors = process.communicate(timeout=120)[1]
    assert ("a worker died" in errors) == (victim == "worker")
    assert "Traceback" not in errors
    wait_until(lambda: all(map(is_gone, started)))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("nobody", "'nobody' is not a bot"),
        ("random --games 0", "not a whole number"),
        ("random --move-time nan", "not a number"),
        ("random --target 1000", "not a tile"),
        ("random --worst 3", "need --records"),
        ("random --stop-early", "needs two bots"),
        ("random --resume", "nothing to resume"),
        ("random --report chancy.py", "ends in .html"),
        ("random --results chancy.py", "does not start with the arena's heading"),
        ("random --csv chancy.py", "ends in .csv"),
        ("random --dataset chancy.py", "ends in .parquet"),
        ("random --start boards.txt", "there is no file 'boards.txt', nor is it a board"),
        ("random --start chancy.py", "chancy.py: "),
        ("random --start 2,4/4,2", "has no legal move"),
        ("random --start 2,4/4,0 --size 3x3", "is 2x2, and the match is on 3x3"),
        ("random --start 2,4/8,0 --target 8", "already has the target"),
        (f"fast:weights={SHIPPED} --size 3x3", "cannot play a 3x3 board"),
        ("random --goal 64 --target 32", "no game can reach 64"),
        ("random --seed 9007199254740991", "pass the last seed"),
    ],
)
def test_a_mistake_gets_one_line(capfd, folder, words, cause):
    assert main(["arena", *words.split(), "--jobs", "1"]) == 2
    (line,) = capfd.readouterr().err.splitlines()
    assert cause in line
    assert (folder / "chancy.py").read_text() == CHANCY
