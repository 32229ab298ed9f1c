import itertools
import random

import pytest

from tests.solve.endgame.tiny import board_of, images
from twofold import Board, Direction
from twofold.engine.packed import pack
from twofold.solve.endgame import nibbles, skeletons
from twofold.solve.endgame.fillings import filling_counts, filling_number, fillings, numbering
from twofold.solve.endgame.layout import make_layout
from twofold.solve.endgame.lookup import NOT_AN_ENDGAME, endgame_of
from twofold.solve.endgame.skeletons import board_text, parse_board


def random_texts(count):
    chance = random.Random(1)
    for _ in range(count):
        symbols = [*"#####9", *chance.choices("....1122345678", k=10)]
        chance.shuffle(symbols)
        yield "".join(symbols)


def as_nibbles(board):
    exponents = [(tile | 1).bit_length() - 1 for tile in board.cells]
    return nibbles.from_cells([min(exponent, nibbles.WALL) for exponent in exponents])


def test_slides_follow_the_rules_and_lead_to_afterstates():
    moved = 0
    for text in random_texts(500):
        slides = [board_of(text).slide(direction) for direction in Direction]
        afterstates = nibbles.afterstates(nibbles.row_slides(), parse_board(text))
        assert afterstates == tuple(as_nibbles(slide.board) for slide in slides)
        assert all(nibbles.is_afterstate(as_nibbles(s.board)) for s in slides if s.moved)
        moved += sum(slide.moved for slide in slides)
    assert moved > 1500


@pytest.mark.parametrize("text", ["#.##/789#/1.2#/.1.2", "####/789#/1212/2121"])
def test_no_slide_leads_to_a_board_with_gaps_on_every_side_or_none(text):
    assert not nibbles.is_afterstate(parse_board(text))


def test_the_symmetries_are_the_eight_images():
    for text in random_texts(20):
        found = {nibbles.image(parse_board(text), symmetry) for symmetry in range(8)}
        assert found == {*map(as_nibbles, images(board_of(text)))}


@pytest.mark.parametrize("text", ["####/789#/6#../#...", ".###/#8.#/9.76/.##."])
def test_fillings_are_numbered_in_order_wherever_the_free_cells_lie(text):
    by_half = {}
    for small in itertools.product(range(6), repeat=5):
        by_half.setdefault(sum(1 << symbol >> 1 for symbol in small), []).append(small)
    for half in (0, 7, 30, 63):
        expected = by_half.get(half, [])
        assert len(expected) == filling_counts()[5, half]
        assert fillings(5, half).tolist() == [nibbles.from_cells([*small]) for small in expected]
        texts = (text.replace(".", "{}").format(*small).replace("0", ".") for small in expected)
        boards = [*map(parse_board, texts)]
        assert [filling_number(numbering(), board) for board in boards] == [*range(len(boards))]


@pytest.mark.parametrize(
    "large", ["16384,8192,4096,2048/64,256,512,1024", "65536,32768,8192,4096/64,256,1024,2048"]
)
def test_every_stage_as_crowded_is_one_endgame(large):
    endgame = endgame_of(pack(Board.parse(f"{large}/2,4,0,32/0,0,0,2")))
    assert board_text(endgame) == "####/689#/12.5/...1"


@pytest.mark.parametrize(
    "second_row",
    [
        "64,128,512,1024",
        "32,256,512,1024",
        "64,128,256,1024",
        "256,512,1024,1024",
        "64,256,512,2048",
    ],
)
def test_other_boards_are_not_endgames(second_row):
    board = Board.parse(f"16384,8192,4096,2048/{second_row}/2,4,0,32/0,0,0,2")
    assert endgame_of(pack(board)) == NOT_AN_ENDGAME


def test_the_shipped_list_is_in_order_without_images_and_fits_the_cache():
    text = skeletons.SHIPPED.read_text()
    listed = skeletons.parse_skeletons(text)
    assert skeletons.skeletons_text(listed) == text
    assert len({min(nibbles.image(s, symmetry) for symmetry in range(8)) for s in listed}) == len(
        text.splitlines()
    )
    assert 10**8 < 2 * make_layout(listed).layer_sizes.sum() < 2 * 10**9
