import itertools

from twofold import Board
from twofold.terminal import palette
from twofold.terminal.fit import fit, label


def test_a_board_that_is_given_a_fit_is_inside_its_room():
    fitted = refused = 0
    for size in itertools.product((2, 4, 5, 8), repeat=2):
        for tile in (2, 2048, 2**18, 2**100):
            board = Board([tile] * size[0] * size[1], size)
            assert fit(board, 80, 17)
            for width, height in itertools.product(range(0, 130, 9), range(0, 60, 7)):
                if shape := fit(board, width, height):
                    assert shape.board_width(board) <= width
                    assert shape.height * size[0] <= height
                    assert len(label(tile, shape.width)) <= shape.width
                fitted, refused = fitted + bool(shape), refused + (not shape)
    assert min(fitted, refused) > 1000


def test_tiles_up_to_131072_differ_and_all_can_be_read():
    def luminance(colour):
        channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        red, green, blue = (((channel + 0.055) / 1.055) ** 2.4 for channel in channels)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    colours = [palette.tile_colours(2**exponent) for exponent in range(1, 101)]
    assert len(set(colours[:17])) == 17
    for pair in colours:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair
