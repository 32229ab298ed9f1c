"""Each way of showing a board is read as the page itself has it."""

import re
import shutil
from pathlib import Path

import pytest

from tests.driver.conftest import ORIGINAL, PAGES, ROOT, play_moves, trap_url, truth_of
from twofold import Board, Game
from twofold.driver import PageError
from twofold.driver.reading import BoardReader


@pytest.mark.parametrize(
    ("traps", "reader"),
    [
        ("view=boxes&size=3x5&store=other", "geometry"),
        ("view=shadow&size=2x3", "geometry"),
        ("view=floating&size=5x5", "geometry"),
        ("view=table&board=1024,0,0,0,0,2,0,0,0,0,0,0,0,0,0,16", "geometry"),
        ("view=uneven&board=0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0", "geometry"),
        ("view=pictures&button", "geometry"),
        ("view=gliding&board=2,0,0,2,0,0,0,0,0,0,0,0,4,0,0,4", "geometry"),
        ("view=classes&size=8x8", "classes"),
        ("view=canvas&size=3x4", "canvas"),
        ("view=bareCanvas", "canvas"),
        ("view=exponents&board=2,2,0,0,4,4,0,0,0,0,0,0,0,0,8,8", "exponents"),
        ("view=raised&board=2,2,0,0,4,4,0,0,0,0,0,0,0,0,8,8", "geometry"),
        ("view=carets", "geometry"),
        ("view=superscripts", "geometry"),
        ("store&size=3x4", "storage"),
    ],
)
def test_every_board_is_the_one_that_the_page_holds(trap, traps, reader):
    game = trap(traps)
    boards = play_moves(game, 6)
    assert boards == truth_of(game)
    assert (game.reader, len(boards), game.rule_breaks) == (reader, 6, [])
    assert game.score == game.points


def test_a_tile_on_its_way_is_not_taken_for_the_spawn(trap):
    game = trap("view=gliding&board=2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0")
    reader = BoardReader(game.tab, None, hurry=False)  # As in a window: animations run in full.
    before = reader.find(10)
    game.tab.evaluate("move(2)")
    seen = reader.watch(before, before.slide(2).board, unchanged=5)
    assert [list(seen.board.cells)] == truth_of(game)
    assert seen.board.cells[3] == 0


def test_class_names_that_only_seemed_right_are_given_up(trap):
    game = trap("view=transposed&board=2,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0")
    assert game.reader == "classes"
    assert play_moves(game, 3) == truth_of(game)
    assert (game.reader, game.rule_breaks) == ("geometry", [])


def test_storage_that_falls_behind_the_page_is_given_up(trap):
    game = trap("store=stale")
    assert game.reader == "storage"
    assert play_moves(game, 7) == truth_of(game)
    assert (game.reader, game.rule_breaks) == ("geometry", [])


def test_a_board_in_a_frame_is_found_beside_a_legend_and_a_search_box(opener, tmp_path):
    shutil.copytree(PAGES, tmp_path, dirs_exist_ok=True)
    legend = "".join(f'<b style="width:30px;height:30px">{2 << power}</b>' for power in range(4))
    (tmp_path / "index.html").write_text(
        f'<input autofocus><p style="display:grid;grid-template-columns:30px 30px">{legend}</p>'
        '<iframe src="trap.html?focus" width="400" height="500"></iframe>'
    )
    game = opener(tmp_path)
    assert play_moves(game, 3) == truth_of(game)


def test_the_board_is_followed_when_the_page_is_laid_out_anew(trap):
    game = trap("view=canvas&unscored")
    game.tab.evaluate("document.querySelector('canvas').style = 'width:400px;margin:50px'")
    assert play_moves(game, 2) == truth_of(game)
    assert game.score is None


