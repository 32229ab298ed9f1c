"""The reference solutions pass every lesson, and wrong ones are turned down."""

import errno
import random
import shutil
import sys
from pathlib import Path

import pytest

from twofold.cli.dojo import shell_word
from twofold.cli.main import main
from twofold.dojo.game_checks import MOST_GAMES, is_settled
from twofold.dojo.lessons import LESSONS

FIRST_LEGAL = "choose = lambda board: board.legal_moves()[0]"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("twofold.dojo.game_checks.JOBS", 1)
    return tmp_path / "twofold-dojo"


def dojo(capfd, *words):
    return main(["dojo", *map(str, words)]), capfd.readouterr().out


def spoiled(number, right, wrong):
    solution = LESSONS[number - 1].solution
    assert right in solution
    return solution.replace(right, wrong)


def test_the_reference_solutions_go_through_every_lesson(capfd, folder):
    assert "Lesson 1: play a move" in dojo(capfd)[1]
    for lesson in LESSONS:
        path = folder / lesson.file_name
        assert path.read_text() == lesson.starter  # The lesson before has laid it out.
        path.write_text(dojo(capfd, "solution")[1])
        status, output = dojo(capfd)
        assert (status, f"Lesson {lesson.number} passed" in output) == (0, True), output
    assert "passed every lesson" in output
    assert dojo(capfd, "list")[1].count("passed  ") == 7


@pytest.mark.parametrize("lesson", LESSONS[:6], ids=lambda lesson: lesson.name)
def test_a_starter_runs_but_does_not_pass(capfd, lesson):
    dojo(capfd, "start", lesson.number)
    status, output = dojo(capfd, "check", lesson.name)
    assert status == 1
    assert f"your code goes here ({lesson.file_name}, line" in output


@pytest.mark.parametrize(
    ("number", "source", "cause"),
    [
        (1, "choose = lambda board: 'down'", "played down, which is illegal"),
        (1, "def choose(board)", "SyntaxError"),
        (2, FIRST_LEGAL, "were not even"),
        (2, spoiled(2, "(board))", "(board)[:3])"), "were not even"),
        (3, spoiled(3, "max(", "min("), "but the points are"),
        (3, spoiled(3, "].points)", "].board.cells.count(0))"), "but the points are"),
        (4, FIRST_LEGAL, "the goal is 4,000"),
        (5, spoiled(5, "probability * best", "best"), "but the averages are"),
        (5, spoiled(5, "sum(probability * ", "max("), "but the averages are"),
        (5, spoiled(5, "default=LOST", "default=100"), "but the averages are"),
        (6, spoiled(6, "3 if crowded else 2", "1"), "the goal is over 80%"),
        (7, "def play(game):\n    while True: game.play('left')", "moves that move nothing"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_wrong_solution_is_turned_down(capfd, folder, number, source, cause):
    folder.mkdir()
    (folder / LESSONS[number - 1].file_name).write_text(source)
    status, output = dojo(capfd, "check", number)
    assert (status, cause in output) == (1, True), output
    assert "passed" not in dojo(capfd, "list")[1]


@pytest.mark.parametrize(
    ("rate", "least", "most"), [(0.5, 0, 0.01), (0.7, 0, 0.06), (0.9, 0.93, 1)]
)
def test_how_often_a_win_rate_passes(rate, least, most):
    chance, passes = random.Random(1), 0
    for _ in range(1000):
        wins = games = 0
        while games < MOST_GAMES and not is_settled(wins, games):
            wins, games = wins + (chance.random() < rate), games + 1
        passes += wins > 0.8 * games
    assert least <= passes / 1000 <= most


def test_the_learners_file_is_never_overwritten(capfd, folder):
    folder.mkdir()
    for lesson in LESSONS:
        (folder / lesson.file_name).write_text(FIRST_LEGAL)
    for words in (["check"], ["solution", 2], *(["start", it.number] for it in LESSONS)):
        assert dojo(capfd, *words)[0] == 0
    assert {path.read_text() for path in folder.glob("*.py")} == {FIRST_LEGAL}


def test_progress_of_version_1_is_read_from_inside_the_folder(capfd, folder, monkeypatch):
    dojo(capfd)
    shutil.copy(Path(__file__).parent / "samples" / "progress-v1.json", folder / "progress.json")
    monkeypatch.chdir(folder)
    assert "Edit lesson3_greedy.py" in dojo(capfd)[1]


def test_somebody_elses_progress_file_is_left_alone(capfd, folder):
    folder.mkdir()
    (folder / "progress.json").write_text("[1]")
    assert dojo(capfd)[0] == 2
    assert (folder / "progress.json").read_text() == "[1]"


@pytest.mark.parametrize("words", [["check", 9], ["dance"], ["check", 3]])
def test_a_mistake_gets_one_line(capfd, words):
    assert main(["dojo", *map(str, words)]) == 2
    assert len(capfd.readouterr().err.splitlines()) == 1


def as_program(source):
    """A Python bot, behind the line protocol that a bot in any language speaks."""
    loop = "for line in sys.stdin:\n    print(choose(Board.parse(line)), flush=True)\n"
    Path("bot.txt").write_text(f"import sys\nfrom twofold import Board\n{source}\n{loop}")
    return f"cmd:{Path(sys.executable).as_posix()} bot.txt"


@pytest.mark.parametrize(("number", "solution"), [(1, 1), (2, 2), (3, 3), (5, 5), (7, 4)])
def test_a_program_passes_and_needs_no_python_file(capfd, monkeypatch, folder, number, solution):
    monkeypatch.setattr("twofold.dojo.page_check.GOAL_TILE", 16)
    program = as_program(LESSONS[solution - 1].solution)
    status, output = dojo(capfd, "check", number, "--bot", program)
    assert (status, f"Lesson {number} passed" in output) == (0, True), output
    assert f"--bot {shell_word(program)}\n" in output
    assert [path.name for path in folder.iterdir()] == ["progress.json"]


@pytest.mark.parametrize(
    ("number", "source", "cause"),
    [
        (1, "choose = lambda board: 'sideways'", "not a direction"),
        (3, FIRST_LEGAL, "but the points are"),
        (4, "choose = lambda board: 'down'", "played down, which is illegal"),
    ],
)
def test_a_wrong_program_is_turned_down(capfd, number, source, cause):
    status, output = dojo(capfd, number, "--bot", as_program(source))
    assert (status, cause in output) == (1, True), output


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        (r"twofold-dojo\lesson1_move.py", r"twofold-dojo\lesson1_move.py"),
        (r"C:\My Bots\a.py", r'"C:\My Bots\a.py"'),
        ("R&D\\", r'"R&D\\"'),
        ('cmd:node "my bot.js"', r'"cmd:node \"my bot.js\""'),
    ],
)
def test_commands_are_quoted_for_cmd_on_windows(monkeypatch, word, typed):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        assert shell_word(word) == typed


def test_a_pass_is_shown_even_if_it_cannot_be_noted(capfd, folder, monkeypatch):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    dojo(capfd, "start", 1)
    (folder / LESSONS[0].file_name).write_text(FIRST_LEGAL)
    monkeypatch.setattr("os.fsync", no_room)
    assert main(["dojo", "check", "1"]) == 2
    output, errors = capfd.readouterr()
    assert "Lesson 1 passed" in output
    assert "progress.json: No space left" in errors
