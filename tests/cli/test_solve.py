import json
import subprocess
import sys

import pytest

from tests.solve.recursive import Recursive
from tests.solve.test_growing import RECIPES
from twofold.cli.main import main
from twofold.solve.cache import files_of


@pytest.fixture
def run(capsys):
    def run(command, status=0):
        assert main(command.split()) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in command else err if status else out

    return run


def test_solve(run):
    assert run("solve 2x2") == "2x2: 110 states, up to symmetry\nbest expected score: 66.964149\n"
    assert run("solve 2X2 --target 32").endswith("best chance of 32: 0.082887\n")
    answer = run("solve 2x2 --target 16 --json")
    assert answer["states"] == 110 > answer["target_states"]
    assert answer["expected_score"] == pytest.approx(66.964149)
    assert answer["probability"] == pytest.approx(0.962511)


def test_a_small_target_does_not_start_a_long_solve_for_score(run):
    answer = run("solve 2x5 --target 16 --json")
    assert (answer["states"], answer["expected_score"]) == (None, None)
    assert answer["probability"] == pytest.approx(1)


def test_a_bar_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert main(["solve", "2x2", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["states"] == 110
    assert "solving 2x2" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("4x4", "EB of disk"),
        ("8x8 --target 2048", "cannot be solved"),
        ("2x2 --target 100", "power of two"),
        ("2x2 --target 64", "the largest tile is 32"),
        ("1x9", "each side"),
        ("L3", "needs a tile to make"),
        ("442", "needs a tile to make"),
        ("L4 --target 256", "not a size, a formation (L3, "),
        ("champion --target 256", "takes no --target"),
    ],
)
def test_refusals(run, words, cause):
    message = run(f"solve {words}", status=2)
    assert cause in message
    assert message.count("\n") == 1


def test_a_stored_answer_loads_no_compiler(run):
    run("solve 2x2")
    script = (
        "import sys; from twofold.cli.main import main\n"
        "main(['solve', '2x2']); main(['solve', '4x4']); main(['tables'])\n"
        "assert not {'numba', 'numpy'} & set(sys.modules)"
    )
    assert b"66.964149" in subprocess.check_output([sys.executable, "-c", script])


def test_best_gives_exact_values(run):
    answer = run("best --bot perfect:target=32 --json --board 16,8/4,4")
    oracle = Recursive((2, 2), lambda after: 32 in after).values((16, 8, 4, 4))
    assert answer["values"] == pytest.approx({str(d): value for d, value in oracle.items()})
    assert answer["move"] == "right"


def test_listing_and_clearing(run):
    assert run("tables").startswith("no tables")
    run("solve 2x3")
    run("solve 2x2 --target 16")
    files_of("3x3").reached.write_bytes(b"begun")
    listed = [(table["name"], table["status"]) for table in run("tables --json")["tables"]]
    assert listed == [("2x2-to-16", "finished"), ("2x3", "finished"), ("3x3", "unfinished")]
    assert "21,752" in run("tables")
    assert "is not a table" in run("tables clear 2x3 ../2x2", status=2)
    assert run("tables clear 3X2").startswith("cleared 2x3: ")
    assert run("tables clear --json")["cleared"] == ["2x2-to-16", "3x3"]
    assert run("tables --json")["tables"] == []


def test_a_formation_by_name_by_code_and_from_a_file(run, tmp_path):
    answer = run("solve l3 --target 8 --json")
    assert (answer["table"], answer["target"]) == ("L3-8", 8)
    assert run("solve L3-8").startswith(f"L3-8: {answer['target_states']:,} states in ")
    (tmp_path / "mine.txt").write_text("####\n####\n#...\n##..\n")
    drawn = run(f"solve {tmp_path / 'mine.txt'} --target 32 --json")
    coded = run("solve fffffffff012ff00 --target 32 --json")
    assert 0 < drawn["probability"] == coded["probability"] < 1
    assert run("tables clear l3-8 MINE-32").startswith("cleared L3-8, mine-32: ")


def test_a_small_target_on_4x4_is_refused_for_its_real_cause(run):
    assert run("solve 4x4 --target 8", status=2).endswith("at most 12 cells that are not walls\n")


def test_the_champion_needs_nothing_built(run, home):
    assert run("solve champion --json") == {"tables": [], "bytes": 0}
    assert not list(home.iterdir())


def test_the_champions_books_are_made_again_and_their_tables_cleared(run, monkeypatch, tmp_path):
    monkeypatch.setattr("twofold.solve.book_recipes.read_recipes", lambda: RECIPES)
    made = run(f"solve Champion --out {tmp_path} --jobs 1 --json")["books"]
    assert made == [str(tmp_path / f"{recipe.name}.book") for recipe in RECIPES]
    files_of("champion.six-1024").table.write_bytes(b"as the last release built")
    cleared = ["champion.first-64", "champion.second-128", "champion.six-1024"]
    assert run("tables clear champion --json")["cleared"] == cleared


def test_a_book_answers_once_its_table_is_cleared(run):
    run("solve 2x3")
    exact = run("hint --table 2x3 --board 4,8,16/2,0,2 --json")
    assert "2x3.book  book" in run("tables book 3x2")
    run("tables clear 2x3")
    kept = run("hint --table 2x3 --board 4,8,16/2,0,2 --json")
    assert kept["values"] == pytest.approx(exact["values"], abs=0.5)
    assert (kept["best"], kept["scale"]["exact"]) == (exact["best"], False)
    assert "often meets" in run("hint --table 2x3 --board 64,0,0/0,0,64", status=2)
    assert run("tables clear --json")["cleared"] == ["2x3.book"]
    assert "name the table" in run("tables book", status=2)