@pytest.mark.parametrize("reader", ["storage", "geometry"])
def test_the_original(opener, reader):
    game = opener(ORIGINAL / "index.html", reader=None if reader == "storage" else reader)
    play_moves(game, 12)
    state = game.tab.evaluate("JSON.parse(localStorage.gameState)")
    columns = [[tile["value"] if tile else 0 for tile in line] for line in state["grid"]["cells"]]
    shown = Board.from_rows(zip(*columns, strict=True)), state["score"]
    assert game.record.outcome() == (game.board, game.score) == shown
    assert (game.reader, game.moves) == (reader, 12)


def test_the_web_component(opener, tmp_path):
    shutil.copy(ROOT / "node_modules/2048-webcomponent/dist/custom-element.js", tmp_path)
    page = tmp_path / "host.html"
    page.write_text('<script src="custom-element.js"></script>\n<game-2048></game-2048>')
    game = opener(page)
    play_moves(game, 8)
    held = game.tab.evaluate("document.querySelector('game-2048').engine.positions")
    assert game.board == Board.from_rows([tile or 0 for tile in row] for row in held)
    assert (game.reader, len(game.record.steps), game.score) == ("geometry", 8, None)


def test_our_own_canvas_gives_the_game_of_its_seed(opener):
    game = opener(f"{(ROOT / 'src/twofold/web/index.html').as_uri()}#seed=7")
    play_moves(game, 8)
    twin = Game(seed=7)
    for step in game.record.steps:
        twin.play(step.direction)
    assert (game.reader, game.board, game.score, twin.moves) == (
        "canvas",
        twin.board,
        twin.score,
        8,
    )


def test_a_reader_of_the_users_own(trap, tmp_path):
    reader = tmp_path / "reader.js"
    reader.write_text(
        "\ufefffunction readBoard() {\r\n"
        "  return {rows: [cells.slice(0, 3), cells.slice(3)], score: 100 + score};\r\n} // End",
        "utf-8",
    )
    game = trap("view=nothing&size=2x3", reader=reader)
    assert play_moves(game, 3) == truth_of(game)
    assert (game.reader, game.score) == ("own", 100 + game.points)


def screenshot_in(error):
    return Path(re.search("screenshot: (.*)", str(error.value))[1]).read_bytes()


@pytest.mark.parametrize(
    ("traps", "account"),
    [
        ("empty", "the geometry reader saw an empty 4x4 board"),
        ("view=nothing", "no grid of equal boxes, and its text is '2048 Best 4096"),
        ("tile=3", "3 is not a tile"),
    ],
)
def test_a_page_with_no_board_says_what_was_seen(opener, traps, account):
    with pytest.raises(PageError, match=account) as error:
        opener(trap_url(traps), timeout=0.5)
    assert screenshot_in(error).startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "traps",
    [
        "view=styledPowers&board=2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0",
        "view=halves&board=4,2,0,0,4,0,0,0,0,0,0,0,0,0,0,0",
        "view=exponents&board=4,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0",
    ],
)
def test_labels_that_were_misread_are_not_blamed_on_the_page(trap, traps):
    game = trap(traps)
    with pytest.raises(PageError, match="cannot read this page"):
        game.play("down")
    assert game.rule_breaks == []


def test_exponents_that_could_be_tiles_are_read_when_asked_for(trap):
    game = trap("view=exponents&board=4,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0", reader="exponents")
    assert play_moves(game, 2) == truth_of(game)


def test_a_fault_in_the_users_reader_is_named(trap, tmp_path):
    reader = tmp_path / "reader.js"
    reader.write_text("function readBoard() { return tiles; }")
    with pytest.raises(PageError, match="tiles is not defined"):
        trap("", reader=reader, timeout=0.5)


def test_a_board_in_a_frame_of_another_origin(opener, server, tmp_path):
    frame = f'<iframe src="http://127.0.0.1:{server}/trap.html?button" height="500"></iframe>'
    (tmp_path / "portal.html").write_text(f'<div style="height:2000px"></div>{frame}')
    game = opener(tmp_path / "portal.html")
    assert play_moves(game, 3) == truth_of(game)
