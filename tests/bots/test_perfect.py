import statistics

import pytest

from twofold import Board, InvalidError, Size, TwofoldError
from twofold.bots.bot import Bot
from twofold.bots.builtin import load_builtin
from twofold.solve.cache import files_of, table_names
from twofold.solve.problem import Problem
from twofold.solve.tables import solve


@pytest.mark.parametrize("size", [Size(2, 2), Size(2, 3), Size(3, 2)])
def test_a_seed_is_the_same_game_by_either_path(size):
    bot = load_builtin("perfect")
    for seed in range(15):
        assert bot.play_game(seed, size) == Bot.play_game(bot, seed, size)
        assert bot.play_game(seed, size, seed) == Bot.play_game(bot, seed, size, seed)


def test_a_game_for_a_target_goes_on_past_it():
    bot = load_builtin("perfect:target=16")
    games = [bot.play_game(seed, Size(2, 3)) for seed in range(10)]
    assert games == [Bot.play_game(bot, seed, Size(2, 3)) for seed in range(10)]
    assert all(game.board.max_tile >= 16 and not game.board.can_slide() for game in games)


def test_a_game_from_a_board_that_play_cannot_reach():
    bot, start = load_builtin("perfect"), Board.parse("64,0,0/0,0,0")
    outcome = bot.play_game(1, start.size, start=start)
    assert outcome == Bot.play_game(bot, 1, start.size, start=start)
    assert not outcome.board.can_slide()


def test_a_goal_picks_its_table_and_the_engine_gives_a_line():
    bot, board = load_builtin("perfect"), Board.parse("2,4,8/0,0,16")
    assert bot.analyse(board).values == bot.values(board)
    bot.aim_at(64)
    analysis = bot.analyse(board)
    assert analysis.values == load_builtin("perfect:target=64").values(board)
    assert (analysis.scale, len(analysis.line)) == ("chance", 8)


def test_the_mean_score_is_the_computed_one():
    bot = load_builtin("perfect")
    scores = [bot.play_game(seed, Size(2, 3)).score for seed in range(4000)]
    error = statistics.stdev(scores) / len(scores) ** 0.5
    assert error < 4
    assert statistics.mean(scores) == pytest.approx(480.258272, abs=3 * error)


def test_a_target_is_made_as_often_as_computed():
    bot = load_builtin("perfect:target=32")
    made = [bot.play_game(seed, Size(2, 2)).board.max_tile >= 32 for seed in range(1500)]
    assert statistics.mean(made) == pytest.approx(0.082887, abs=0.021)


def test_a_lost_board_needs_no_table():
    assert load_builtin("perfect").values(Board.parse("2,4,2,4,2/4,2,4,2,4")) == {}
    assert table_names() == []


@pytest.mark.parametrize(
    ("spec", "size", "message"),
    [
        ("perfect", (2, 5), "`twofold solve 2x5` builds it"),
        ("perfect:target=1024", (5, 2), "`twofold solve 5x2 --target 1024` builds it"),
        ("perfect", (4, 4), "4x4 cannot be solved"),
        ("perfect:target=2048", (3, 3), "the largest tile is 1024"),
    ],
)
def test_no_long_solve_is_started(spec, size, message):
    with pytest.raises(TwofoldError, match=message):
        load_builtin(spec).prepare(Size(*size))
    assert table_names() == []


@pytest.mark.parametrize("options", ["target=100", "target=4", "target=x", "depth=2"])
def test_bad_options(options):
    with pytest.raises(InvalidError):
        load_builtin(f"perfect:{options}")


def test_a_table_damaged_while_in_use_is_rebuilt():
    bot, board = load_builtin("perfect"), Board.parse("2,4,8/0,0,16")
    bot.values(Board.parse("2,0,0/0,0,2"))
    offset, length, _ = solve(Problem(board.size)).layers[30]
    with files_of("2x3").table.open("r+b") as file:
        file.seek(offset + length // 2)
        file.write(bytes(length // 2))
    assert min(bot.values(board).values()) > 100
