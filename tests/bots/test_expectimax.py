import subprocess
import sys
from itertools import pairwise

import pytest

from tests.engine.plain_expectimax import PlainExpectimax
from tests.engine.random_boards import SIZES, random_boards
from twofold import Board, Direction, Game, InvalidError, Size
from twofold.bots.builtin import load_builtin
from twofold.engine.packed import fits

MIDGAME = Board.parse("2,0,0,0/8,4,2,0/16,32,8,2/512,256,64,4")


def searched(board, depth):
    analysis = load_builtin(f"expectimax:depth={depth}").analyse(board, line=False)
    return analysis.values, analysis.nodes


@pytest.mark.parametrize(
    ("size", "lowest"), [((4, 4), 1), ((4, 4), 8), ((4, 4), 40), ((2, 3), 1), ((5, 3), 1)]
)
def test_values_are_those_of_a_plain_expectimax(size, lowest):
    plain = PlainExpectimax()
    for depth, count in ((1, 20), (2, 40), (3, 2)):
        for board in random_boards(Size(*size), count, lowest=[lowest], gaps=(0, 0, 0.1)):
            assert fits(board) == (size == (4, 4) and lowest < 40)
            assert searched(board, depth)[0] == pytest.approx(plain.values(board, depth), rel=1e-8)
    assert plain.losses


@pytest.mark.parametrize("board", [MIDGAME, Board.parse("2,0,0/8,4,0/16,32,8")])
def test_transpositions_and_the_cut_off_save_work(board):
    plain = PlainExpectimax()
    plain.values(board, 3)
    assert searched(board, 3)[1] < 0.8 * plain.nodes
    values, nodes = searched(board, 5)
    exact_values, exact_nodes = searched(board, "5,cut_off=0")
    assert nodes < 0.95 * exact_nodes
    assert values == pytest.approx(exact_values, rel=0.1)


def test_a_roomy_board_tries_a_sample_of_its_spawns():
    board = Board.empty((8, 8)).place(27, 8)
    assert 4 * 15 * 2 * 3 < searched(board, 2)[1] <= 4 + 4 * 15 * 2 * 4


def test_each_depth_searches_more_than_the_last():
    nodes = [searched(MIDGAME, depth)[1] for depth in range(1, 8)]
    assert all(deeper > 1.5 * shallower for shallower, deeper in pairwise(nodes))


def test_the_answer_does_not_depend_on_earlier_searches():
    used, game = load_builtin("expectimax:depth=4"), Game(3)
    for _ in range(30):
        assert used.values(game.board) == searched(game.board, 4)[0]
        used.values(Board.parse("2,4,0/0,0,2"))
        game.play(used.choose(game.board))


def test_every_size_and_tile_gets_a_value_for_each_legal_move():
    bot = load_builtin("expectimax")
    for size in SIZES:
        for board in [Board.empty(size), *random_boards(size, 1)]:
            assert tuple(bot.values(board)) == board.legal_moves()


@pytest.mark.parametrize("half", [32768, 65536, 131072, 2**70])
def test_two_large_tiles_merge_and_play_goes_on(half):
    game = Game(1, start=Board.from_rows([[half, half, 8, 4], [2, 4, 0, 0], [0] * 4, [0] * 4]))
    bot = load_builtin("expectimax")
    for _ in range(40):
        assert game.play(bot.choose(game.board))
    assert game.board.max_tile == 2 * half


def test_the_fullest_packed_boards_are_searched_safely():
    tiles = [2**exponent for exponent in range(17, 2, -1)]
    board = Board([*tiles[:4], *tiles[7:3:-1], *tiles[8:12], 4, 4, 16, 32])
    assert fits(board)
    assert searched(board, 3)[0] == pytest.approx(PlainExpectimax().values(board, 3))


def test_it_takes_the_only_move_that_survives():
    board = Board.parse("64,128,256,512/32,16,8,1024/64,32,16,32/2,128,64,0")
    assert board.legal_moves() == (Direction.DOWN, Direction.RIGHT)
    assert load_builtin("expectimax").choose(board) == Direction.RIGHT


def test_it_wins():
    outcome = load_builtin("expectimax").play_game(0, Size(4, 4), max_moves=1200)
    assert outcome.board.max_tile == 2048


@pytest.mark.parametrize("option", ["depth=0", "depth=21", "depth=deep", "width=2"])
def test_bad_options_are_refused(option):
    with pytest.raises(InvalidError, match="depth"):
        load_builtin(f"expectimax:{option}")


def test_a_second_process_loads_the_search_on_both_forms_from_the_cache():
    program = (
        "from twofold import Game, Size; from twofold.bots.builtin import load_builtin\n"
        "bot = load_builtin('expectimax')\n"
        "for size in Size(4, 4), Size(3, 3):\n"
        "    print(bot.values(Game(1, size).board), bot.play_game(1, size, 20))"
    )
    bot, sizes = load_builtin("expectimax"), [Size(4, 4), Size(3, 3)]
    lines = [f"{bot.values(Game(1, size).board)} {bot.play_game(1, size, 20)}" for size in sizes]
    second = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (second.returncode, second.stderr, second.stdout.splitlines()) == (0, "", lines)
