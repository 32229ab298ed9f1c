"""Results files and `--resume`: nothing is lost, and nothing is mixed."""

import json
import shutil
from pathlib import Path

import pytest

from tests.arena.in_process import ShuffledWorkers, figures, played
from twofold.arena.match import Match
from twofold.arena.running.run import Run
from twofold.arena.storage.journal import Journal
from twofold.records.reading import read_record

SAMPLES = Path(__file__).parent / "samples"
SMALL = "--size 2x3 --games 4 --results games.jsonl --json"
READER = """
import pathlib
place = int(pathlib.Path("liking.txt").read_text())
choose = lambda board: board.legal_moves()[place]
"""


@pytest.fixture
def cut_short(command, monkeypatch):
    """Runs the command, and presses Ctrl-C once it has so many games."""

    def run(words, games):
        count = Run._count

        def count_and_interrupt(self, result):
            count(self, result)
            self.interrupted |= self.standings.games >= games

        with monkeypatch.context() as patch:
            patch.setattr(Run, "_count", count_and_interrupt)
            command(words, status=130)

    return run


def scratch_files(home):
    return sorted(home.glob("cache/arena/*"))


def edit_line(path, number, **changes):
    lines = path.read_text().splitlines()
    lines[number - 1] = json.dumps(json.loads(lines[number - 1]) | changes)
    path.write_text("\n".join(lines) + "\n")


def test_resume_goes_on_as_the_run_was_asked_for(command, cut_short, home, tmp_path):
    words = "greedy corner --games 900 --size 3x3 --seed 7 --target 64 --goal 32 --csv out.csv"
    cut_short(words, games=150)
    (tmp_path / "out.csv").unlink()
    resumed = command("greedy corner --resume --json")
    assert "of 900 games played" in command.errors
    assert (tmp_path / "out.csv").exists()
    assert scratch_files(home) == []
    assert resumed == command(words + " --json")


@pytest.mark.parametrize("less", ["--games 100", "--games 899", "--stop-early"])
def test_asking_for_less_never_deletes_a_run(command, cut_short, home, less):
    cut_short("greedy random --games 900", games=150)
    assert command(f"greedy random --resume --json {less}")["results"][0]["games"] < 900
    assert f"kept in {scratch_files(home)[0]}" in command.errors
    assert command("greedy random --resume --json")["results"][0]["games"] == 900


def test_more_games_are_remembered_too(command, cut_short):
    cut_short("greedy --size 2x2 --games 2000", games=10)
    cut_short("greedy --resume --games 3000", games=1000)
    assert command("greedy --resume --json")["results"][0]["games"] == 3000


def test_the_options_that_are_given_pick_the_run(command, cut_short, home):
    cut_short("greedy --size 2x2 --games 500", games=10)
    cut_short("greedy --size 2x3 --games 600", games=10)
    for other in ("greedy --size 3x3", "greedy --seed 1", "corner", "greedy corner"):
        command(f"{other} --resume", status=2)
        assert "nothing to resume" in command.errors
    assert command("greedy --size 2x2 --resume --json")["results"][0]["games"] == 500
    assert len(scratch_files(home)) == 1


def test_a_results_file_resumes_as_it_was_asked_for_but_names_no_output(command, cut_short):
    cut_short("greedy --size 2x2 --games 700 --results games.jsonl", games=10)
    edit_line(Path("games.jsonl"), 2, request={"games": 700, "csv": "planted.csv"})
    found = command("greedy --results games.jsonl --resume --json")
    assert (found["size"], found["results"][0]["games"]) == ("2x2", 700)
    assert not Path("planted.csv").exists()


