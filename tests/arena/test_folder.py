"""A folder of bots, as a class hands them in."""

import csv
import re
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples" / "bots"
FIRST = "choose = lambda board: board.legal_moves()[0]"
ODD_NAME = "=SUM(A1)<b>[red]\x1b.py"
HANDED_IN = {
    "ada.py": "from shared import pick as choose",
    "shared.py": "pick = lambda board: board.legal_moves()[-1]",
    "Bo/bot.py": FIRST,
    "Bo/scratch.py": "",
    "cy.sh": "while read b; do echo left; done",
    "random.py": FIRST,
    ODD_NAME: FIRST,
    "syntax.py": "def choose(:",
    "empty.py": "",
    "crash.sh": "exit 3",
    "Bot.java": "",
    "two/a.py": FIRST,
    "two/b.py": FIRST,
    "README.md": "",
    "._ada.py": "\0",
    "__pycache__/ada.py": "",
}
ERRORS = {
    "Bot.java": "cannot be run",
    "two": "several files",
    "crash.sh": "exited with status 3 before its first move",
    "empty.py": "has no function choose",
    "syntax.py": "SyntaxError",
}


def hand_in(files):
    for name, text in files.items():
        Path("class", name).parent.mkdir(parents=True, exist_ok=True)
        Path("class", name).write_text(text)


def test_those_that_load_are_ranked_and_the_others_listed(command):
    hand_in(HANDED_IN)
    words = "class --size 2x2 --games 3 --results games.jsonl"
    table = command(words + " --csv out.csv --report out.html")
    found = command(words + " --json")
    names = [ODD_NAME, "ada.py", "Bo", "cy.sh", "random.py"]
    assert [result["bot"] for result in found["results"]] == names
    errors = {it["bot"]: it["error"] for it in found["not_loaded"]}
    assert errors.keys() == ERRORS.keys()
    page = Path("out.html").read_text()
    for name, cause in ERRORS.items():
        assert cause in errors[name]
        assert f"{name} did not load" in table
        assert f"{name} did not load" in page

    shown = ODD_NAME.replace("\x1b", "\ufffd")
    assert re.search(rf"\d[ *] +{re.escape(shown)}", table)
    assert " against " not in table + page
    assert "<b>" not in page
    assert "&lt;b&gt;" in page
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["bot"]: row for row in csv.DictReader(file)}
    assert rows.keys() == {f"'{shown}", *names[1:], *ERRORS}
    assert float(rows["Bo"]["mean_score"]) == round(found["results"][2]["mean_score"], 1)
    assert (rows["Bo"]["best_rank"], rows["Bo"]["worst_rank"]) == ("1", "5")
    twins = rows["Bo"], rows["random.py"]
    assert twins[0]["place"] == twins[1]["place"] == str(found["results"][2]["place"])
    assert twins[1]["too_close_to_call"] == "with the bot above"
    assert "too close to call" in table
    assert "too close to call" in page
    assert "SyntaxError" in rows["syntax.py"]["error"]


def test_a_wide_gap_in_few_games_is_not_too_close_to_call(command):
    hand_in({"first.py": FIRST, "same.py": FIRST})
    results = command("class corner greedy expectimax:depth=1 --games 20 --json")["results"]
    results.sort(key=lambda result: -result["mean_score"])
    assert [result["place"] for result in results] == [1, 2, 3, 4, 4]
    assert [result["too_close_to_call"] for result in results] == [False, False, True, False, True]
    assert results[3]["rank"][0] < 4  # The verdicts alone leave that gap open.


@pytest.mark.parametrize("name", ["corner.mjs", "first.sh"])
def test_a_script_plays_by_its_name_as_it_does_in_a_folder(command, name):
    hand_in({name: (EXAMPLES / name).read_text()})
    alone, in_folder = (
        command(f"{bot} --size 2x3 --games 2 --json")["results"][0]
        for bot in (f"class/{name}", "class")
    )
    assert alone["mean_score"] == in_folder["mean_score"]
    assert (alone["moves"] > 0, alone["forfeits"]) == (True, 0)
    command(name, status=2)
    assert "there is no such file" in command.errors


@pytest.mark.parametrize(
    ("files", "cause"),
    [({"notes.txt": ""}, "holds no bot"), ({"a.py": "1 / 0"}, "a.py: it raised ZeroDivision")],
)
def test_a_folder_with_nothing_to_play_says_why(command, files, cause):
    hand_in(files)
    command("class", status=2)
    assert cause in command.errors


def test_records_of_bots_with_like_names_are_all_kept(command):
    hand_in({"a-b.py": FIRST, "a b.py": FIRST})
    command("class --size 2x2 --games 1 --records kept")
    assert len(list(Path("kept").iterdir())) == 2
