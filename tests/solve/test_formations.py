"""Formation tables, board by board against plain recursion; and how formations are written."""

import collections
import itertools
import random
import shutil
from dataclasses import replace

import numpy as np
import pytest

from tests.solve.recursive import WALL, Recursive
from tests.solve.test_tables import SAMPLES, StoppedError
from twofold import Board, IllegalError, InvalidError, TwofoldError
from twofold.solve.cache import clear_table, files_of, table_names, tables_folder
from twofold.solve.estimate import estimate
from twofold.solve.formations import NAMED, Formation, read_formation
from twofold.solve.problem import formation_problem
from twofold.solve.tables import look_up, open_table, solve

ROUNDING = 1e-4
CORNER = Formation("corner", "####/####/#*../#...", slack=12)


def cells_of(text):
    return Board.parse(text.replace("W", str(WALL))).cells


def oracle_for(drawings, goal, target, slack, limits=None, worth=lambda _: 1):
    """The rules of a formation, said again. `limits` maps a cell to the tiles that it may hold."""

    def wins(after):
        return any(after[cell] == target for cell in goal)

    def allows(_, after):
        tiles = [tile for tile in after if tile != WALL]
        drawing = "".join("#" if tile == WALL else "." for tile in after)
        return (
            (drawings is None or drawing in drawings)
            and max(tiles) <= target
            and all(
                after[c] in (*held, WALL) or (c in goal and after[c] == target)
                for c, held in (limits or {}).items()
            )
            and (wins(after) or sum(tiles) <= target + slack)
        )

    return Recursive((4, 4), wins, allows, worth)


def assert_agrees(problem, oracle, start):
    solve(problem)
    assert 0.01 < oracle.value(cells_of(start)) < 0.9999
    table, boards = open_table(problem), sorted(cells for cells, v in oracle.states.items() if v)
    for cells in random.Random(1).choices(boards, k=300):
        assert table.values(Board(cells)) == pytest.approx(oracle.states[cells], abs=ROUNDING)


def turned(board, turns, flip):
    return Board.from_rows(np.rot90(np.array(board.rows)[:: -1 if flip else 1], turns).tolist())


def test_fixed_walls():
    oracle = oracle_for({"#########...#..."}, [9], 32, 12)
    assert_agrees(formation_problem(CORNER, 32), oracle, "W,W,W,W/W,W,W,W/W,2,4,2/W,0,0,2")


def test_limits_on_cells():
    formation = Formation("tight", "####/####/#*..\n# . 16 8", slack=8)
    limits = {14: (0, 2, 4, 8, 16), 15: (0, 2, 4, 8)}
    oracle = oracle_for({"#########...#..."}, [9], 32, 8, limits)
    assert_agrees(formation_problem(formation, 32), oracle, "W,W,W,W/W,W,W,W/W,2,4,2/W,0,0,2")


def test_a_floor_saves_room_and_never_raises_a_value():
    whole = formation_problem(CORNER, 32)
    pruned = formation_problem(replace(CORNER, name="pruned", floor=0.2), 32)
    assert 0 < solve(whole).value - solve(pruned).value < 0.2
    assert files_of(pruned.name).bytes_used() < 0.9 * files_of(whole.name).bytes_used()


@pytest.mark.parametrize(
    "drawings",
    [
        ["#######.#...#...", "###.#####...#...", "###.###.#..##..."],  # Down a column.
        ["#########...#...", "#########....#..", "#########.....#."],  # Along a row.
    ],
)
def test_walls_that_slide(drawings):
    rows = "/".join(drawing[at : at + 4] for drawing in drawings for at in range(0, 16, 4))
    formation = Formation("sliding", rows[:11] + "*" + rows[12:], slack=12)
    oracle = oracle_for(set(drawings), [9], 16, 12)
    start = ",".join("W" if c == "#" else "0242"[n % 4] for n, c in enumerate(drawings[0]))
    assert_agrees(formation_problem(formation, 16), oracle, start)
    walls = {tuple(tile == WALL for tile in cells) for cells in oracle.states}
    assert len(walls) == len(drawings)


