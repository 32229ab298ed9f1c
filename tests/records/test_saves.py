"""Saved games: they play by the rules, and neither damage nor another window loses one."""

import itertools
import os
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import pytest

from twofold import Board, Direction, Game, InvalidError, TwofoldError
from twofold.records import save_schema
from twofold.records.record import Record
from twofold.records.save_schema import DamagedError
from twofold.records.saved_game import SavedGame
from twofold.records.saves import Saves
from twofold.records.statistics import Statistics, statistics_by_size

SAMPLES = Path(__file__).parent / "samples"


def fresh(seed=1, size=(4, 4), start=None):
    return SavedGame.starting_as(Game(seed, size, start=start))


def advance(game, moves=10**9):
    """Go round the directions until that many have moved, or the game is over."""
    goal = game.moves + moves
    for direction in itertools.cycle(Direction):
        if game.moves == goal or (not game.play(direction) and game.over):
            return game
    raise AssertionError


def store(*games):
    with Saves() as saves:
        for game in games:
            saves.save(game)
    return saves.path


def records():
    with Saves() as saves:
        return [game.record() for game in saves.games()]


def tamper(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


@pytest.fixture
def saves():
    with Saves() as saves:
        yield saves


def test_a_game_reloaded_after_every_action_follows_game(saves):
    chance = random.Random(4)
    oracle, game = Game(9, (3, 4)), fresh(9, (3, 4))
    done = {"play": 0, "undo": 0, "redo": 0}
    for _ in range(500):
        action = chance.choice(["play", "play", "undo", "redo"])
        arguments = [chance.choice(list(Direction))] if action == "play" else []
        changed = getattr(oracle, action)(*arguments)
        assert getattr(game, action)(*arguments) == changed
        done[action] += changed
        saves.save(game)
        game = saves.game(1)
        assert (game.board, game.score, game.moves) == (oracle.board, oracle.score, oracle.moves)
    assert min(done.values()) > 20
    assert game.record() == Record.of(oracle, ["undo"])


def test_undo_after_a_slide_that_moves_nothing_gives_the_board_before_the_move():
    game = fresh(2, start=Board.parse("2,4,8/0,0,0/0,0,0"))
    start = game.board
    assert game.play(Direction.DOWN)
    stuck = set(Direction) - set(game.board.legal_moves())
    after = game.position
    assert not game.play(stuck.pop())
    assert game.position is after
    assert game.undo()
    assert game.board == start


def test_undo_takes_back_the_win_and_the_end():
    winner = fresh(start=Board.parse("1024,1024/0,0"))
    winner.play(Direction.LEFT)
    loser = advance(fresh(size=(2, 2)))
    store(winner, loser)
    with Saves() as saves:
        loser, winner = saves.games()
        assert (winner.won, loser.over) == (True, True)
        winner.undo()
        loser.undo()
        assert (winner.won, loser.over) == (False, False)


def test_scores_past_64_bits_are_saved():
    game = fresh(start=Board([2**80, 2**80, 0, 0], (2, 2)))
    game.play(Direction.LEFT)
    store(game)
    assert records()[0].outcome()[1] == 2**81


def test_the_statistics_show_a_finished_game(saves):
    game = advance(fresh())
    store(game, fresh(2))
    assert game.over
    assert statistics_by_size(saves.games()) == {
        (4, 4): Statistics(1, 0, 1, 0, game.moves, game.score, game.board.max_tile, game.score)
    }


@pytest.mark.parametrize("mark", ["undo", "hint", "autoplay"])
def test_a_game_counts_as_it_stood_at_its_first_help(saves, mark):
    fair, helped = advance(fresh(), 10), advance(fresh(), 30)
    earned = helped.score
    helped.mark(mark)
    advance(helped, 5).mark("hint")
    store(fair, advance(helped), advance(fresh(size=(5, 5)), 200))
    figures = statistics_by_size(saves.games())[4, 4]
    assert (figures.games, figures.marked, figures.finished, figures.moves) == (2, 1, 0, 40)
    assert helped.score > figures.best_score == saves.best_score_beside(fresh()) == earned


def test_a_win_and_its_moves_outlast_an_undo_past_them(saves):
    game = SavedGame.starting_as(Game(1, (5, 5)), goal=256)
    while not game.won:
        advance(game, 1)
    winning = game.record()
    for _ in range(20):
        game.undo()
    game.play(game.board.legal_moves()[-1])
    store(game)
    figures = statistics_by_size(saves.games())[5, 5]
    assert (saves.game(1).won, figures.won, figures.best_tile) == (False, 1, 256)
    assert saves.game(1).original_record() == winning


def test_set_up_and_imported_games_set_no_record(saves):
    store(advance(fresh(start=Board.parse("2048,2,0/0,0,0/0,0,0"))))
    saves.import_record(advance(fresh(size=(3, 3))).record())
    assert statistics_by_size(saves.games()) == {(3, 3): Statistics(games=2, marked=2)}


def test_an_import_is_saved_once_and_redo_gives_back_its_own_tiles(saves):
    record = replace(advance(fresh(), 30).record(), seed=None)
    game, is_new = saves.import_record(record)
    for _ in range(30):
        game.undo()
    saves.save(game)
    game, is_new_again = saves.import_record(record)
    assert (is_new, is_new_again, game.moves) == (True, False, 0)
    while game.redo():
        pass
    assert game.record().steps == record.steps
    assert advance(game, 5).record().outcome() == (game.board, game.score)


def test_undoing_a_finished_game_keeps_its_result_and_cannot_better_it(saves):
    game = advance(fresh(size=(3, 3)))
    result = game.score
    chance = random.Random(1)
    while game.score <= result:
        for _ in range(10 * game.over):
            game.undo()
        game.play(chance.choice(list(Direction)))
    store(advance(game))
    figures = statistics_by_size(saves.games())[3, 3]
    assert (figures.best_score, figures.finished, figures.marked) == (result, 1, 0)


def test_a_long_game_loads_moves_undoes_and_saves_with_the_work_of_a_short_one(home, monkeypatch):
    def work_for(moves):
        path = home / f"{moves}.sqlite3"
        with Saves(path) as saves:
            saves.save(advance(fresh(size=(8, 8)), moves))
        work = {"sqlite": 0, "python": 0}

        def count(kind):
            work[kind] += 1

        def counting_connect(*arguments, connect=sqlite3.connect, **options):
            connection = connect(*arguments, **options)
            connection.set_progress_handler(lambda: count("sqlite"), 1)
            return connection

        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting_connect)
            sys.setprofile(lambda *_: count("python"))
            try:
                with Saves(path) as saves:
                    game = next(saves.games())
                    saves.best_score_beside(game)
                    for action in [game.undo] * 5 + [game.redo, lambda: advance(game, 1)] * 2:
                        action()
                        saves.save(game)
            finally:
                sys.setprofile(None)
        assert game.moves == moves - 2
        return work

    short, long = work_for(50), work_for(50_000)
    assert 0 < long["sqlite"] < 1.2 * short["sqlite"]
    assert 0 < long["python"] < 2 * short["python"]  # A fuller board takes more sliding.


