"""Survival by stage, on games whose ends are chosen by hand."""

from twofold import Board
from twofold.arena.match import Result
from twofold.arena.statistics.survival import Survival


def board(*tiles):
    return Board([*tiles, *[0] * (16 - len(tiles))])


def counted(end, *, start=None, over=True, target=None):
    survival = Survival(target)
    survival.add(start, Result(0, 0, 0, end.max_tile, 1, 0, over, str(end), None, "0"))
    return {tuple(kind): tuple(count) for kind, count in survival.counts().items()}


def test_a_game_enters_every_stage_up_to_the_one_that_it_loses():
    # Beside nothing, 1024, 2048, both, 4096, and 4096 with 1024.
    assert counted(board(4096, 1024, 512)) == {
        (False, 0): (1, 0),
        (False, 1): (3, 0),
        (False, 2): (2, 1),
    }


def test_tiles_that_add_up_to_1024_but_never_merge_lose_the_stage():
    assert counted(board(512, 256, 512, 64)) == {(False, 0): (1, 1)}


def test_the_move_limit_neither_wins_nor_loses_a_stage():
    assert counted(board(1024, 512), over=False) == {(False, 0): (1, 0)}


def test_a_start_board_skips_the_stages_before_it():
    start = board(16384, 8192, 4096, 2048, 1024, 512)
    assert counted(start, start=start) == {(False, 5): (1, 1)}
    assert counted(board(32768, 8), start=start, over=False, target=32768) == {(False, 5): (1, 0)}
    assert counted(board(32768, 256), start=board(32768, 2)) == {(True, 1): (1, 1)}


def test_the_command_shows_survival(command):
    words = "corner --start 2048,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,2 --games 10"
    (stage,) = command(words + " --json")["results"][0]["survival"]
    assert (stage["large_tiles"], stage["entered"], stage["lost"]) == (2, 10, 10)
    assert "0% (0 to 30.8, of 10)" in command(words)
