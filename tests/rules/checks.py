"""What the rules must do. Each check takes the rules to judge: the shipped ones, or a mutant."""

import itertools
import random

from tests.rules.oracle import oracle_line, oracle_slide, potential

SMALL_ROWS = list(itertools.product([0, 2, 4, 8, 16], repeat=4))
CHECKS = []


def check(function):
    CHECKS.append(function)
    return function


def random_boards(rules, count, tiles=(0, 0, 2, 2, 4, 8, 16), sizes=((4, 4),)):
    chance = random.Random(2048)
    for rows, columns in itertools.islice(itertools.cycle(sizes), count):
        yield rules.Board(chance.choices(tiles, k=rows * columns), (rows, columns))


def count_tiles(cells):
    return sum(map(bool, cells))


def rows_against_the_oracle(slide_line):
    """The small rows on which a slide and the oracle disagree."""
    expected = {row: oracle_line(row) for row in SMALL_ROWS}
    return [row for row, (line, made) in expected.items() if slide_line(row) != (line, sum(made))]


@check
def a_merge_is_sealed(rules):
    assert rules.slide_line((4, 4, 8, 0))[0] == (8, 8, 0, 0)


@check
def four_equal_tiles_make_two(rules):
    assert rules.slide_line((4, 4, 4, 4))[0] == (8, 8, 0, 0)


@check
def the_pair_nearest_the_wall_merges(rules):
    board = rules.Board.parse("4,4,4/0,0,0")
    assert board.slide("left").board.rows[0] == (8, 4, 0)
    assert board.slide("right").board.rows[0] == (0, 4, 8)


@check
def all_625_small_rows_match_the_oracle(rules):
    assert len(SMALL_ROWS) == 625
    assert rows_against_the_oracle(rules.slide_line) == []
    slides = [rules.Board.from_rows([row, [0] * 4]).slide("left") for row in SMALL_ROWS]
    assert sum(slide.points > 0 for slide in slides) == 284
    assert sum(slide.moved for slide in slides) == 464


@check
def a_slide_keeps_the_sum_and_merges_at_most_half_the_cells(rules):
    for row in SMALL_ROWS:
        line, _ = rules.slide_line(row)
        assert sum(line) == sum(row)
        assert 0 <= count_tiles(row) - count_tiles(line) <= len(row) // 2


@check
def a_slide_merges_at_most_half_the_tiles(rules):
    for row in SMALL_ROWS:
        assert count_tiles(row) - count_tiles(rules.slide_line(row)[0]) <= count_tiles(row) // 2


@check
def a_merge_takes_two_tiles_and_leaves_one(rules):
    for row in SMALL_ROWS:
        assert count_tiles(row) - count_tiles(rules.slide_line(row)[0]) == len(oracle_line(row)[1])


@check
def every_size_and_direction_matches_the_oracle(rules):
    sizes = list(itertools.product(range(2, 9), repeat=2))
    for board in random_boards(rules, 5 * len(sizes), (0, 0, 2, 4, 65536, 2**70), sizes):
        for direction in rules.Direction:
            after, points, moved = board.slide(direction)
            assert (after.rows, points) == oracle_slide(board.rows, direction)
            assert moved == (after.rows != board.rows)


@check
def repeated_slides_settle(rules):
    needed_several = 0
    for board, direction in zip(random_boards(rules, 800), itertools.cycle(rules.Direction)):
        slides, slide = 0, board.slide(direction)
        while slide.moved:
            assert slides == 0 or count_tiles(slide.board.cells) < count_tiles(board.cells)
            slides, board = slides + 1, slide.board
            assert slides <= 4
            slide = board.slide(direction)
        assert oracle_slide(board.rows, direction) == (board.rows, 0)
        needed_several += slides > 1
    assert needed_several > 100


@check
def the_board_gives_the_score_after_every_move(rules):
    moves = 0
    for seed in range(25):
        game, chance = rules.Game(seed), random.Random(seed)
        fours = game.board.cells.count(4)
        while not game.over and game.moves < 1000:
            tile_sum = sum(game.board.cells)
            assert game.play(chance.choice(game.board.legal_moves()))
            fours += sum(game.board.cells) - tile_sum == 4
            assert game.score == potential(game.board) - 4 * fours
        assert game.over
        moves += game.moves
    assert moves > 2000


@check
def ten_free_cells_stay_free_when_nothing_moves(rules):
    board = rules.Board.parse("2,4,0,0/8,0,0,0/4,2,0,0/16,0,0,0")
    game = rules.Game(1, start=board)
    assert len(board.empty_cells()) == 10
    assert not game.play("left")
    assert (game.board, game.score, game.moves) == (board, 0, 0)


@check
def a_step_brings_one_tile_or_changes_nothing(rules):
    boards = itertools.chain(
        random_boards(rules, 1250), random_boards(rules, 1250, (2, 4, 8, 16, 32, 64))
    )
    still = 0
    for seed, board in enumerate(boards):
        game, direction = rules.Game(seed, start=board), rules.Direction(seed % 4)
        after, points = oracle_slide(board.rows, direction)
        assert game.play(direction) == (after != board.rows)
        pairs = zip(itertools.chain(*after), game.board.cells, strict=True)
        changes = [(old, new) for old, new in pairs if old != new]
        if after == board.rows:
            assert (changes, game.score, game.moves) == ([], 0, 0)
            still += 1
        else:
            assert changes in ([(0, 2)], [(0, 4)])
            assert (game.score, game.moves) == (points, 1)
    assert 100 < still < 1000


@check
def game_over_is_the_same_asked_two_ways(rules):
    tiles, sizes = [2**exponent for exponent in range(1, 11)], [(4, 4), (4, 4), (2, 5), (5, 3)]
    boards = [
        *random_boards(rules, 2000, [0, *tiles], sizes),
        *random_boards(rules, 2000, tiles, sizes),
    ]
    over = 0
    for board in boards:
        stuck = all(oracle_slide(board.rows, way)[0] == board.rows for way in rules.Direction)
        assert board.can_slide() != stuck
        over += stuck
    assert sum(0 not in board.cells for board in boards) > 2000
    assert 100 < over < 1000


@check
def the_chequerboard_is_over(rules):
    board = rules.Board.parse("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2")
    assert rules.Game(1, start=board).over
    assert board.legal_moves() == ()
