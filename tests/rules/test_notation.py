import contextlib
import itertools
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twofold import Board, InvalidError
from twofold.rules.notation import MAX_BOARD_TEXT, read_boards
from twofold.rules.table import board_table

ROWS = [[0, 2, 1024, 0], [0, 0, 0, 0], [4, 0, 0, 65536], [0, 0, 8, 0]]
BOARD = Board.from_rows(ROWS)
LINE = str(BOARD)


def grid(between=",", row="{}", end="\n", empty="0", tile="{}", rows=ROWS):
    texts = ([tile.format(value) if value else empty for value in values] for values in rows)
    return "".join(row.format(between.join(values)) + end for values in texts)


def game_state(**options):
    columns = [
        [row[x] and {"position": {"x": x, "y": y}, "value": row[x]} for y, row in enumerate(ROWS)]
        for x in range(4)
    ]
    cells = [[cell or None for cell in column] for column in columns]
    return json.dumps({"grid": {"size": 4, "cells": cells}, "score": 8, "won": False}, **options)


FORMS = {
    "byte-order mark and CRLF": f"\ufeff{LINE}\r\n",
    "comma and space": "  " + LINE.replace(",", ", "),
    "comma and tab": LINE.replace(",", ",\t"),
    "spaces": LINE.replace(",", "  "),
    "semicolons": LINE.replace(",", ";"),
    "tabs": LINE.replace(",", "\t"),
    "trailing comma": LINE + ",",
    "quoted": f'"{LINE}"',
    "labelled": f"Board 1: {LINE}",
    "blank cells on a line": grid(end=",", empty="")[:-1],
    "slashes": grid(" ", end=" / "),
    "semicolons between rows": grid(end=";"),
    "spaces between rows": grid(end=" "),
    "list": str(list(BOARD.cells)),
    "list over several lines": f"[\n{grid(end=',' + chr(10))}]",
    "nested lists": str(ROWS),
    "nested tuples": str(BOARD.rows),
    "indented JSON": json.dumps(ROWS, indent=2),
    "a list a line": grid(", ", "[{}],"),
    "assignment": f"board = [\n{grid(', ', '    [{}],')}]",
    "NumPy's print": f"[{grid(' ', ' [{}]', empty='0.', tile='{}.').strip()}]",
    "NumPy's repr": f"array({ROWS}, dtype=int64)",
    "NumPy's savetxt": grid(" ", tile="{:.18e}", empty="0.000000000000000000e+00"),
    "MATLAB": f"[{grid(' ', end='; ')[:-2]}]",
    "C": str(ROWS).replace("[", "{").replace("]", "}") + ";",
    "nulls": f"[{grid(row='[{}]', end=',', empty='null')}]",
    "repr": repr(BOARD),
    "grid": grid(),
    "grid with dots": grid(" ", empty="."),
    "grid with dashes": grid(" ", empty="-"),
    "sheet": grid(empty="", end="\r\n"),
    "sheet with semicolons": grid(";", empty=""),
    "sheet with tabs": grid("\t", empty=""),
    "sheet with quotes": grid(empty='""', tile='"{}"'),
    "sheet with decimals": grid(tile="{}.0"),
    "sheet with grouped thousands": grid(tile='"{:,}"'),
    "tabs with grouped thousands": grid("\t", tile="{:,}"),
    "sheet with a title": "My board,,,\n" + grid(empty=""),
    "sheet with a spaced title": "My board,,,\n,,,\n" + grid(empty=""),
    "numbered title": "2048 game 2\n" + grid(),
    "sheet with a header": "A,B,C,D\n" + grid(),
    "sheet with padding": "Game 2,,,,,\n,,,,,\n" + grid(row=",{},") + ",,,,,\n" * 99,
    "wide sheet": grid(row="{},,,,,"),
    "title": f"Move 128, saved 02/04/2031 (evening)\n\n{LINE}",
    "title 2048": "2048\n" + grid(),
    "comments": f"# 2,4,8\n{LINE}\n",
    "blank lines around": f"\n \n{grid()}\n\n",
    "blank line inside": grid(rows=ROWS[:2]) + "\n" + grid(rows=ROWS[2:]),
    "double spaced": grid(end="\r\r\n"),
    "table": board_table(BOARD),
    "table ruled throughout": "+---+---+\n" + grid("|", "|{}|", "\n+---+---+\n", " "),
    "box drawing": "┌──┬──┐\n" + grid("│", "│{}│", empty=" ") + "└──┴──┘",
    "Markdown": "| a | b | c | d |\n|--:|--:|--:|--:|\n" + grid(" | ", "| {} |"),
    "exponents": "01A00000200g0030",
    "gameState": game_state(separators=(",", ":")),
    "indented gameState": game_state(indent=4),
    "gameState from a console": f"'{game_state()}'",
    "gameState as a JSON string": json.dumps(game_state()),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_the_same(form):
    assert Board.parse(FORMS[form]) == BOARD


@pytest.mark.parametrize("text", ["EDC1BA9187611110", "0x0111167819AB1CDE", "0x111167819ab1cde"])
def test_an_integer_keeps_the_top_left_in_its_lowest_digit(text):
    assert Board.parse(text) == Board.parse(
        "16384,8192,4096,2/2048,1024,512,2/256,128,64,2/2,2,2,0"
    )


@given(st.integers(2, 8), st.integers(2, 8), st.randoms(use_true_random=True))
def test_every_size_comes_back(height, width, chance):
    board = Board(chance.choices([0, 2, 16, 2**100], k=height * width), (height, width))
    rows = board.rows
    for text in (str(board), board_table(board), str(rows), grid(rows=rows, end="\n\n")):
        assert Board.parse(text) == board


def test_an_8x8_row_with_a_trailing_comma_is_not_a_3x3_board():
    assert Board.parse("2,0,0,0,0,0,0,0,\n" * 8).size == (8, 8)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "found none"),
        (f"{LINE}\n{LINE}", "found 2"),
        ("hello", "'hello' is not a board"),
        (LINE.replace("8", "3"), "'3' is not a tile"),
        (LINE.replace("8", "-8"), "'-8' is not a tile"),
        (LINE.replace("8", "8.5"), "'8.5' is not a tile"),
        (LINE.replace("8", "1"), "'1' is not a tile"),
        (LINE.replace("8", str(2**55 + 1)), "is not a tile"),
        (LINE.replace("8", "9" * 5000), "is not a tile"),
        (LINE[2:], "15 values"),
        ("2,0,0,2", "one row of 4 values"),
        ("2,0,0/2,0", "row 2 has 2 cells, but row 1 has 3"),
        ("2,0,0\n2,0\n0,0,0", "row 2 has 2 cells"),
        ("2/2", "cannot be 2x1"),
        (str([[0] * 9] * 9), "cannot be 9x9"),
        ("2,0\n" * 9, "line 9: a board has at most 8 rows"),
        ("two,0,0,0\n" + grid(rows=ROWS[1:]), "line 1: 'two' is not a tile"),
        ("x,,,\n" + grid(rows=ROWS[1:]), "line 1: 'x' is not a tile"),
        (grid(empty="", row="{},"), "may be a 4x4 board with padding"),
        ("#DIV/0!,,,\n" + grid(rows=ROWS[1:]), "line 1: '#DIV/0!' is not a tile"),
        ("EDC1BA918761111", "15 exponents"),
        ("[[2,0],[0,2]", "never closed"),
        ("[[2,0],[0,2)]", "do not match"),
        ("[[2,0],4,[0,2]]", "'4' stands outside"),
        ("[" * 9 + "]" * 9, "at most 8 deep"),
        (game_state().replace("1024", '"x"'), "is not a tile"),
        (game_state().replace(":", "", 1), "not whole JSON"),
        ('{"grid": {"cells": 4}}', "no columns"),
        (LINE.encode("utf-16").decode(errors="replace"), "not UTF-8"),
        (" " * MAX_BOARD_TEXT + LINE, "at most 100,000 characters"),
    ],
    ids=lambda text: text[:20].encode().hex() if "\0" in text else text[:20],
)
def test_a_bad_board_names_its_cause(text, cause):
    with pytest.raises(InvalidError, match=cause):
        Board.parse(text)


