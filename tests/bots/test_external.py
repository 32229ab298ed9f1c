"""Python files and programs as bots: the good, and every way to forfeit."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.bots.processes import family, is_gone, wait_until
from twofold import Board, Direction, Game, InvalidError, Size
from twofold.bots.external.program import command_words
from twofold.bots.external.user_bot import ForfeitError
from twofold.bots.loading import load_bot
from twofold.cli.main import main

EXAMPLES = Path(__file__).parents[2] / "examples" / "bots"
FOUR = Size(4, 4)
NO_UP = Board.parse("2,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0")
FIRST_LEGAL = "def choose(board):\n    return board.legal_moves()[0]\n"


@pytest.fixture
def python_bot(tmp_path):
    def write(source):
        (tmp_path / "my bot.py").write_bytes(source.encode())
        return str(tmp_path / "my bot.py")

    return write


def shell(script):
    return f"cmd:sh -c {shlex.quote(script)}"


def played_by(choose, seed, size):
    game = Game(seed, size)
    while not game.over:
        assert game.play(choose(game.board))
    return game.board, game.score, bytes(turn.direction for turn in game.turns)


def test_a_file_plays_the_game_that_its_function_plays(python_bot):
    with load_bot(python_bot("\ufeff" + FIRST_LEGAL.replace("\n", "\r\n"))) as bot:
        for size in (FOUR, Size(2, 2), Size(2, 5), Size(5, 2), Size(3, 3)):
            assert bot.play_game(5, size) == played_by(lambda it: it.legal_moves()[0], 5, size)
        assert len(bot.play_game(5, Size(8, 8), max_moves=9).directions) == 9
        assert bot.play_game(5, FOUR, target=16).board.max_tile == 16


def test_a_file_may_be_in_utf_16(tmp_path):
    (tmp_path / "wide.py").write_text(FIRST_LEGAL, encoding="utf-16")
    with load_bot(tmp_path / "wide.py") as bot:
        assert bot.choose(NO_UP) is Direction.DOWN


def test_a_file_may_answer_in_any_spelling(python_bot):
    source = "answers = iter(['Down', 'r', 1, ' 3 '])\nchoose = lambda board: next(answers)"
    with load_bot(python_bot(source)) as bot:
        assert [bot.choose(NO_UP) for _ in range(4)] == [Direction.DOWN, Direction.RIGHT] * 2


def test_earlier_games_and_chance_do_not_change_a_game(python_bot):
    source = (
        "import random\ncalls = []\ndef choose(board):\n    calls.append(random.randrange(9))\n"
        "    return board.legal_moves()[sum(calls) % len(board.legal_moves())]\n"
    )
    with load_bot(python_bot(source)) as first, load_bot(python_bot(source)) as second:
        assert first.play_game(1, FOUR) != (outcome := first.play_game(2, FOUR))
        assert second.play_game(2, FOUR) == outcome


def test_a_file_imports_its_neighbours_and_is_read_once(python_bot, tmp_path):
    (tmp_path / "helper.py").write_text(FIRST_LEGAL)
    with load_bot(python_bot("from helper import choose")) as bot:
        python_bot("an edit in the middle of a run")
        assert bot.choose(NO_UP) is Direction.DOWN


def test_prints_do_not_spoil_json(python_bot, capsys):
    source = "import os\nprint('loading')\nos.write(1, b'raw')\n" + FIRST_LEGAL.replace(
        "return", "print('up'); return"
    )
    assert main(["best", "--bot", python_bot(source), "--json", "--board", str(NO_UP)]) == 0
    output = capsys.readouterr()
    assert json.loads(output.out) == {"move": "down", "values": {"down": 1, "right": 0}}
    assert output.err == "loading\nrawup\n"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("1 / 0", r"raised ZeroDivisionError: division by zero \(my bot.py, line 3\)"),
        ("raise ValueError('a\\nb\\x1b')", "raised ValueError: a b "),
        ("input()", "raised EOFError"),
        ("choose(board)", "raised RecursionError"),
        ("sys.exit(3)", "exited, with 3"),
        ("os._exit(4)", "exited with status 4"),
        ("return None", "returned None, which is not a direction"),
        ("return True", "returned True, which is not a direction"),
        ("return 'up'", "played up, which is illegal"),
        ("while True: print('x' * 999)", "flooded its output"),
    ],
)
def test_a_file_forfeits(python_bot, capsys, body, cause):
    with load_bot(python_bot(f"import os, sys\ndef choose(board):\n    {body}\n")) as bot:
        bot.move_seconds = 60
        with pytest.raises(ForfeitError, match=f"on {NO_UP}: it {cause}"):
            bot.choose(NO_UP)
    assert len(capsys.readouterr().err) < 20_000


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("exit 3", "exited with status 3"),
        ("kill -9 $$", "was killed by signal 9"),
        ("yes down", "flooded its output"),
        ("cat /dev/zero", "flooded its output"),
        ("yes >&2", "flooded its output"),
        (r"read b; printf 'thinking\ndown\n'", "flooded its output: it wrote several lines"),
        ("cat", "answered '2,4,0.*not a direction"),
        (r"printf '\377\n'", "answered .*not a direction"),
        ("echo up", "played up, which is illegal"),
    ],
)
def test_a_program_forfeits(script, cause):
    with load_bot(shell(script)) as bot, pytest.raises(ForfeitError, match=f"it {cause}"):
        bot.choose(NO_UP)


def test_a_program_may_answer_as_windows_would():
    with load_bot(shell(r"while read b; do printf '\357\273\277Down\r\n\r\n'; done")) as bot:
        assert [bot.choose(NO_UP) for _ in range(3)] == [Direction.DOWN] * 3


def test_a_hung_bot_is_killed_with_its_children_and_plays_again():
    before = family()
    script = "trap '' TERM; sleep 999 & read b; echo down; wait"
    with load_bot(shell(script)) as bot:
        bot.move_seconds = 0.1
        assert bot.choose(NO_UP) is Direction.DOWN
        started = family() - before
        with pytest.raises(ForfeitError, match=r"gave no answer within 0\.1 s"):
            bot.choose(NO_UP)
        assert bot.choose(NO_UP) is Direction.DOWN
        started |= family() - before
    assert len(started) == 5  # The watchdog, and twice the shell and its child.
    wait_until(lambda: all(map(is_gone, started)))


def test_a_forfeit_keeps_the_game_so_far(python_bot):
    source = FIRST_LEGAL.replace("return", "assert board.max_tile < 16; return")
    with load_bot(python_bot(source)) as bot, pytest.raises(ForfeitError) as forfeit:
        bot.play_game(3, FOUR)
    board, score, directions = forfeit.value.outcome
    game = Game(3)
    assert all(map(game.play, directions))
    assert (game.board, game.score, board.max_tile) == (board, score, 16)


@pytest.mark.parametrize(
    ("source", "cause"),
    [("def choose(:", "SyntaxError.*line 1"), ("choose = 1", "has no function choose")],
)
def test_a_file_that_cannot_load_says_why(python_bot, source, cause):
    with load_bot(python_bot(source)) as bot, pytest.raises(InvalidError, match=cause):
        bot.prepare(FOUR)


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("missing.py", "cannot read the bot 'missing.py'"),
        ("bot.js", "no such file.*'cmd:PROGRAM ARGS', or one of random"),
        ("cmd:", "needs a program"),
        ("cmd:no-such-program", "there is no program"),
        ("cmd:sh 'open", "cannot read the command"),
        (lambda board: "up", "not a function: twofold.arena.play_match takes"),
        (None, "needs a name or a path, not a NoneType"),
    ],
)
def test_a_bad_name_says_why(spec, cause):
    with pytest.raises(InvalidError, match=cause):
        load_bot(spec)


def test_an_observation_is_not_a_board():
    with load_bot(shell("echo up")) as bot:
        for ask in (bot.choose, bot.values):
            with pytest.raises(InvalidError, match=r"needs a twofold\.Board.*ndarray"):
                ask(np.zeros((4, 4), np.uint8))


def test_on_windows_a_backslash_is_part_of_a_path(monkeypatch):
    words = [r"C:\Program Files\node.exe", r"\\share\bots\a.js", "O'Neil", "#1", "ends\\"]
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_words(subprocess.list2cmdline(words[:2])) == words[:2]
    assert command_words(shlex.join(words)) == words


def test_on_windows_ctrl_c_reaches_neither_the_bot_nor_its_watchdog(monkeypatch):
    flags, popen = [], subprocess.Popen

    def windows_popen(command, creationflags=0, process_group=None, **options):
        flags.append(creationflags)
        return popen(command, process_group=0, **options)

    with load_bot(shell("read b; echo down")) as bot, monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
        windows.setattr(subprocess, "Popen", windows_popen)
        assert bot.choose(NO_UP) is Direction.DOWN
    assert flags == [0x200, 0x200]


def test_the_python_example_plays_well():
    with load_bot(EXAMPLES / "tidy.py") as bot:
        assert bot.play_game(1, FOUR, target=512).board.max_tile == 512


@pytest.mark.parametrize("size", [FOUR, Size(2, 3)])
@pytest.mark.parametrize(
    ("program", "file", "liking"),
    [("node", "corner.mjs", [1, 2, 3, 0]), ("sh", "first.sh", [0, 1, 2, 3])],
)
def test_the_other_examples_play_as_they_say(monkeypatch, program, file, liking, size):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=":")
    expected = played_by(lambda board: min(board.legal_moves(), key=liking.index), 1, size)
    with load_bot(f"cmd:{program} {shlex.quote(str(EXAMPLES / file))}") as bot:
        assert bot.play_game(1, size) == expected
