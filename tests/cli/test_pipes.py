"""The filters as real processes."""

import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.conftest import ROOT
from twofold import Board, Game
from twofold.rules.table import board_table

HEAVY = {"numpy", "numba", "textual", "playwright", "rich"}
SLOW = {"typing", "dataclasses", "pathlib", "shutil", "argcomplete"}
posix_only = pytest.mark.skipif(
    os.name != "posix" or not shutil.which("bash"), reason="needs signals and bash"
)


@pytest.fixture
def mover():
    """`move left`, once it has answered a board with its input still open."""
    command = [sys.executable, "-m", "twofold", "move", "left"]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}
    with subprocess.Popen(command, text=True, env=environment, **pipes) as process:
        assert ask(process, "2,2/0,4\n") == "4,0/4,0\n"
        yield process
        process.kill()


def ask(process, text):
    print(text, end="", file=process.stdin, flush=True)
    with ThreadPoolExecutor() as pool:
        try:
            return pool.submit(process.stdout.readline).result(timeout=60)
        except TimeoutError:
            process.kill()
            raise


def bash(*words, keys=""):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    return subprocess.check_output(
        ["bash", *words], input=keys, text=True, env=os.environ | {"PATH": path}
    )


def test_a_program_can_talk_to_a_filter(mover):
    assert ask(mover, "0 8\n2 2\n\n") == "8,0/4,0\n"
    assert ask(mover, board_table(Board.parse("0,0,2/0,4,4")) + "\n") == "2,0,0/8,0,0\n"


@posix_only
def test_a_closed_pipe_is_quiet(mover):
    mover.stdout.close()
    print("2,2/0,4", file=mover.stdin, flush=True)
    assert (mover.stderr.read(), mover.wait()) == ("", 141)


@posix_only
def test_ctrl_c_is_quiet_and_stops_a_shell_loop_too(mover):
    mover.send_signal(signal.SIGINT)
    assert (mover.stderr.read(), mover.wait()) == ("", -signal.SIGINT)


@pytest.mark.parametrize("command", ["new", "spawn", "move l", "step l --seed 1", "moves", "view"])
def test_the_package_and_the_filters_load_nothing_slow(command):
    program = (
        "import sys; before = set(sys.modules); from twofold.cli.main import main;"
        " assert main() == 0; print(*set(sys.modules) - before, file=sys.stderr)"
    )
    result = subprocess.run(
        [sys.executable, "-c", program, *command.split()],
        input="2,2/0,4\n",
        capture_output=True,
        text=True,
        check=True,
    )
    loaded = set(result.stderr.split())
    assert "twofold" in loaded
    assert not loaded & (HEAVY | SLOW)


@posix_only
def test_the_example_plays_the_seeds_game():
    game = Game(7)
    moved = [game.play(direction) for direction in ["left"] * 8 + ["up", "right", "down"]]
    assert not all(moved)
    output = bash(ROOT / "examples" / "play.sh", "7", keys="aaaaaaaa?WdsQa")
    assert output.rpartition("Seed")[0].endswith(board_table(game.board) + "\n")


@posix_only
def test_a_loop_of_move_and_spawn_plays_to_the_end():
    loop = """
        board=$(twofold new --size 2x2 --seed 1)
        while legal=$(twofold moves --board "$board"); do
            board=$(twofold move "${legal%% *}" --board "$board" | twofold spawn --seed 1)
        done
        echo "$board"
    """
    game = Game(1, (2, 2))
    while not game.over:
        game.play(game.board.legal_moves()[0])
    assert bash("-c", loop) == f"{game.board}\n"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("words", [["new"], ["--help"], ["new", "--help"]])
def test_a_full_disk_gets_one_line(words):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "twofold", *words]
        result = subprocess.run(command, stdout=full, stderr=PIPE, text=True, env=environment)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "standard output: No space left" in result.stderr


@posix_only
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("mo", ["move", "moves"]),
        ("step left d", ["down"]),
        ("move --ex", ["--exponents"]),
        ("best --bot gre", ["greedy"]),
        ("arena greedy cor", ["corner"]),
        ("--bot gre", ["greedy"]),
    ],
)
def test_bash_completes(typed, offered):
    script = """
        eval "$(twofold completion bash)"
        COMP_LINE="twofold $0" COMP_POINT=$((8 + ${#0})) COMP_TYPE=9
        _python_argcomplete twofold 2> /dev/null
        echo "${COMPREPLY[@]}"
    """
    assert bash("-c", script, typed).split() == offered


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("arena co", {"corner", "corner.mjs", "coach/"}), ("replay cor", {"corner.mjs"})],
)
def test_bots_and_files_complete_with_no_bash(typed, offered, tmp_path):
    (tmp_path / "corner.mjs").touch()
    (tmp_path / "coach").mkdir()
    request = {  # As argcomplete's script for PowerShell makes it.
        "PATH": "",
        "COMP_LINE": f"twofold {typed}",
        "COMP_POINT": str(len(f"twofold {typed}")),
        "_ARGCOMPLETE": "1",
        "_ARGCOMPLETE_IFS": "\n",
        "_ARGCOMPLETE_SHELL": "powershell",
        "_ARGCOMPLETE_STDOUT_FILENAME": str(tmp_path / "answer"),
    }
    command = [sys.executable, "-m", "twofold"]
    subprocess.run(command, env=os.environ | request, cwd=tmp_path, check=True)
    assert set((tmp_path / "answer").read_text().split()) == offered


@posix_only
def test_the_examples_in_the_docs_hold(monkeypatch):
    monkeypatch.chdir(ROOT)
    page = (ROOT / "docs" / "filters.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ (.*)\n((?:[^$`].*\n)*)", page, re.MULTILINE)
    assert len(examples) > 5
    for command, output in examples:
        if "twofold best" not in command:  # It would compile the search.
            assert bash("-c", command) == output
