"""Matches played from Python."""

import doctest
import random
from pathlib import Path

import numpy as np
import pytest
from pyarrow import parquet

from tests.arena.in_process import without_speeds
from twofold import Board, InvalidError
from twofold.arena import Batched, play_match
from twofold.bots.bot import Bot
from twofold.bots.loading import load_bot

CHANCY = "import random\nchoose = lambda board: random.choice(board.legal_moves())"
START = Board.parse("0,2,8/0,0,4")


def first_legal(board):
    return board.legal_moves()[0]


def first_legal_scores(boards):
    return np.tile([3, 2, 1, 0], (len(boards), 1))


def figures(bot, **options):
    return without_speeds(play_match({"mine": bot}, **options).summary)


def test_a_function_gets_the_statistics_of_the_same_file(command):
    Path("mine.py").write_text(CHANCY)
    exec(CHANCY, namespace := {})
    state = random.getstate()
    bots = {"mine.py": namespace["choose"], "greedy": "greedy"}
    results = play_match(bots, games=8, seed=5, size=(3, 3), jobs=1)
    assert random.getstate() == state
    table = command("mine.py greedy --games 8 --seed 5 --size 3x3")
    assert without_speeds(results.summary) == command(
        "mine.py greedy --games 8 --seed 5 --size 3x3 --json"
    )
    assert str(results).splitlines()[-1] == table.splitlines()[-1]


@pytest.mark.parametrize(
    "options", [{}, {"size": (2, 5)}, {"max_moves": 9}, {"target": 32}, {"start": START}]
)
def test_a_batched_policy_plays_the_games_of_the_same_function(options):
    batched = figures(Batched(first_legal_scores, batch_size=8), games=20, **options)
    assert batched == figures(first_legal, games=20, **options)


def test_a_policy_gets_many_boards_as_exponents():
    seen = []
    play_match([Batched(lambda it: seen.append(it) or first_legal_scores(it))], start=START)
    assert (seen[0].shape, seen[0].dtype) == ((100, 2, 3), np.uint8)
    assert seen[0][7].tolist() == [[0, 1, 3], [0, 0, 2]]


def test_an_illegal_direction_forfeits_alike():
    found = figures(Batched(lambda boards: [2] * len(boards)), games=5)
    assert found == figures(lambda board: "left", games=5)
    assert found["results"][0]["forfeits"] == 5


def test_a_function_that_raises_forfeits():
    (game,) = figures(lambda board: 1 / 0, games=1)["results"][0]["first_forfeits"]
    assert game["cause"].startswith("raised ZeroDivisionError: division by zero (test_library.py")


def test_a_policys_scores_go_into_the_dataset(tmp_path):
    play_match([Batched(first_legal_scores)], games=1, start=START, dataset=tmp_path / "a.parquet")
    row = parquet.read_table(tmp_path / "a.parquet").to_pylist()[0]
    assert (row["bot"], row["values"]) == ("first_legal_scores", [-np.inf, 2, 1, -np.inf])


def test_a_bot_object_plays_and_gives_its_values(tmp_path):
    class Points(Bot):
        def values(self, board):
            return {move: board.slide(move).points for move in board.legal_moves()}

    for name, bot in (("ours", Points()), ("built-in", load_bot("greedy"))):
        play_match({"bot": bot}, games=3, start=START, dataset=tmp_path / f"{name}.parquet")
    ours = parquet.read_table(tmp_path / "ours.parquet")
    assert len(ours) > 20
    assert ours == parquet.read_table(tmp_path / "built-in.parquet")


@pytest.mark.parametrize(
    ("bots", "options", "cause"),
    [
        (first_legal, {}, "a list or a dict"),
        ([5], {}, "5 is not a bot"),
        ([], {}, "1 to 200 bots"),
        ([first_legal], {"games": 0}, "not a number of games"),
        ([first_legal], {"size": "9x9"}, "cannot be 9x9"),
        ([first_legal], {"start": "2,2/0,0"}, "start is a Board"),
        ([first_legal], {"target": 1000}, "not a tile"),
        ([Batched(lambda boards: boards)], {}, r"not uint8 of shape \(100, 4, 4\)"),
        ([Batched(lambda boards: [4] * len(boards))], {}, "not 0 to 3"),
        ([Batched(lambda boards: np.full((len(boards), 4), np.nan))], {}, "NaN"),
    ],
)
def test_a_mistake_gets_our_own_error(bots, options, cause):
    with pytest.raises(InvalidError, match=cause):
        play_match(bots, **options)


def test_the_example_in_the_docs():
    page = Path(__file__).parents[2] / "docs" / "arena.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False)
    assert (failed, attempted > 3) == (0, True)


@pytest.mark.parametrize("size", ["3x3", 3, [3, 3]])
def test_a_size_may_be_written_as_on_the_command_line(size):
    assert "on 3x3" in str(play_match([first_legal], games=2, size=size))


def test_the_workers_bot_files_do_not_each_say_that_they_compile(tmp_path, capfd):
    (tmp_path / "mine.py").write_text(
        "import logging\n"
        "logging.getLogger('twofold').warning('compiling')\n"
        "logging.getLogger('mine').warning('loaded')\n"
        "choose = lambda board: board.legal_moves()[0]\n"
    )
    play_match([tmp_path / "mine.py"], games=1, size=2)
    assert set(capfd.readouterr().err.split()) == {"loaded"}