def test_walls_that_may_go_anywhere():
    problem = formation_problem(Formation("free4", "..../oooo/oooo/oooo", slack=8), 16)
    oracle = oracle_for(None, range(16), 16, 8)
    assert_agrees(problem, oracle, "W,W,W,W/W,W,W,W/W,W,W,W/2,0,0,2")
    assert len({tuple(tile == WALL for tile in cells) for cells in oracle.states}) > 30


def test_a_symmetric_formation():
    problem = formation_problem(Formation("even", "####/####/#..#/.**.", slack=12), 16)
    assert len(problem.symmetries) == 2
    oracle = oracle_for({"#########..#...."}, [13, 14], 16, 12)
    assert_agrees(problem, oracle, "W,W,W,W/W,W,W,W/W,2,4,W/2,0,0,2")


def test_end_values_from_another_table():
    last = formation_problem(Formation("last", "####/####/# =16 . ./....", slack=8), 32)
    first = formation_problem(Formation("first", "####/####/#*../....", slack=8), 16, last)
    walls = {"#########......."}
    later = oracle_for(walls, [9], 32, 8, limits={9: (16,)})

    def worth(after):
        return later.afterstate(after) if sum(after) % WALL <= 40 else 0

    oracle = oracle_for(walls, [9], 16, 8, worth=worth)
    assert_agrees(first, oracle, "W,W,W,W/W,W,W,W/W,4,4,2/2,0,0,2")
    clear_table(last.name)
    assert open_table(first) is None


def test_any_turn_or_flip_and_any_large_tiles():
    solve(formation_problem(CORNER, 32))
    plain = look_up(Board(cells_of("W,W,W,W/W,W,W,W/W,8,8,2/W,4,0,2")))
    assert plain[:2] == ("corner-32", 32)
    assert len(set(plain.values.values())) > 1
    real = Board.parse("16384,8192,4096,2048/128,256,512,1024/64,8,8,2/32,4,0,2")
    for turns, flip in itertools.product(range(4), (False, True)):
        board = turned(real, turns, flip)
        expected = {turned(real.slide(d).board, turns, flip): v for d, v in plain.values.items()}
        assert {board.slide(d).board: v for d, v in look_up(board).values.items()} == expected


@pytest.mark.parametrize(
    "text",
    [
        "W,W,W,W/W,W,W,W/W,8,8,2/16,4,0,2",  # A wall is smaller than the target.
        "W,W,W,W/W,W,W,W/W,8,8,2/4,W,0,2",
        "W,W,W,W/W,W,W,W/W,32,8,2/W,4,0,2",  # The target is made.
        "W,W,W,W/W,W,W,W/W,8,64,2/W,4,0,2",
        "W,W,W,W/W,W,W,W/W,16,8,16/W,4,16,0",
        "2,0/0,2",
    ],
)
def test_a_board_that_is_not_covered(text):
    solve(formation_problem(CORNER, 32))
    board = Board.parse(text.replace("W", str(WALL)))
    assert look_up(board) is None
    with pytest.raises(IllegalError):
        look_up(board, "CORNER-32")
    with pytest.raises(InvalidError, match="not a finished formation table"):
        look_up(board, "corner-64")


def test_threads_and_a_stop_change_no_byte(monkeypatch):
    problem = formation_problem(CORNER, 32)
    whole = solve(problem, jobs=1)
    assert estimate(problem).states == whole.states
    clear_table(problem.name)
    monkeypatch.setattr("twofold.solve.builder.BATCH", 100)
    with pytest.raises(StoppedError):
        solve(problem, 3, stop_halfway)
    assert solve(problem, 3) == whole


def stop_halfway(share):
    if share > 0.5:
        raise StoppedError


@pytest.mark.parametrize("finished", [False, True])
def test_a_changed_drawing_is_solved_afresh(finished):
    changed = formation_problem(Formation("corner", "####/####/#.../#*..", slack=12), 32)
    expected = solve(changed)
    if finished:
        assert solve(formation_problem(CORNER, 32)).value != expected.value
    else:
        with pytest.raises(StoppedError):
            solve(formation_problem(CORNER, 32), progress=stop_halfway)
    assert open_table(changed) is None
    assert solve(changed) == expected


