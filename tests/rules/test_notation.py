import contextlib
import itertools
import json
import re
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.conftest import ROOT
from tests.rules.decorated import decorated_boards
from twofold import Board, InvalidError
from twofold.rules.notation import MAX_BOARD_TEXT, read_boards
from twofold.rules.table import board_table

CASES = json.loads((ROOT / "tests" / "cases" / "boards.json").read_bytes())
ROWS = [[0, 2, 1024, 0], [0, 0, 0, 0], [4, 0, 0, 65536], [0, 0, 8, 0]]
BOARD = Board.from_rows(ROWS)
LINE = str(BOARD)


def grid(rows=ROWS, end="\n"):
    return "".join(",".join(map(str, row)) + end for row in rows)


def read_or_none(text):
    with contextlib.suppress(InvalidError):
        return Board.parse(text)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_cases_shared_with_the_page(case):
    text, exponents = case["text"], case.get("exponents", False)
    if "error" in case:
        with pytest.raises(InvalidError, match=case["error"]):
            Board.parse(text, exponents=exponents)
    else:
        assert str(Board.parse(text, exponents=exponents)) == case["board"]
        streamed = read_boards(text.splitlines(keepends=True), exponents=exponents)
        assert list(map(str, streamed)) == [case["board"]]


def test_a_decorated_board_is_read_right_or_refused():
    read = sound = 0
    for text, board, has_slip in decorated_boards(2000):
        result = read_or_none(text)
        assert result in ([None] if has_slip else [None, board]), text
        read, sound = read + bool(result), sound + (not has_slip)
    assert read > 0.85 * sound > 1000


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_page_reads_and_refuses_the_same_decorated_boards():
    texts = [text for text, _, _ in decorated_boards(2000)]
    script = ROOT / "tests" / "web" / "node" / "read-boards.mjs"
    answers = subprocess.check_output(["node", script], input=json.dumps(texts).encode())
    for text, answer in zip(texts, json.loads(answers), strict=True):
        assert answer == (str(board) if (board := read_or_none(text)) else None), text


@given(st.integers(2, 8), st.integers(2, 8), st.randoms(use_true_random=True))
def test_every_size_comes_back(height, width, chance):
    board = Board(chance.choices([0, 2, 16, 2**100], k=height * width), (height, width))
    rows = board.rows
    for text in (str(board), board_table(board), str(rows), grid(rows, end="\n\n")):
        assert Board.parse(text) == board


@given(st.lists(st.sampled_from([*'012,,;/|\t\n\n []{}"-x#:', "2,0\n", "---", "grid", "cells"])))
def test_any_text_gives_a_board_or_an_invalid_error(pieces):
    if board := read_or_none("".join(pieces)):
        assert Board.parse(str(board)) == board


def test_what_is_not_text_or_a_direction_gets_our_own_error():
    with pytest.raises(InvalidError, match=r"use Board\.from_rows"):
        Board.parse(ROWS)
    with pytest.raises(InvalidError, match="not a direction"):
        BOARD.slide(4)
    assert BOARD.slide(2) == BOARD.slide("left")


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(InvalidError, match="at most 100,000 characters"):
        Board.parse(" " * MAX_BOARD_TEXT + LINE)


@pytest.mark.parametrize("line", ["[2,\n", "words\n", "2,0\n"])
def test_an_endless_board_is_refused(line):
    with pytest.raises(InvalidError):
        list(read_boards(itertools.repeat(line)))


@pytest.mark.parametrize(
    "text",
    [LINE, "01A00000200g0030", board_table(BOARD), grid() + "\n", json.dumps(ROWS, indent=1)],
)
def test_a_board_is_given_before_another_line_is_asked_for(text):
    lines = iter([*text.splitlines(keepends=True), "unread"])
    assert next(read_boards(lines)) == BOARD
    assert list(lines) == ["unread"]


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        (grid() + "\n" + grid(), ["4x4", "4x4"]),
        (grid() + ",,,\n" + grid(), ["4x4", "4x4"]),
        (grid() + grid(), ["8x4"]),
        (grid() + "2,0/0,2\n" + board_table(BOARD), ["4x4", "2x2", "4x4"]),
        ((grid(ROWS[:3]) + "\n") * 2, ["3x4", "3x4"]),
        ((grid(ROWS[:2]) + "\n\n") * 2, ["2x4", "2x4"]),
        ((board_table(Board.from_rows(ROWS[:2])) + "\n") * 2, ["2x4", "2x4"]),
        (f"First\n{grid()}Second\n{grid()}", ["4x4", "4x4"]),
        (f"{grid(ROWS[:3])}Score: 4\n" * 2, ["3x4", "3x4"]),
        (f"{board_table(BOARD)}\nscore 8 max 4\n" * 2, ["4x4", "4x4"]),
        (f"{LINE}\nScore: 4\n" * 2, ["4x4", "4x4"]),
        (str([ROWS, ROWS]), ["4x4", "4x4"]),
        (json.dumps([{"board": ROWS}, {"board": "2,0/0,2"}]), ["4x4", "2x2"]),
    ],
)
def test_where_a_grid_ends(text, sizes):
    assert [str(board.size) for board in read_boards(text.splitlines())] == sizes


def test_text_among_untitled_boards_is_a_mistake():
    boards = read_boards([LINE, "# a comment", "nonsense", LINE])
    assert next(boards) == BOARD
    with pytest.raises(InvalidError, match=re.escape("line 3: 'nonsense' is not a board")):
        next(boards)
