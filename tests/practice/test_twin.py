"""Puzzles and the notebook are written twice. Python and the page must agree."""

import json
import random
import subprocess
from datetime import date, timedelta
from pathlib import Path

from twofold.practice import shipped
from twofold.practice.notebook import Notebook

HERE = Path(__file__).parent


def test_the_page_gives_the_same_turns_reasons_daily_puzzles_and_notebook():
    sample = json.loads((HERE / "samples" / "practice-v1.json").read_text())
    notebook, chooser = Notebook.from_object(sample), random.Random(0)
    own = [card.puzzle for card in notebook.cards.values()]
    turns = [(p, n) for n, p in enumerate(shipped.puzzles())] + [(own[-1], n) for n in range(4)]
    days = [date(2026, 12, 1) + timedelta(days) for days in range(0, 900, 7)]
    answers, due, now = [], [], 1_798_700_000
    for _ in range(200):
        puzzle, is_right = chooser.choice(own).turned(chooser.randrange(8)), chooser.random() < 0.8
        now += chooser.choice([5, 700, 20_000, 400_000])
        notebook.answer(puzzle, is_right, now)
        answers.append([puzzle.to_object(), is_right, now])
        boards = sorted(str(card.asked.board) for card in notebook.due(now))
        due.append(boards or notebook.why_none_is_due(now))
    questions = {
        "puzzles": [(puzzle.to_object(), turn) for puzzle, turn in turns],
        "days": list(map(str, days)),
        "notebook": sample,
        "answers": answers,
    }
    script = HERE.parent / "web" / "node" / "practice-answers.mjs"
    node = subprocess.run(
        ["node", script], input=json.dumps(questions), capture_output=True, text=True, check=True
    )
    page = json.loads(node.stdout)

    assert page["turned"] == [
        [
            each.to_object(),
            each.key,
            each.why,
            [each.reason_for(move).text for move in list(each.moves)[len(each.solutions) :]],
        ]
        for each in (puzzle.turned(turn) for puzzle, turn in turns)
    ]
    assert page["daily"] == [shipped.daily_puzzle(day).to_object() for day in days]
    assert page["due"] == due
    assert {type(each) for each in due} == {list, str}
    assert Notebook.from_object(page["notebook"]) == notebook