def test_a_second_window_saves_a_copy_and_both_games_are_whole(saves):
    store(advance(fresh(), 20))
    with Saves() as other:
        mine, theirs = saves.game(1), other.game(1)
        other.save(theirs)  # Only looking changes nothing.
        for _ in range(10):
            mine.undo()
        mine.play(mine.board.legal_moves()[-1])
        saves.save(mine)
        assert saves.take_notices() == []
        other.save(advance(theirs, 5))
        assert "another window" in other.take_notices()[0]
        saves.save(advance(mine, 1))
    assert (mine.number, theirs.number, theirs.marks) == (1, 2, {"undo"})
    assert [record.outcome()[0] for record in records()] == [mine.board, theirs.board]


PLAYER = """
import itertools
from twofold import Direction
from twofold.records.saves import Saves
from twofold.terminal.session import Session
session = Session.begin(Saves(), (8, 8), new=True)
for direction in itertools.cycle(Direction):
    session.slide(direction)
    if not session.saves.write_failure:
        print(session.game.number, session.game.moves, flush=True)
"""


def test_windows_that_start_together_and_are_killed_lose_no_move():
    command = [sys.executable, "-c", PLAYER]
    players = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    reached = {}
    try:
        for player, lines in zip(players, (5, 60, 200), strict=True):
            said = [player.stdout.readline() for _ in range(lines)]
            player.kill()
            number, moves = map(int, [*said, *player.stdout][-1].split())
            reached[number] = moves
    finally:
        for player in players:
            player.kill()
            player.communicate()
    with Saves() as saves:
        games = list(saves.games())
        assert len(games) == len(reached) == 3
        for game in games:
            assert game.moves >= reached[game.number] > 0
            assert game.record().outcome() == (game.board, game.score)
        assert saves.take_notices() == []