def test_a_torn_line_is_played_again_and_no_game_counts_twice(tmp_path, monkeypatch):
    monkeypatch.setattr("twofold.arena.running.run.POLL_SECONDS", 0)
    monkeypatch.setattr("twofold.arena.running.workers.POLL_SECONDS", 0)
    match, path = Match(("random", "greedy"), games=60), tmp_path / "games.jsonl"
    with Journal(path, match) as journal:
        run = Run(match, journal)
        run.play(ShuffledWorkers(match, 4), lambda now: now.games >= 10 and run.interrupt())
    assert not run.finished
    path.write_bytes(path.read_bytes()[:-30])
    whole = [json.loads(line) for line in path.read_text().splitlines()[1:-1]]
    with Journal(path, match) as journal:
        run = Run(match, journal)
        run.prepare(ShuffledWorkers(match))
        run.play(pool := ShuffledWorkers(match, 2))
    games = pool.played + [(game["bot"], game["seed"]) for game in whole]
    assert len(games) == len(set(games)) == 120
    with Journal(path, match) as journal:
        assert figures(Run(match, journal)) == figures(run) == figures(played(match))


def test_two_arenas_cannot_write_to_one_file(command):
    match = Match(("greedy",))
    with Journal(Path("games.jsonl"), match) as journal:
        Run(match, journal).prepare(ShuffledWorkers(match))
        command("greedy --results games.jsonl", status=2)
    assert "another arena is writing" in command.errors
    command("greedy --results games.jsonl")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"score": 4000}, "its moves give the score"),
        ({"tile": 2048}, "its moves give the tile"),
        ({"board": "2,4,2/4,2,4"}, "its moves give the board"),
        ({"over": False}, "its moves give the over True"),
        ({"play": "0"}, "is illegal"),
        ({"moves": 10**15}, "cannot have"),
        ({"seed": 77}, "not a true result"),
    ],
)
def test_an_edited_result_is_refused(command, change, cause):
    command(f"greedy {SMALL}")
    edit_line(Path("games.jsonl"), 4, **change)
    stored = Path("games.jsonl").read_bytes()
    command(f"greedy {SMALL}", status=2)
    assert "games.jsonl, line 4," in command.errors
    assert cause in command.errors
    assert Path("games.jsonl").read_bytes() == stored


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ("greedy --seed 5", "with seed 0, not 5"),
        ("greedy --max-moves 9", "with max_moves None, not 9"),
        ("greedy --start 2,0,0/0,0,2", "with other start boards"),
        ("corner", "with other bots"),
    ],
)
@pytest.mark.parametrize("resume", ["", "--resume"])
def test_other_options_are_refused(command, other, cause, resume):
    command(f"greedy {SMALL}")
    command(f"{other} {SMALL} {resume}", status=2)
    assert cause in command.errors


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"version": 99}, "from a later Twofold"), ({"format": "notes"}, "the arena's heading")],
)
def test_another_kind_of_file_is_left_alone(command, change, cause):
    command(f"greedy {SMALL}")
    edit_line(Path("games.jsonl"), 1, **change)
    stored = Path("games.jsonl").read_bytes()
    command(f"greedy {SMALL} --games 9", status=2)
    assert cause in command.errors
    assert Path("games.jsonl").read_bytes() == stored


@pytest.mark.parametrize("more", ["", "--games 6"])
def test_a_bot_whose_data_file_changed_is_refused(command, more):
    Path("bot.py").write_text(READER)
    Path("liking.txt").write_text("0")
    first = command(f"bot.py {SMALL}")
    assert command(f"bot.py {SMALL}") == first
    Path("liking.txt").write_text("-1")
    command(f"bot.py {SMALL} {more}", status=2)
    assert "before bot.py changed (it now plays a stored game otherwise)" in command.errors


@pytest.mark.parametrize("edited", ["program", "parts/pick.py"])
def test_a_bot_whose_code_changed_is_refused(command, tmp_path, edited):
    Path("parts").mkdir()
    Path("parts/pick.py").write_text("choose = lambda board: board.legal_moves()[0]\n")
    Path("bot.py").write_text("from parts.pick import choose")
    Path("program").write_text("#!/bin/sh\necho left\n")
    Path("program").chmod(0o700)
    command(words := f"bot.py cmd:{tmp_path}/program {SMALL}")
    Path(edited).write_text(Path(edited).read_text() + "# Edited.\n")
    command(words, status=2)
    assert "changed (its files differ)" in command.errors


