import itertools
import os
import shutil

import numpy as np
import pytest

from tests.solve.endgame import tiny
from twofold import Board
from twofold.bots.builtin import load_builtin
from twofold.engine.packed import pack
from twofold.engine.playing import legal_values
from twofold.rules.errors import TwofoldError
from twofold.solve.cache import files_of, listing_of, table_names
from twofold.solve.endgame import table
from twofold.solve.endgame.lookup import endgame_of, look_up_moves
from twofold.solve.endgame.table import NAME, endgame_table

pytestmark = pytest.mark.usefixtures("tiny_endgame")


def chances(endgames, board):
    values = np.empty(4)
    look_up_moves(endgames, endgame_of(pack(board)), values)
    return legal_values(values)


def test_the_table_agrees_with_a_plain_solver_in_every_symmetry():
    endgames, seen = endgame_table(), set()
    rows = itertools.product(["6544", "6543", "4456", "6.55", "6.61"], ["1...", ".2.1", "..33"])
    for number, (third, fourth) in enumerate(rows):
        board = [*tiny.images(tiny.board_of(f"####/789#/{third}/{fourth}"))][number % 8]
        expected = tiny.chances(board)
        assert chances(endgames, board) == pytest.approx(expected, abs=2e-4)
        seen |= {round(chance, 2) for chance in expected.values()}
    assert len(seen) >= 5
    assert tiny.chance_after.cache_info().currsize > 2000


def test_the_table_is_the_same_on_any_number_of_threads(monkeypatch):
    def built_on(cores):
        files_of(NAME).table.unlink(missing_ok=True)
        monkeypatch.setattr(table, "usable_cores", lambda: cores)
        endgames = endgame_table()
        return endgames.chances[: endgames.layer_starts.max()].tobytes()

    assert built_on(1) == built_on(3)


def test_it_is_built_once_with_a_word_and_listed_with_the_other_tables(caplog, capsys):
    endgame_table()
    endgame_table()
    assert caplog.text.count(f"solving {NAME}") == 1
    assert [listing[:2] for listing in list(map(listing_of, table_names()))] == [(NAME, "finished")]


def test_a_damaged_table_is_built_again():
    expected, path = chances(endgame_table(), tiny.START), files_of(NAME).table
    content = path.read_bytes()
    path.unlink()
    path.write_bytes(content[:1000] + bytes(len(content) - 6000) + content[-5000:])
    assert chances(endgame_table(), tiny.START) == expected


def test_what_a_killed_run_left_is_replaced():
    expected, files = chances(endgame_table(), tiny.START), files_of(NAME)
    files.valued.write_bytes(files.table.read_bytes()[:5000])
    files.table.unlink()
    assert chances(endgame_table(), tiny.START) == expected
    assert not files.valued.exists()


def test_a_table_of_another_list_is_not_used(tiny_endgame):
    before = chances(endgame_table(), tiny.START)
    tiny_endgame.write_text(tiny.TINY.replace("####/889#/..../.... 20\n", ""))
    assert max(chances(endgame_table(), tiny.START).values()) < max(before.values()) - 0.1


def test_a_full_disk_is_named(monkeypatch):
    usage = shutil.disk_usage(os.curdir)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=1000))
    with pytest.raises(TwofoldError, match=r"needs .* is free .*table=no"):
        endgame_table()


def test_a_cache_that_cannot_be_made_is_named(home):
    (home / "cache").touch()
    with pytest.raises(TwofoldError, match="cannot keep"):
        endgame_table()


def test_the_champion_answers_from_the_table_and_otherwise_searches():
    champion, searching = load_builtin("champion"), load_builtin("champion:table=No")
    early = Board.parse("512,256,128,64/2,4,8,0/0,0,0,0/0,0,0,2")
    assert champion.values(early) == searching.values(early)
    assert searching.values(tiny.START) != pytest.approx(tiny.chances(tiny.START), abs=2e-4)
    assert not table_names()
    assert champion.values(tiny.START) == pytest.approx(tiny.chances(tiny.START), abs=2e-4)
    unlisted = Board.parse("16384,8192,4096,2048/64,256,512,1024/2,4,8,4/0,0,2,2")
    assert champion.values(unlisted) == searching.values(unlisted)
