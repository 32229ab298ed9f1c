"""Tables at other odds of a 4: against plain recursion, and kept apart from the usual ones."""

import itertools
import json
import random
from pathlib import Path

import pytest

from tests.solve.recursive import Recursive
from twofold import Board, Direction, Game, IllegalError, Size
from twofold.bots.loading import load_bot
from twofold.cli.main import main
from twofold.coach import Coach
from twofold.engine import Engine
from twofold.practice.drill_list import offers
from twofold.solve import cache, tables
from twofold.solve.book_file import load_book
from twofold.solve.evaluator import table_evaluator
from twofold.solve.formations import Formation
from twofold.solve.problem import Problem, formation_problem

ODDS = [0, 0.25, 0.5, 1]


def table_of(problem):
    tables.solve(problem, jobs=1)
    return tables.open_table(problem)


@pytest.mark.parametrize("fours", ODDS)
@pytest.mark.parametrize(("size", "target"), [((2, 2), None), ((2, 2), 32), ((2, 3), 16)])
def test_agrees_with_plain_recursion(size, target, fours):
    oracle = Recursive(size, target and (lambda after: target in after), fours=fours)
    table = table_of(Problem(Size(*size), target, fours=fours))
    assert table.summary.value == pytest.approx(oracle.opening_value(), rel=1e-12)
    assert table.summary.states == oracle.count_up_to_symmetry()
    boards = random.Random(1).sample(sorted(oracle.states), min(200, len(oracle.states)))
    assert len(boards) > 100
    for cells in boards:
        assert table.values(Board(cells, size)) == pytest.approx(oracle.states[cells], rel=1e-12)


@pytest.mark.parametrize("fours", [0, 1])
def test_a_board_that_these_odds_never_make_is_solved_on_the_spot(fours):
    oracle, table = Recursive((2, 2), fours=fours), table_of(Problem(Size(2, 2), fours=fours))
    for cells in itertools.product([0, 2, 4, 8], repeat=4):
        assert table.values(Board(cells, (2, 2))) == pytest.approx(oracle.values(cells))


@pytest.mark.parametrize("fours", ODDS)
def test_perfect_plays_the_recursions_moves(fours):
    oracle, bot = Recursive((2, 2), fours=fours), load_bot("perfect", fours=fours)
    for seed in range(5):
        game = Game(seed, (2, 2), fours=fours)
        for direction in map(Direction, bot.play_game(seed, Size(2, 2)).directions):
            cells = game.board.cells
            assert oracle.values(cells)[direction] == pytest.approx(oracle.value(cells))
            game.play(direction)
        assert game.over


def test_a_table_answers_only_for_its_own_odds():
    board = Board.parse("2,2/0,4")
    table = table_of(Problem(board.size, fours=0.5))
    assert tables.exact_values(board, fours=0.5) == table.values(board)
    assert tables.exact_values(board) is None
    assert not any("fours" in offer.to_object()["name"] for offer in offers())
    with pytest.raises(IllegalError, match=r"solved for fours=0\.5, not 0\.1"):
        Engine(table_evaluator(table)).analyse(board)


def test_a_formation_has_a_table_for_each_odds():
    formation = Formation("corner", "####/####/#*../#...", slack=20)
    board = Board.parse("32768,16384,8192,4096/256,512,1024,2048/128,8,4,2/64,0,0,2")
    half = table_of(formation_problem(formation, 32, fours=0.5)).values(board)
    assert tables.look_up(board) is None
    usual = table_of(formation_problem(formation, 32)).values(board)
    assert usual != half
    assert tables.look_up(board).values == usual
    assert tables.look_up(board, fours=0.5) == ("corner-32-fours-0.5", 32, half)
    assert [each.name for each in tables.built_problems()] == ["corner-32"]


def test_the_commands_name_list_and_clear_each_odds_apart(capsys):
    def said(*words):
        assert main([*words]) == 0
        return capsys.readouterr().out

    answer = json.loads(said("solve", "2x2", "--fours", "0.50", "--json"))
    assert answer["fours"] == 0.5
    assert answer["expected_score"] == pytest.approx(Recursive((2, 2), fours=0.5).opening_value())
    assert "66.964149" in said("solve", "2x2", "--fours", "0.1")
    assert "2x2-fours-0.5" in said("tables")
    for words in (["2x2-fours-0.5"], ["2x2", "--fours", ".5"]):
        assert "(exact, with 4s at 50%)" in said("hint", "--board", "2,2/0,4", "--table", *words)
    assert main(["hint", "--board", "2,2/0,4", "--table", "2x2", "--fours", "0.3"]) == 2
    said("tables", "clear", "--fours", "0.5")
    assert cache.table_names() == ["2x2"]


def test_a_book_of_version_2_opens():
    book = load_book(Path(__file__).with_name("samples") / "2x2-v2.book")
    expected = Recursive((2, 2), fours=0.5).values((2, 2, 0, 4))
    assert book.contents.fours == 0.5
    assert book.values(Board.parse("2,2/0,4")) == pytest.approx(expected, abs=0.1)


def test_a_book_keeps_its_odds():
    for fours, name in ((0.1, "2x2"), (0.5, "2x2-fours-0.5")):
        tables.solve(Problem(Size(2, 2), fours=fours))
        assert main(["tables", "book", name]) == main(["tables", "clear", name]) == 0
        path = cache.tables_folder() / f"{name}.book"
        assert load_book(path).contents.fours == fours
        hint = Coach().table_hint(Board.parse("2,2/0,4"), name)
        expected = Recursive((2, 2), fours=fours).values((2, 2, 0, 4))
        assert (hint.fours, hint.values) == (fours, pytest.approx(expected, abs=0.1))
