"""The rules are written twice. Both must give the same records."""

import json
import random
import subprocess
from pathlib import Path

from twofold import Board, Direction, Game
from twofold.records.record import Record
from twofold.records.record_json import record_to_json
from twofold.rules.rng import MAX_SEED
from twofold.rules.size import Size

SIZES = ["2x2", "2x4", "3x3", "4x4", "5x3", "6x6", "8x2", "8x8"]


def records_from_node(jobs):
    script = Path(__file__).parent / "node" / "play-games.mjs"
    node = subprocess.run(
        ["node", script], input=json.dumps(jobs), capture_output=True, text=True, check=True
    )
    return node.stdout.splitlines(keepends=True)


def test_the_same_seeds_and_moves_give_identical_records():
    chooser = random.Random(0)
    games = [Game(seed, Size.parse(size)) for size in SIZES for seed in (0, 7, 2**32, MAX_SEED)]
    games.append(Game(1, start=Board.parse(f"32768,32768,0/{2**40},{2**40},0")))
    jobs = []
    for game in games:
        moves = chooser.choices([str(direction) for direction in Direction], k=400)
        for move in moves:
            game.play(move)
        jobs.append({"seed": game.seed, "size": str(game.board.size), "moves": moves})
    jobs[-1]["start"] = str(games[-1].start)

    assert records_from_node(jobs) == [record_to_json(Record.of(game)) for game in games]
    assert sum(game.moves for game in games) > 4000
    assert sum(game.over for game in games) > 15


def test_a_record_with_no_seed_and_other_odds_survives_the_page():
    game = Game(3, fours=0.5)
    for move in "ldrdldrdlu":
        game.play(move)
    text = record_to_json(Record(game.start, Record.of(game).steps, fours=0.5))
    assert records_from_node([text]) == [text]
