"""The notebook: when puzzles come back, and that nothing in it is lost."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from twofold.cli.main import main
from twofold.practice import shipped
from twofold.practice.notebook import Notebook
from twofold.practice.notebook_file import NotebookFile

SAMPLE = Path(__file__).parent / "samples" / "practice-v1.json"
FIRST, SECOND = shipped.puzzles()[:2]
DAY = 86_400


def test_a_missed_puzzle_comes_back_turned_and_then_ever_later():
    notebook, now = Notebook(), 1000
    notebook.answer(SECOND, True, now)
    notebook.answer(FIRST, False, now)
    assert "in 10 minutes" in notebook.why_none_is_due(now)
    waits, boards = [], {FIRST.board}
    while notebook.waiting():
        (card,) = notebook.waiting()
        assert not notebook.due(card.due - 1)
        waits.append(card.due - now)
        boards.add(card.asked.board)
        notebook.answer(card.asked, True, now := card.due)
    assert waits == [600, DAY, 3 * DAY, 7 * DAY, 21 * DAY]
    assert len(boards) == 6
    assert "learnt" in notebook.why_none_is_due(now)


def test_an_early_answer_earns_nothing_and_a_miss_starts_again():
    notebook = Notebook()
    assert notebook.add([FIRST, FIRST.turned(5)], 0) == 1
    assert notebook.due(0)[0].asked == FIRST
    notebook.answer(FIRST, True, 0)
    notebook.answer(FIRST, True, 1)
    assert notebook.cards[FIRST.key][1:] == (DAY, 1, 1)
    notebook.answer(FIRST, False, 2)
    assert notebook.cards[FIRST.key][1:] == (602, 0, 2)


def test_two_windows_keep_each_others_changes():
    one, other = NotebookFile(), NotebookFile()
    for file, puzzle in [(one, FIRST), (other, SECOND), (one, FIRST)]:
        with file.changing() as notebook:
            notebook.answer(puzzle, False, 0)
    assert [card.tries for card in NotebookFile().read().cards.values()] == [2, 1]


@pytest.mark.parametrize("order", [1, -1])
def test_a_merge_keeps_the_card_that_was_tried_more(order):
    once, twice = Notebook(), Notebook()
    for notebook, now in [(once, 50), (twice, 0), (twice, 10)]:
        notebook.answer(FIRST, False, now)
    kept, other = [once, twice][::order]
    kept.merge(other)
    assert kept.cards[FIRST.key][1:] == (610, 0, 2)


def test_a_removed_card_comes_back_from_no_window_review_or_miss():
    one, other = NotebookFile(), NotebookFile()
    with one.changing() as notebook:
        notebook.add([FIRST, SECOND], 0)
    with other.changing() as notebook:
        notebook.remove(FIRST.turned(3))
    with one.changing() as notebook:
        assert notebook.add([FIRST], 0) == 0
        notebook.answer(FIRST, False, 0)
    assert list(NotebookFile().read().cards) == [SECOND.key]


def test_an_export_has_the_sound_cards_or_is_refused(home, capsys):
    sample = json.loads(SAMPLE.read_text())
    sample["cards"][0]["due"] = 1.5
    (home / "practice.json").write_text(json.dumps(sample))
    for _ in range(2):
        assert main(["practise", "--export"]) == 0
        output, message = capsys.readouterr()
        assert json.loads(output) == sample | {"cards": sample["cards"][1:]}
        assert "a puzzle is damaged" in message
    with NotebookFile().changing() as notebook:
        notebook.done.add("lesson:block")
    assert len(NotebookFile().read().cards) == len(sample["cards"]) - 1 > 0
    assert json.loads((home / "practice-damaged-1.json").read_text()) == sample
    (home / "practice.json").write_text("{")
    for command in (["practise", "--export"], ["puzzles"]) * 2:
        assert main(command) == 2
        assert capsys.readouterr().out == ""


def test_an_answer_outlives_a_kill():
    command = [sys.executable, "-m", "twofold", "practise", "--plain"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        run.stdin.write("4\n1\nhint\n")
        run.stdin.flush()
        assert any("The answer: " in line for line in run.stdout)
        run.kill()
    notebook = NotebookFile().read()
    assert (list(notebook.cards), notebook.done) == ([FIRST.key], {f"puzzle:{FIRST.key}"})


def test_version_1_opens_whole(home):
    shutil.copy(SAMPLE, home / "practice.json")
    assert NotebookFile().read().to_object() == json.loads(SAMPLE.read_text())


@pytest.mark.parametrize(
    "damage", [lambda t: t[:200], lambda t: "[]", lambda t: t.replace('"due": ', '"due": -')]
)
def test_a_damaged_file_is_set_aside(damage, home):
    (home / "practice.json").write_text(text := damage(SAMPLE.read_text()))
    with (file := NotebookFile()).changing() as notebook:
        notebook.add([FIRST], 0)
    assert "practice-damaged-1.json" in file.notice
    assert (home / "practice-damaged-1.json").read_text() == text
    assert list(NotebookFile().read().cards) == [FIRST.key]


def test_a_newer_file_is_left_alone_and_practice_goes_on(home):
    (home / "practice.json").write_text(text := '{"format": "twofold-practice", "version": 2}')
    with (file := NotebookFile()).changing() as notebook:
        notebook.add([FIRST], 0)
    assert "not being saved" in file.notice
    assert FIRST.key in file.read().cards
    assert (home / "practice.json").read_text() == text


@pytest.mark.parametrize("in_backup", [False, True])
def test_an_import_adds_to_what_is_there(in_backup, tmp_path, capsys):
    sample = json.loads(SAMPLE.read_text())
    whole = {"format": "twofold-backup", "practice": sample} if in_backup else sample
    (path := tmp_path / "export.json").write_text(
        json.dumps(whole, sort_keys=True), encoding="utf-16"
    )
    with NotebookFile().changing() as notebook:
        notebook.done.add("lesson:block")
    assert main(["practise", "--import", str(path)]) == main(["practise", "--export"]) == 0
    exported = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert exported == sample | {"done": sorted([*sample["done"], "lesson:block"])}
    path.write_text("2,4,8")
    assert main(["practise", "--import", str(path)]) == 2
    assert "export.json: it is not whole JSON" in capsys.readouterr().err
