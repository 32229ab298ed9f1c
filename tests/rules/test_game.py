import pickle
from collections import Counter

import pytest

from twofold import Board, Direction, Game, IllegalError, InvalidError, Size, Spawn
from twofold.rules.rng import GOLDEN_GAMMA, MAX_SEED, draw, mix
from twofold.rules.spawn import choose_spawn, tile_from
from twofold.rules.spawner import BATCH, MAX_COUNTED_SUM, Spawner, batch_sum


def test_the_mixer_gives_the_first_outputs_of_splitmix64():
    outputs = [mix(step * GOLDEN_GAMMA % 2**64) for step in (1, 2, 3)]
    assert outputs == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


def test_spawns_are_even_over_the_empty_cells_and_a_tenth_are_fours():
    board = Board.parse("0,2,0/8,0,4/0,2,0")
    spawns = [choose_spawn(board, seed, counter) for seed in range(100) for counter in range(100)]
    cells = Counter(spawn.cell for spawn in spawns)
    assert sorted(cells) == [0, 2, 4, 6, 8]
    assert all(1850 < count < 2150 for count in cells.values())
    assert 900 < sum(spawn.tile == 4 for spawn in spawns) < 1100


def test_undo_cannot_reroll_a_spawn_and_a_new_move_ends_redo():
    game = Game(7)
    first, second = game.board.legal_moves()[:2]
    game.play(first)
    board = game.board
    assert game.undo()
    assert not game.undo()
    game.play(second)
    assert not game.redo()
    game.undo()
    game.play(first)
    assert game.board == board


def test_a_won_game_goes_on():
    game = Game(1, start=Board.parse("1024,1024,0/0,0,0/0,0,0"))
    assert not game.won
    game.play("left")
    assert game.won
    assert game.play("down")


@pytest.mark.parametrize("seed", [-1, MAX_SEED + 1, 1.5, "7", True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(InvalidError, match="not a seed"):
        Game(seed)


@pytest.mark.parametrize("text", ["1x4", "9", "4x4x4", "", "four", "-4x4"])
def test_a_bad_size_is_refused(text):
    with pytest.raises(InvalidError):
        Size.parse(text)


def test_directions_have_three_spellings_in_any_case():
    for number, word in enumerate(["up", "down", "left", "right"]):
        spellings = [word, word.upper(), word[0].upper(), str(number)]
        assert {Direction.parse(text) for text in spellings} == {Direction(number)}


def test_a_tile_goes_only_in_an_empty_cell():
    for cell in (0, 4, -1):
        with pytest.raises(IllegalError):
            Board.parse("2,0/0,0").place(cell, 2)


def test_values_survive_repr_and_pickle():
    board = Board.parse("2,2,0/0,0,4")
    for value in (board, board.size, Direction.UP, Spawn(3, 2)):
        assert eval(repr(value)) == pickle.loads(pickle.dumps(value)) == value
    assert len({board, Board(board.cells, (2, 3)), Board(board.cells, (3, 2))}) == 2


@pytest.mark.parametrize(("seed", "size", "fours"), [(7, (4, 4), 0.1), (0, (3, 5), 0.5)])
def test_a_spawner_gives_the_seeds_own_game_fresh_or_kept(seed, size, fours):
    game, kept = Game(seed, size, fours=fours), Spawner(seed, fours)
    assert kept.spawn(kept.spawn(Board.empty(size))) == game.board
    while not game.over:
        direction = game.board.legal_moves()[0]
        afterstate = game.board.slide(direction).board
        game.play(direction)
        assert Spawner(seed, fours).spawn(afterstate) == kept.spawn(afterstate) == game.board
    assert game.moves > 50


@pytest.mark.parametrize("fours", [0.0, 0.1, 0.5, 1.0])
def test_a_batch_sums_to_its_single_draws(fours):
    for seed, first in [(0, 0), (7, 1), (MAX_SEED, 100_000)]:
        tiles = [tile_from(draw(seed, first + place), fours) for place in range(BATCH)]
        assert batch_sum(seed, first, fours) == sum(tiles)


def test_a_fresh_spawner_finds_its_place_late_in_a_game():
    game = Game(3, (8, 8))
    for move in range(2000):
        before, legal = game.board, game.board.legal_moves()
        direction = legal[move % len(legal)]
        game.play(direction)
        if game.moves % 100 == 0:
            assert Spawner(3).spawn(before.slide(direction).board) == game.board


def test_a_spawner_draws_afresh_for_a_repeated_board():
    spawner = Spawner(1)
    boards = [spawner.spawn(Board.empty()) for _ in range(2000)]
    assert len(set(boards)) == 32
    assert 150 < sum(board.max_tile == 4 for board in boards) < 250


def test_fresh_spawners_with_one_seed_vary_past_the_counted_sums():
    board, tiles = Board([MAX_COUNTED_SUM * 2] + [0] * 63, (8, 8)), Counter()
    for _ in range(63):
        after = Spawner(1, 0.5).spawn(board)
        tiles[sum(after.cells) - sum(board.cells)] += 1
        board = after
    assert min(tiles[2], tiles[4]) > 15
