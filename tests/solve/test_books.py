"""Books, against the tables that they are made from."""

import gzip
import random
from pathlib import Path

import numpy as np
import pytest

from tests.solve.test_formations import turned
from twofold import Board, IllegalError, InvalidError, Size
from twofold.engine import Engine
from twofold.solve.book_file import load_book, save_book
from twofold.solve.book_making import Cut, make_book
from twofold.solve.evaluator import book_evaluator
from twofold.solve.formations import Formation
from twofold.solve.problem import Problem, formation_problem
from twofold.solve.tables import open_table, solve

CORNER = formation_problem(Formation("corner", "####/####/#*../....", slack=40), 64)
START = Board.parse("32768,16384,8192,4096/256,512,1024,2048/128,8,4,2/2,0,0,0")
SAMPLE = Path(__file__).with_name("samples") / "2x2-v1.book"


def table_of(problem):
    solve(problem, jobs=1)
    return open_table(problem)


def best_play(table, start, games):
    draw = random.Random(1)
    for _ in range(games):
        board = start
        while board.can_slide() and 64 not in board.cells:
            try:
                values = table.values(board)
            except IllegalError:
                break
            yield board, values
            after = board.slide(max(values, key=values.get)).board
            board = after.place(draw.choice(after.empty_cells()), draw.choice([2] * 9 + [4]))


def test_a_small_book_has_the_tables_values_on_nearly_every_board_of_best_play():
    table = table_of(CORNER)
    book = make_book(table, "corner", Cut(1e-6, 1e-5))
    assert len(book.keys) < table.summary.states / 10
    engine, known, boards = Engine(book_evaluator(book)), 0, 0
    for number, (board, exact) in enumerate(best_play(table, START, 30)):
        if max(exact.values()) < 0.01:
            continue
        boards += 1
        if values := book.values(board):
            known += 1
            expected = dict.fromkeys(board.legal_moves(), 0) | exact
            assert values == pytest.approx(expected, abs=3e-4)
            other = turned(board, number % 4, number // 4 % 2)
            assert sorted(book.values(other).values()) == sorted(values.values())
            if any(values.values()):
                assert engine.analyse(other).values == pytest.approx(book.values(other))
    assert known > 0.9 * boards > 400


@pytest.mark.parametrize(
    "text",
    [
        "32768,16384,8192,4096/256,512,1024,2048/256,8,4,2/2,0,0,0",  # Two walls can merge.
        "32768,16384,8192,4096/256,512,1024,2048/32,8,4,2/2,0,0,0",  # Too few,
        "32768,16384,8192,4096/256,512,1024,2048/128,8,4,2/64,0,0,0",  # too many,
        "32768,16384,8192,4096/256,512,1024,2/128,8,4,2/2,0,0,2048",  # or out of place.
    ],
)
def test_other_walls_are_not_the_books(text):
    book = make_book(table_of(CORNER), "corner", Cut())
    assert any(book.values(board) for board, _ in best_play(table_of(CORNER), START, 1))
    assert book.values(Board.parse(text)) is None
    with pytest.raises(IllegalError, match="no value"):
        Engine(book_evaluator(book)).analyse(Board.parse(text))


def test_a_whole_games_book_counts_points_and_stores_one_of_symmetric_boards():
    table = table_of(Problem(Size(2, 3)))
    book = make_book(table, "2x3", Cut(0, 0))
    assert len(book.keys) < table.summary.states
    boards = list(best_play(table, Board.parse("2,0,0/0,0,2"), 10))
    for board, exact in boards:
        assert book.values(board) == pytest.approx(exact, abs=0.25)
    assert len(boards) > 300


def test_the_first_format_still_opens():
    board = Board.parse("4,8/2,2")
    exact = table_of(Problem(Size(2, 2))).values(board)
    assert load_book(SAMPLE).values(board) == pytest.approx(exact, abs=0.1)


def test_a_book_comes_back_from_its_file(tmp_path):
    book = make_book(table_of(CORNER), "corner", Cut())
    save_book(path := tmp_path / "corner.book", book)
    again = load_book(path)
    assert again.contents == book.contents
    assert np.array_equal(again.keys, book.keys)
    assert np.array_equal(again.codes, book.codes)


def edited(old, new):
    return lambda data: gzip.compress(gzip.decompress(data).replace(old, new))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data[:-9], "damaged"),
        (lambda data: data[:-5] + bytes([data[-5] ^ 1]) + data[-4:], "damaged"),
        (lambda _: b"2,4/0,0", "not a book"),
        (edited(b'"version": 1', b'"version": 4'), "version 4"),
        (edited(b'"entries": ', b'"entries": 1000000000'), "1 to"),
    ],
)
def test_a_bad_file_is_named(tmp_path, change, cause):
    (path := tmp_path / "bad.book").write_bytes(change(SAMPLE.read_bytes()))
    with pytest.raises(InvalidError, match=f"bad.book .*{cause}"):
        load_book(path)
