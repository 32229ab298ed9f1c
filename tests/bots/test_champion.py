"""`champion` with a tiny chain of tables in place of its own."""

import pytest

from tests.solve.test_formations import turned
from tests.solve.test_probe import FIRST, LAST, WALLS
from twofold import Board, Size, TwofoldError
from twofold.bots.bench import count_nodes
from twofold.bots.bot import Bot
from twofold.bots.builtin import load_builtin
from twofold.bots.champion import BLOCK_WEIGHTS
from twofold.engine import Engine, Limit, Scale
from twofold.engine.network.evaluators import network_evaluator
from twofold.engine.packed import pack
from twofold.solve import champion
from twofold.solve.chain import table_chance
from twofold.solve.tables import open_table, solve

COVERED = Board.parse(WALLS.format(0, 16, 8, 4, 0, 0, 0, 4))
OUT_OF_ORDER = Board.parse(str(COVERED).replace("1024,512", "512,1024"))


@pytest.fixture
def bot(monkeypatch):
    monkeypatch.setattr(champion, "CHAIN", [LAST, FIRST])
    solve(FIRST)
    return load_builtin("champion")


def test_with_no_tables_it_names_the_command_and_writes_none(home):
    with pytest.raises(TwofoldError, match=r"`twofold solve champion` builds them .* GB"):
        load_builtin("champion").prepare(Size(4, 4))
    assert not list(home.glob("cache/tables/*"))
    assert load_builtin("champion").values(Board.parse("2,0/0,2"))


def test_a_table_plays_where_it_has_the_board(bot):
    analysis, exact = bot.analyse(COVERED), open_table(LAST).values(COVERED)
    assert (analysis.scale, analysis.nodes) == (Scale.CHANCE, 0)
    assert analysis.values == pytest.approx(dict.fromkeys(COVERED.legal_moves(), 0) | exact)
    assert bot.analyse(OUT_OF_ORDER).scale == Scale.SURVIVAL


def test_the_search_reads_the_tables_at_its_leaves(bot):
    board = Board.parse("2048,1024,512,256/128,64,32,2/0,16,8,2/4,2,0,0")
    alone = Engine(network_evaluator(bot.network)).analyse(board, Limit(depth=1)).values
    mixed = bot.engine.analyse(board, Limit(depth=1))
    moved = [move for move in alone if mixed.values[move] != alone[move]]
    assert (mixed.scale, [str(move) for move in moved]) == (Scale.SURVIVAL, ["left"])
    chance = table_chance(champion.open_chain(), pack(board.slide(moved[0]).board))
    assert mixed.values[moved[0]] == chance > 0


@pytest.mark.parametrize(
    ("rows", "is_snake"),
    [
        ("16384,8192,4096,512/2,8,64,512", True),
        ("16384,8192,4096,256/2,8,64,4", False),
        ("16384,8192,4096,512/2,1024,64,4", False),
    ],
)
def test_a_snake_is_played_by_strongs_network(bot, rows, is_snake):
    for turns in range(4):
        board, limit = turned(Board.parse(f"{rows}/4,2,0,0/0,0,0,0"), turns, 0), Limit(depth=2)
        strongs = Engine().analyse(board, limit).values
        assert (bot.engine.analyse(board, limit).values == strongs) == is_snake


@pytest.mark.parametrize("spec", ["fast:", "strong:", "champion:table=no,"])
def test_its_weights_are_refused_without_tables(spec):
    with pytest.raises(TwofoldError, match="use champion:weights=FILE"):
        load_builtin(f"{spec}weights={BLOCK_WEIGHTS}").choose(COVERED)


def test_the_compiled_game_is_the_game_of_choose(bot):
    for seed in range(3):
        game = bot.play_game(seed, COVERED.size, 30, start=COVERED)
        assert game == Bot.play_game(bot, seed, COVERED.size, 30, start=COVERED)


def test_its_node_count(bot):
    assert count_nodes(bot) == 132_487
