"""Matches between built-in bots, on workers that live in this process."""

import json
import random
import re
import shutil
import statistics
import tracemalloc
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twofold import Game, InvalidError, Size
from twofold.arena import players
from twofold.arena.journal import Journal
from twofold.arena.keeper import Keeper
from twofold.arena.match import Match, Result, pack_directions, unpack_directions
from twofold.arena.report import report_html
from twofold.arena.run import Run
from twofold.arena.standings import Standings
from twofold.arena.summary import summary
from twofold.bots.loading import load_bot
from twofold.records.reading import read_record

MATCH = Match(("random", "greedy"), games=60, seed=100)
SAMPLE = Path(__file__).parent / "samples" / "results-v1.jsonl"


class Crowd:
    """Its batches come back in a shuffled order, and it notes every game that it plays."""

    def __init__(self, match, size=1):
        self.players = players.Players(match)
        self.size = size
        self.played = []
        self.held = []
        self.chance = random.Random(size)

    def capacity(self):
        if self.held:
            future, batch = self.held.pop(self.chance.randrange(len(self.held)))
            future.set_result(batch)
        return self.size

    def submit(self, place, seeds):
        future, batch = Future(), self.players.play(place, seeds)
        self.played += [(result.bot, result.seed) for result in batch.results]
        if seeds:
            self.held.append((future, batch))
        else:
            future.set_result(batch)
        return future


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr("twofold.arena.run.GLANCE_SECONDS", 0)


def figures(run):
    found = summary(run.standings)
    for result in found["results"]:
        assert result.pop("moves_per_second") > 0
    return found


def played(match, size=1, **options):
    run = Run(match, **options)
    run.play(Crowd(match, size))
    return run


def test_the_figures_are_those_of_the_games():
    for result in figures(played(MATCH))["results"]:
        bot = load_bot(result["bot"])
        outcomes = [bot.play_game(seed, MATCH.size) for seed in range(100, 160)]
        scores = [outcome.score for outcome in outcomes]
        assert result["games"] == 60
        assert result["mean_score"] == pytest.approx(statistics.mean(scores))
        assert result["median_score"] == statistics.median(scores)
        assert result["reached"]["128"] == sum(it.board.max_tile >= 128 for it in outcomes) / 60
        assert (result["reached"]["2"], result["reached"]["2048"]) == (1, 0)


def test_neither_the_order_nor_the_batches_matter(monkeypatch):
    alone = figures(played(MATCH))
    assert figures(played(MATCH, size=7)) == alone
    monkeypatch.setattr(players, "BATCH_PATIENCE", 0)  # Every batch comes back unfinished.
    assert figures(played(MATCH, size=3)) == alone


def test_an_early_stop_falls_on_the_same_game():
    runs = [played(MATCH, size, enough=Standings.decided) for size in (1, 9)]
    assert all(run.stopped_early and run.standings.games < 60 for run in runs)
    assert figures(runs[0]) == figures(runs[1])
    assert figures(runs[0])["comparisons"][0]["verdict"] == "worse"


def test_the_move_limit_and_the_target_end_games():
    (limited,) = figures(played(Match(("greedy",), 5, size=Size(8, 8), max_moves=50)))["results"]
    assert (limited["moves"], limited["unfinished"], limited["forfeits"]) == (250, 5, 0)
    (aimed,) = figures(played(Match(("greedy",), 5, target=32)))["results"]
    assert (aimed["reached"]["32"], aimed["reached"]["64"], aimed["unfinished"]) == (1, 0, 5)


def test_a_run_resumes_after_a_torn_line_and_plays_no_game_twice(tmp_path):
    path = tmp_path / "games.jsonl"
    with Journal(path, MATCH) as journal:
        run = Run(MATCH, journal)
        run.play(Crowd(MATCH, 4), lambda now: now.games >= 10 and run.interrupt())
    assert not run.finished
    path.write_bytes(path.read_bytes()[:-30])
    whole = [json.loads(line) for line in path.read_text().splitlines()[1:-1]]
    with Journal(path, MATCH) as journal:
        run = Run(MATCH, journal)
        run.play(crowd := Crowd(MATCH, 2))
    games = crowd.played + [(game["bot"], game["seed"]) for game in whole]
    assert len(games) == len(set(games)) == 120
    with Journal(path, MATCH) as journal:
        assert figures(Run(MATCH, journal)) == figures(run) == figures(played(MATCH))


