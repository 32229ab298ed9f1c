"""The shipped rules pass every check, and the checks are seen to fail on wrong rules."""

import importlib
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import twofold.rules
from tests.rules import checks

SOURCE = Path(twofold.rules.__file__).parent

# Name: the file, the text in it, what replaces that text, and checks that must notice.
MUTANTS = {
    "no seal": (
        "line.py",
        " and not merged:",
        ":",
        [checks.a_merge_is_sealed, checks.a_slide_merges_at_most_half_the_tiles],
    ),
    "merges the far pair": (
        "line.py",
        "def points_for(",
        "def slide_line(line, near_pair=slide_line):\n"
        "    slid, points = near_pair(line[::-1])\n"
        "    return tuple(sorted(slid[::-1], key=lambda tile: not tile)), points\n"
        "def points_for(",
        [checks.the_pair_nearest_the_wall_merges, checks.all_625_small_rows_match_the_oracle],
    ),
    "keeps merging": (
        "line.py",
        "def points_for(",
        "def slide_line(line):\n"
        "    tiles, points = [tile for tile in line if tile], 0\n"
        "    while pairs := [at for at in range(len(tiles) - 1) if tiles[at] == tiles[at + 1]]:\n"
        "        tiles[pairs[0]] += tiles.pop(pairs[0] + 1)\n"
        "        points += tiles[pairs[0]]\n"
        "    return (*tiles, *[0] * (len(line) - len(tiles))), points\n"
        "def points_for(",
        [checks.four_equal_tiles_make_two, checks.a_merge_takes_two_tiles_and_leaves_one],
    ),
    "never merges": (
        "line.py",
        "if slid and slid[-1] == tile",
        "if False",
        [checks.all_625_small_rows_match_the_oracle, checks.repeated_slides_settle],
    ),
    "spawns when nothing moved": (
        "game.py",
        "if not slide.moved:",
        "if not slide.board.empty_cells():",
        [checks.ten_free_cells_stay_free_when_nothing_moves],
    ),
    "never spawns": (
        "game.py",
        "slide.board.place(*spawn)",
        "slide.board",
        [checks.a_step_brings_one_tile_or_changes_nothing],
    ),
    "looks only for an empty cell": (
        "board.py",
        "            return any(cells)\n",
        "            return any(cells)\n        return False\n",
        [checks.game_over_is_the_same_asked_two_ways],
    ),
    "counts diagonal neighbours": (
        "board.py",
        "            or (cell >= columns and",
        "            or (cell > columns and cell % columns and tile == cells[cell - columns - 1])\n"
        "            or (cell >= columns and",
        [checks.the_chequerboard_is_over, checks.game_over_is_the_same_asked_two_ways],
    ),
    "packs down upward": (
        "line.py",
        "if direction is Direction.UP:",
        "if direction in (Direction.UP, Direction.DOWN):",
        [checks.every_size_and_direction_matches_the_oracle],
    ),
    "pays the pair": (
        "line.py",
        "    return 2 * tile\n",
        "    return tile\n",
        [checks.the_board_gives_the_score_after_every_move],
    ),
}
HARMLESS = (
    "line.py",
    "def points_for(",
    "def slide_line(line, wrapped=slide_line):\n    return wrapped(line)\ndef points_for(",
)


def rules_in(package):
    def load(module):
        return importlib.import_module(f"{package}.{module}")

    return SimpleNamespace(
        Board=load("board").Board,
        Direction=load("direction").Direction,
        Game=load("game").Game,
        slide_line=load("line").slide_line,
    )


@pytest.fixture
def mutate(tmp_path, monkeypatch):
    """Loads the shipped source as a package of its own, with one edit."""

    def load(file, old, new):
        for path in SOURCE.rglob("*.py"):
            text = path.read_text(encoding="utf-8")
            if path == SOURCE / file:
                assert text.count(old) == 1, f"the mutant no longer fits {file}"
                text = text.replace(old, new)
            copy = tmp_path / "mutant" / path.relative_to(SOURCE)
            copy.parent.mkdir(exist_ok=True, parents=True)
            copy.write_text(text.replace("twofold.rules", "mutant"), encoding="utf-8")
        monkeypatch.syspath_prepend(tmp_path)
        return rules_in("mutant")

    yield load
    for name in [name for name in sys.modules if name.partition(".")[0] == "mutant"]:
        del sys.modules[name]


@pytest.mark.parametrize("check", checks.CHECKS)
def test_the_shipped_rules_pass(check):
    check(rules_in("twofold.rules"))


@pytest.mark.parametrize("name", MUTANTS)
def test_a_mutant_is_caught(mutate, name):
    *edit, catchers = MUTANTS[name]
    rules = mutate(*edit)
    for check in catchers:
        with pytest.raises(AssertionError):
            check(rules)


def test_a_harmless_mutant_passes(mutate):
    rules = mutate(*HARMLESS)
    assert rules.slide_line.__defaults__, "the wrapper is not in place"
    for check in checks.CHECKS:
        check(rules)


@pytest.mark.parametrize(
    ("name", "wrong_rows"), [("no seal", 33), ("merges the far pair", 40), ("keeps merging", 67)]
)
def test_a_wrong_slide_fails_on_a_known_number_of_rows(mutate, name, wrong_rows):
    assert len(checks.rows_against_the_oracle(mutate(*MUTANTS[name][:3]).slide_line)) == wrong_rows


def test_the_obvious_checks_miss_a_missing_seal(mutate):
    rules = mutate(*MUTANTS["no seal"][:3])
    assert rules.slide_line((4, 4, 8, 0))[0] == (16, 0, 0, 0)
    assert rules.slide_line((4, 4, 4, 4))[0] == (8, 8, 0, 0)
