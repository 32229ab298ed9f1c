"""The coach is written twice. From the same evaluations, both must give the same reviews."""

import json
import random
import subprocess
from pathlib import Path

import pytest

from tools.write_coach_cases import HINTS, evaluation, hint_for
from twofold import Board, Game
from twofold.coach import Coach, GameSummary, Progress, Reviewer
from twofold.coach.coach import goal_on
from twofold.coach.hint import names
from twofold.records.record import Record
from twofold.records.record_json import record_to_json

# A start, the share of random moves, and the most moves.
GAMES = [
    ("0,0,0,0/0,2,0,0/0,0,2,0/0,0,0,0", 1, 300),
    ("0,0,0,0/0,0,0,2/64,32,8,4/1024,512,256,128", 0.05, 120),
    ("16384,8192,256,4/64,32,8,2/4,8,0,0/0,0,2,0", 0.2, 100),
    ("2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2", 0, 0),
    ("2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2", 0, 40),
    ("2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2", 0.1, 40),
    ("1024,512,256,128,64/2,4,8,16,32/0,0,0,2,0", 0.3, 100),
    ("2,2/0,4", 0.5, 20),
]


class RecordingCoach(Coach):
    """Keeps each board's evaluation, in the form that the page takes."""

    def __init__(self):
        super().__init__()
        self.evaluations = {}

    def hint(self, board, goal=2048, *, plan=False):
        goal = goal_on(board, goal)
        if board.size == (4, 4):
            found = evaluation(board, goal)
            hint = hint_for(board, goal, found)
        else:
            hint = HINTS.hint(board, goal, plan=False)
            found = {"order": names(hint.order), "line": names(hint.line), "winIn": hint.win_in}
        self.evaluations[str(board)] = found or {"line": [], "winIn": None}
        return hint


def reviewed(seed, start, slips, most):
    coach, game, chance = (
        RecordingCoach(),
        Game(seed, start=Board.parse(start)),
        random.Random(seed),
    )
    while not game.over and game.moves < most:
        is_slip = chance.random() < slips
        game.play(
            chance.choice(game.board.legal_moves()) if is_slip else coach.hint(game.board).best
        )
    review = Reviewer(coach, Record.of(game)).finish()
    return review, {"record": record_to_json(Record.of(game)), "evaluations": coach.evaluations}


def test_the_page_reviews_games_and_sums_them_up_as_python_does():
    reviews, jobs = zip(*(reviewed(seed, *game) for seed, game in enumerate(GAMES)), strict=True)
    script = Path(__file__).parent / "node" / "review-games.mjs"
    node = subprocess.run(
        ["node", script], input=json.dumps(jobs), capture_output=True, encoding="utf-8", check=True
    )
    page = json.loads(node.stdout, parse_float=lambda text: pytest.approx(float(text)))

    for game, review in zip(page["games"], reviews, strict=True):
        for move, judgement in zip(game.pop("moves"), review.moves, strict=True):
            assert move == judgement.to_object()
        assert game == review.to_object(with_moves=False)
    summaries = [GameSummary.of(review) for review in reviews]
    assert page["summaries"] == [summary.to_object() for summary in summaries]
    for count, progress in enumerate(page["progress"]):
        for kind in progress["commonest"]:
            del kind["text"]
        assert progress == Progress(summaries[:count]).to_object()
    assert {review.scale.name for review in reviews} == {"level", "goals", "best-play", "order"}
    assert any(review.decisive for review in reviews)