def test_a_results_file_of_version_1_is_read(tmp_path):
    match = Match(("cmd:sample-bot",), games=2, size=Size(2, 2))
    with Journal(Path(shutil.copy(SAMPLE, tmp_path)), match) as journal:
        run = Run(match, journal, Keeper(match, tmp_path / "records"))
    assert run.finished
    records = [read_record(path.read_bytes()) for path in (tmp_path / "records").iterdir()]
    assert sorted(it.outcome()[1] for it in records) == [8, 8]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (('"seed": 0, "max', '"seed": 5, "max'), "with seed 5, not 0"),
        (('"version": 1', '"version": 2'), "with version 2, not 1"),
        (('"fingerprints": ["', '"fingerprints": ["0'), "before a bot changed"),
        (("twofold-arena", "notes"), "does not start with the arena's heading"),
    ],
)
def test_another_file_is_refused_and_left_alone(tmp_path, change, cause):
    (path := tmp_path / "games.jsonl").write_text(text := SAMPLE.read_text().replace(*change))
    with pytest.raises(InvalidError, match=cause):
        Journal(path, Match(("cmd:sample-bot",), size=Size(2, 2)))
    assert path.read_text() == text


def test_the_worst_and_best_games_are_kept(tmp_path):
    match = Match(("greedy",), games=40)
    run = played(match, 3, keeper=Keeper(match, tmp_path, worst=2, best=1))
    run.keeper.finish()
    scores = sorted(run.standings.tallies[0].scores.elements())
    records = [read_record(path.read_bytes()) for path in tmp_path.iterdir()]
    assert sorted(record.outcome()[1] for record in records) == [*scores[:2], scores[-1]]
    assert all(record.start == Game(record.seed).board for record in records)


@given(st.lists(st.integers(0, 3)).map(bytes))
def test_directions_survive_packing(directions):
    assert unpack_directions(pack_directions(directions), len(directions)) == directions


def test_memory_does_not_grow_with_the_games():
    class Instant:
        def capacity(self):
            return 1

        def submit(self, place, seeds):
            results = [Result(place, it, it % 99, 8, 9, 0.1, True, "", None, "0") for it in seeds]
            (future := Future()).set_result(players.Batch(results, 1e-6))
            return future

    def peak(games):
        tracemalloc.start()
        Run(Match(("any",), games)).play(Instant())
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(20_000) < 1.3 * peak(4_000)


@pytest.mark.parametrize("scores", [(0, 0), (4, 40_000), (1000, 1200)])
def test_the_report_stands_alone_and_keeps_text_as_text(scores):
    standings = Standings(Match(("<script>a.py", "b")))
    for seed in range(30):
        standings.add(
            [
                Result(place, seed, score * (1 + seed % 4), 64, 9, 0.1, True, "2", "<img>", "0")
                for place, score in enumerate(scores)
            ]
        )
    page = report_html(standings)
    assert not re.search(r"<script|<img|src=|href=|url\(", page)
    assert "&lt;script&gt;a.py" in page
    assert sum(map(int, re.findall(r"(\d+) of 30 games", page))) == 60
    assert ("logarithmic" in page) == (scores == (4, 40_000))
    assert "100% <small>(88.4 to 100)" in page


def test_games_by_an_earlier_edition_of_a_bot_are_shown_but_never_added_to(tmp_path):
    path = tmp_path / "results.jsonl"
    path.write_bytes(stored := SAMPLE.with_name("results-v1-strong.jsonl").read_bytes())
    match = Match(("strong", "greedy"), games=2, max_moves=20)
    with Journal(path, match) as journal:
        assert Run(match, journal).finished
        with pytest.raises(InvalidError, match=r"earlier release.*--games 2"):
            Run(replace(match, games=3), journal)
    assert path.read_bytes() == stored