def test_games_wait_while_the_file_is_locked(saves):
    first, second = advance(fresh(), 5), advance(fresh(2), 7)
    saves.save(first)
    with closing(sqlite3.connect(saves.path)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        saves.save(advance(first, 5))
        saves.save(second)
        assert "locked" in saves.write_failure
        assert list(saves.games()) == [second, first]
    saves.save(advance(second, 1))
    assert saves.write_failure is None
    assert records() == [second.record(), first.record()]


def test_a_disk_that_fills_in_the_middle_of_a_save_loses_nothing(saves):
    game = fresh(size=(8, 8))
    saves.save(game)
    saves._file._connection.execute("PRAGMA max_page_count = 8")
    saves.save(advance(game, 500))
    assert "full" in saves.write_failure
    saves._file._connection.execute("PRAGMA max_page_count = 1000")
    saves.save(game)
    assert records() == [game.record()]


def test_a_home_that_cannot_be_made_keeps_games_in_memory(home):
    (home / "file").touch()
    with Saves(home / "file" / "saves.sqlite3") as saves:
        saves.save(game := advance(fresh(), 20))
        assert saves.write_failure.startswith("Not saved")
        assert list(saves.games()) == [game]
        assert saves.best_score_beside(fresh()) == game.score


def test_a_read_only_home_still_resumes(home):
    game = advance(fresh(), 20)
    store(game).chmod(0o444)
    home.chmod(0o555)
    try:
        if os.access(home, os.W_OK):
            pytest.skip("permissions do not bind this user")
        with Saves() as saves:
            assert saves.write_failure.startswith("Not saved")
            assert saves.game(1).record() == game.record()
    finally:
        home.chmod(0o755)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"not a save" * 99, lambda data: data[:200], lambda data: data[:-4096]],
    ids=["overwritten", "cut at the head", "cut at the tail"],
)
def test_a_damaged_file_is_kept_and_saving_goes_on(home, damage):
    for count in (1, 2):
        path = store(advance(fresh(size=(8, 8)), 300))
        path.write_bytes(damaged := damage(path.read_bytes()))
        kept = home / f"saves-damaged-{count}.sqlite3"
        with Saves() as saves:
            assert str(kept) in saves.take_notices()[0]
            saves.save(game := advance(fresh(), 3))
        assert kept.read_bytes() == damaged
        assert records()[0] == game.record()


def test_whichever_page_is_lost_the_rest_opens_and_new_games_are_saved(home):
    whole = store(*(advance(fresh(seed), 1) for seed in range(300))).read_bytes()
    noticed = 0
    for at in range(0, len(whole), 4096):
        path = home / f"{at}.sqlite3"
        path.write_bytes(whole[:at] + bytes(4096) + whole[at + 4096 :])
        with Saves(path) as saves:
            survivors, notices = len(list(saves.games())), saves.take_notices()
            assert survivors == 300 or notices
            noticed += bool(notices)
            saves.save(game := advance(fresh(), 3))
        with Saves(path) as saves:
            assert next(saves.games()).record() == game.record()
    assert noticed > 15


def test_whole_games_are_rescued_from_a_damaged_file():
    early = advance(fresh())
    early.undo()
    path = store(early, advance(fresh(size=(8, 8)), 300))
    path.write_bytes(path.read_bytes()[:-4096])
    with Saves() as saves:
        assert "rescued: 1." in saves.take_notices()[0]
        (game,) = saves.games()
        assert (game.record(), game.counted_score) == (early.record(), early.counted_score)