def test_a_bot_that_uses_chance_still_resumes(command):
    Path("bot.py").write_text(
        "import secrets\nchoose = lambda board: secrets.choice(board.legal_moves())"
    )
    command("bot.py --games 2 --results games.jsonl")
    assert command("bot.py --games 3 --results games.jsonl --json")["results"][0]["games"] == 3
    assert "does not repeat its games" in command.errors


def test_another_version_of_a_built_in_bot_is_shown_but_never_added_to(command):
    shown = command(f"greedy {SMALL}")["results"][0]["mean_score"]
    assert "another release" not in command.errors
    edit_line(Path("games.jsonl"), 1, bots=["corner"], release="0.1.0")
    assert command(f"corner {SMALL}")["results"][0]["mean_score"] == shown
    assert "begun by another release" in command.errors
    command(f"corner {SMALL} --games 5", status=2)
    assert "cannot grow: show it with --games 4" in command.errors


def test_results_name_who_really_played(command):
    words = "strong expectimax --size 2x2 --games 2 --results games.jsonl"
    assert "strong (played by expectimax)" in command(words)
    assert [it["player"] for it in command(words + " --json")["results"]] == ["expectimax"] * 2


def test_version_1_opens_though_its_program_is_gone(command):
    shutil.copy(SAMPLES / "results-v1.jsonl", "games.jsonl")
    command("cmd:sample-bot --size 2x2 --games 2 --results games.jsonl --records kept")
    records = [read_record(path.read_bytes()) for path in Path("kept").iterdir()]
    assert sorted(it.outcome()[1] for it in records) == [8, 8]


def test_version_1_by_an_earlier_strong_opens(command):
    shutil.copy(SAMPLES / "results-v1-strong.jsonl", "games.jsonl")
    found = command("strong greedy --max-moves 20 --games 2 --results games.jsonl --json")
    assert [result["mean_score"] for result in found["results"]] == [68, 108]
    assert "begun by another release" in command.errors


def test_version_1_cannot_grow_if_a_built_in_bot_now_plays_otherwise(command):
    path = Path(shutil.copy(SAMPLES / "results-v1-unfinished.jsonl", "games.jsonl"))
    shutil.copy(SAMPLES / "first.py.txt", "first.py")
    edit_line(path, 1, bots=["corner", "first.py"])
    stored = path.read_bytes()
    command("corner first.py --size 2x3 --results games.jsonl", status=2)
    assert "earlier version of corner, and cannot grow: show it with --games 3" in command.errors
    assert path.read_bytes() == stored


def test_an_unfinished_run_of_version_1_goes_on_and_is_kept(command, home):
    (home / "cache/arena").mkdir(parents=True)
    shutil.copy(SAMPLES / "results-v1-unfinished.jsonl", home / "cache/arena/old.jsonl")
    shutil.copy(SAMPLES / "first.py.txt", "first.py")
    resumed = command("greedy first.py --resume --games 9 --json")
    assert "resuming, with 3 of 9" in command.errors
    assert resumed == command("greedy first.py --size 2x3 --games 9 --json")
    assert len(scratch_files(home)) == 1


@pytest.mark.parametrize("sample", ["results-v2.jsonl", "results-v3.jsonl"])
def test_versions_2_and_3_open_and_grow(command, sample):
    shutil.copy(SAMPLES / sample, "games.jsonl")
    found = command("greedy corner --results games.jsonl --resume --json")
    assert (found["size"], found["starts"], found["results"][1]["games"]) == ("2x3", 1, 2)
    assert Path("games.jsonl").read_bytes() == (SAMPLES / sample).read_bytes()
    grown = command("greedy corner --results games.jsonl --resume --games 4 --json")
    assert grown == command("greedy corner --start 0,2,8/0,0,4 --games 4 --json")


def test_a_run_plays_with_no_cache_to_write_in(command, monkeypatch, tmp_path):
    expected = command("greedy --size 2x3 --games 4 --json")
    (tmp_path / "file").touch()
    monkeypatch.setenv("TWOFOLD_HOME", str(tmp_path / "file"))
    assert command("greedy --size 2x3 --games 4 --json") == expected
    assert "this run cannot be resumed" in command.errors
    command("greedy --games 4 --results file/games.jsonl", status=2)