def test_a_version_2_table_still_opens():
    tables_folder().mkdir(parents=True)
    shutil.copy(SAMPLES / "sample-16.table", tables_folder())
    cells = cells_of("W,W,W,W/W,W,W,W/W,4,4,2/W,W,0,2")
    oracle = oracle_for({"#########...##.."}, [9], 16, 8)
    assert look_up(Board(cells)).values == pytest.approx(oracle.values(cells), abs=ROUNDING)
    assert 0 < oracle.value(cells) < 1


@pytest.mark.parametrize(("name", "target"), [("free10", 512), ("4431", 2048), ("free9", 2048)])
def test_what_cannot_fit_is_refused(name, target, monkeypatch):
    usage = shutil.disk_usage(SAMPLES)._replace(free=10**10)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(TwofoldError, match="of disk"):
        solve(formation_problem(read_formation(name), target))
    assert table_names() == []


def test_the_named_formations():
    shapes = {name: read_formation(name.upper()).arrangements for name in NAMED}
    counts = {name: (len(masks), 16 - min(masks).bit_count()) for name, masks in shapes.items()}
    assert [counts[name] for name in ("L3", "L3t", "t", "442t", "4421", "free9")] == [
        (1, 10),
        (3, 10),
        (3, 10),
        (10, 10),
        (1, 11),
        (11440, 9),
    ]
    for name in filter(str.isdecimal, NAMED):
        (mask,) = shapes[name]
        free = collections.Counter(cell // 4 for cell in range(16) if not mask >> cell & 1)
        assert "".join(map(str, free.values())) == name


@pytest.mark.parametrize(
    "data",
    [
        b"....\n.*..\n*###\n.###\n",
        b"# my block\r....\r.*..\r*###\r.###",
        b"\xef\xbb\xbfMy corner block:\r\n\r\n. . . .\r\n. * . .\r\n* X X X\r\n. X X X\r\n\r\n",
        b"Block\n----\n....\n.*..\n*###\n.### <- walls",
        b"Block\n=====\n\nrow 1: ....\nrow 2: .*.. (the goal)\nrow 3: *###  # walls\nrow 4: .###",
        b"Block\n----\n-*--\n*###\n-### four walls, or three",
        "0,0,0,0\n0,*,0,0\n*,F,F,F\n0,F,F,F".encode("utf-16"),
        b"_\t_\t_\t_/_\t*\t_\t_/*\t#\t#\t#/_\t#\t#\t#",
    ],
)
def test_a_drawing_as_people_save_it(tmp_path, data):
    (path := tmp_path / "l3.txt").write_bytes(data)
    drawn, named = read_formation(str(path)), read_formation("L3")
    assert (drawn.arrangements, drawn.goal_cells) == (named.arrangements, named.goal_cells)
    assert drawn.name == "my_l3"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Block\n----\n....\n.*..\n*###\n.w##", "line 6: '.w##' may be a row"),
        ("....\n.*..\n*##\n.###", "line 3: .* is not a row of four cells"),
        ("#### Block\n....\n.*..\n*###\n.###", "lines 1, 2, 3, 4, 5 hold 5 rows"),
    ],
)
def test_a_drawing_in_doubt_names_its_line(tmp_path, text, cause):
    (path := tmp_path / "block.txt").write_text(text)
    with pytest.raises(InvalidError, match=cause):
        read_formation(str(path))


def test_a_code_in_which_f_marks_the_walls():
    formation = read_formation("0x100000001FFF2fff")
    assert formation.arrangements == read_formation("L3").arrangements
    assert len(formation.goal_cells) == 10


@pytest.mark.parametrize(
    ("drawing", "target", "cause"),
    [
        ("", 64, "four rows of four"),
        ("..../..../.###", 64, "four rows of four"),
        ("..../..../.###/.####", 64, "four rows of four"),
        ("..../..../..../....", 64, "needs walls"),
        ("####/####/####/####", 64, "free cell"),
        (".... ..../.... ..../.### ..##/.### .###", 64, "as many"),
        ("..../..../.###/?###", 64, "not a cell"),
        ("..../..../.###/24 ###", 64, "not a cell"),
        ("..../..../.###/=64 ###", 64, "already holds 64"),
        ("..../..../.###/.###", 100, "not a target"),
        ("..../..../.###/.###", 4096, "at most 2048"),
    ],
)
def test_a_formation_that_makes_no_sense(drawing, target, cause):
    with pytest.raises(InvalidError, match=cause):
        formation_problem(Formation("mine", drawing), target)