@pytest.mark.parametrize(
    "change",
    [
        "positions SET board = 'junk' WHERE moves = 9",
        "positions SET score = '99999' WHERE moves = 9",
        "positions SET previous = id WHERE moves = 9",
        "positions SET cell = NULL WHERE moves = 9",
        "games SET position = 999 WHERE number = 2",
        "games SET undone = 'x9' WHERE number = 2",
        "games SET goal = '3' WHERE number = 2",
        "games SET original = 999 WHERE number = 2",
        "games SET seed = 'x' WHERE number = 2",
        "games SET played = 1e300 WHERE number = 2",
    ],
)
def test_one_damaged_game_is_named_and_the_others_load(change):
    tamper(store(advance(fresh(), 5), advance(fresh(), 9)), f"UPDATE {change}")
    with Saves() as saves:
        assert [game.number for game in saves.games()] == [1]
        assert "Game 2 is damaged" in saves.take_notices()[0]
        with pytest.raises(DamagedError, match=r"^game 2 is damaged\. It stays in [^:]*$"):
            saves.game(2)


def test_random_damage_gives_only_our_own_errors(home):
    games = [advance(fresh(seed, (3, 3)), 12) for seed in range(5)]
    games[0].undo()
    whole, chance, noticed = store(*games).read_bytes(), random.Random(2), 0
    used = [at for at, byte in enumerate(whole) if byte]
    for trial in range(150):
        data = bytearray(whole)
        for at in chance.sample(used, 4):
            data[at] = chance.randrange(256)
        (path := home / f"{trial}.sqlite3").write_bytes(data)
        with Saves(path) as saves:
            for game in list(saves.games()):
                with suppress(TwofoldError):
                    game.redo()
                    game.original_record().outcome()
                    saves.save(game)
            noticed += bool(saves.take_notices())
    assert noticed > 50


def test_undo_stops_at_damage_in_the_history(saves):
    tamper(store(advance(fresh(), 5)), "DELETE FROM positions WHERE moves = 3")
    game = saves.game(1)
    game.undo()
    with pytest.raises(DamagedError):
        game.undo()
    assert game.moves == 4


def test_a_later_version_is_left_alone():
    path = store(advance(fresh(), 5))
    tamper(path, "PRAGMA user_version = 3")
    before = path.read_bytes()
    with Saves() as saves:
        saves.save(fresh())
        assert "version 3" in saves.write_failure
    assert path.read_bytes() == before


@pytest.mark.parametrize("writable", [True, False])
def test_version_1_opens(home, monkeypatch, writable):
    def refuse(_):
        raise PermissionError(13, "Permission denied")

    shutil.copy(SAMPLES / "saves-v1.sqlite3", home / "saves.sqlite3")
    if not writable:
        monkeypatch.setattr(save_schema, "open_for_writing", refuse)
    with Saves() as saves:
        practice, finished = saves.games()
        assert finished.record().outcome() == (Board.parse("2,8,2,4,2,4,2,8,2"), 36)
        assert saves.best_score_beside(fresh(size=(3, 3))) == 36
        assert (practice.marks, practice.moves) == ({"setup", "undo"}, 2)
        assert practice.redo()
        assert saves.setting("keyboard") == "azerty"
        with pytest.raises(InvalidError, match="no game 3"):
            saves.game(3)
        finished.undo()
        saves.save(finished)
        assert (saves.game(1).counted_score, saves.game(1).goal) == (36, 2048)
        assert (saves.write_failure is None) == writable


def test_version_2_opens(home):
    shutil.copy(SAMPLES / "saves-v2.sqlite3", home / "saves.sqlite3")
    with Saves() as saves:
        imported, helped = saves.games()
        assert (helped.goal, helped.moves, helped.counted.moves) == (512, 7, 9)
        assert (imported.marks, imported.record().seed) == ({"import", "undo"}, None)
        assert imported.redo()
        assert imported.record().steps == imported.original_record().steps