@given(st.lists(st.sampled_from([*'02,,;/|\t\n\n []{}"-x', "2,0\n", "---", "grid", "cells"])))
def test_any_text_gives_a_board_or_an_invalid_error(pieces):
    with contextlib.suppress(InvalidError):
        board = Board.parse("".join(pieces))
        assert Board.parse(str(board)) == board


@pytest.mark.parametrize("line", ["[2,\n", "words\n", "2,0\n"])
def test_an_endless_board_is_refused(line):
    with pytest.raises(InvalidError):
        list(read_boards(itertools.repeat(line)))


@pytest.mark.parametrize(
    "text",
    [LINE, FORMS["exponents"], board_table(BOARD), grid() + "\n", json.dumps(ROWS, indent=1)],
)
def test_a_board_is_given_before_another_line_is_asked_for(text):
    lines = iter([*text.splitlines(keepends=True), "unread"])
    assert next(read_boards(lines)) == BOARD
    assert list(lines) == ["unread"]


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        (grid() + "\n" + grid(), ["4x4", "4x4"]),
        (grid() + ",,,\n" + grid(), ["4x4", "4x4"]),
        (grid() + grid(), ["8x4"]),
        (grid() + "2,0/0,2\n" + board_table(BOARD), ["4x4", "2x2", "4x4"]),
        ((grid(rows=ROWS[:3]) + "\n") * 2, ["3x4", "3x4"]),
        ((grid(rows=ROWS[:2]) + "\n\n") * 2, ["2x4", "2x4"]),
        ((board_table(Board.from_rows(ROWS[:2])) + "\n") * 2, ["2x4", "2x4"]),
        (f"First\n{grid()}Second\n{grid()}", ["4x4", "4x4"]),
        (str([ROWS, ROWS]), ["4x4", "4x4"]),
    ],
)
def test_where_a_grid_ends(text, sizes):
    assert [str(board.size) for board in read_boards(text.splitlines())] == sizes


def test_text_among_untitled_boards_is_a_mistake():
    boards = read_boards([LINE, "# a comment", "nonsense", LINE])
    assert next(boards) == BOARD
    with pytest.raises(InvalidError, match="line 3: 'nonsense' is not a board"):
        next(boards)
