import base64
import json
import string
import unicodedata
from pathlib import Path

import pytest

from twofold import Board, Game, IllegalError, InvalidError, Size
from twofold.records.reading import MAX_RECORD_BYTES, read_record, read_record_file, read_records
from twofold.records.record import Record
from twofold.records.record_json import record_to_json

VERSION_1 = Path(__file__).parent / "samples" / "record-v1.json"
CASES = json.loads((Path(__file__).parents[1] / "cases" / "replays.json").read_bytes())
DIGITS = [*string.digits, *string.ascii_letters, *map(chr, [*range(192, 256), 164, 190])]


def played(seed=7, size=(4, 4)):
    game = Game(seed, size)
    while not game.over:
        game.play(game.board.legal_moves()[0])
    return game


def edited(**changes):
    return json.dumps(json.loads(VERSION_1.read_text()) | changes).encode()


def with_step(number, step):
    steps = json.loads(VERSION_1.read_text())["steps"]
    steps[number - 1] = step
    return steps


def event(direction, row, column, tile, time=2047):
    bits = time << 10 | row << 7 | column << 4 | (tile == 4) << 2 | direction
    return "".join(DIGITS[bits >> shift & 127] for shift in (14, 7, 0))


def as_verse(game):
    size = game.start.size
    steps = [(0, spawn) for spawn in enumerate(game.start.cells) if spawn[1]]
    steps += [(turn.direction, turn.spawn) for turn in game.turns]
    return f"{size}-1_" + "".join(
        event(direction, *divmod(cell, size.columns), tile, time=(2047 - 37 * index) % 2048)
        for index, (direction, (cell, tile)) in enumerate(steps)
    )


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_shared_cases(case):
    data = case["text"].encode() if "text" in case else base64.b64decode(case["base64"])
    if "error" in case:
        with pytest.raises((InvalidError, IllegalError), match=case["error"]):
            read_record(data)
        return
    if "stretches" in case:
        records = read_records(data)
        assert ["".join(str(s.direction)[0] for s in r.steps) for r in records] == case["stretches"]
        assert str(records[-1].outcome()[0]) == case["board"]
        with pytest.raises(InvalidError, match="leaves some moves out"):
            read_record(data)
        return
    record = read_record(data)
    assert (str(record.start), sorted(record.marks)) == (case["start"], case["marks"])
    assert "".join(str(step.direction)[0] for step in record.steps) == case["moves"]
    assert record.outcome() == (Board.parse(case["board"]), case["score"])


@pytest.mark.parametrize("size", [(2, 2), (3, 5), (4, 4)])
def test_a_log_of_boards_gives_back_each_board_and_score(size):
    for seed in range(10):
        game = played(seed, size)
        log = "\n".join(map(str, [game.start, *(turn.board for turn in game.turns)]))
        read, real = read_record(log.encode()).turns(), game.turns
        assert [(t.board, t.score) for t in read] == [(t.board, t.score) for t in real]


@pytest.mark.parametrize("size", [(2, 2), (4, 4)])
def test_a_log_with_afterstates_gives_back_each_move(size):
    for seed in range(5):
        game = played(seed, size)
        boards = [game.start]
        for turn in game.turns:
            boards += [boards[-1].slide(turn.direction).board, turn.board]
        read = list(read_record("\n".join(map(str, boards)).encode()).turns())
        assert [(t.board, t.score) for t in read] == [(t.board, t.score) for t in game.turns]


def test_a_version_1_record_is_still_its_seeds_game():
    assert read_record_file(VERSION_1) == Record.of(played(), ["hint"])


def test_a_record_reads_after_an_editor_saved_it():
    text = json.dumps(json.loads(VERSION_1.read_text()), indent=2).replace("\n", "\r\n")
    assert read_record(f"\n{text}\n".encode("utf-8-sig")) == read_record_file(VERSION_1)


def test_a_game_from_a_set_up_board_is_marked():
    game = Game(3, start=Board.parse("1024,1024,0/0,0,4"), fours=0)
    game.play("left")
    record = read_record(record_to_json(Record.of(game)).encode())
    assert (record.marks, record.outcome()) == ({"setup"}, (game.board, 2048))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"steps": with_step(9, ["u", 15, 4])}, "move 9: seed 7 spawns"),
        ({"steps": with_step(9, ["u", 16, 2])}, "move 9: a 4x4 board has no cell 16"),
        ({"steps": with_step(9, ["u", 0, 2]), "seed": None}, "move 9: row 1, column 1 is not"),
        ({"steps": [["l", 3, 2]], "start": "2,0/4,0", "size": "2", "seed": None}, "move 1: left"),
        ({"fours": 0, "seed": None}, "a 4 cannot be spawned"),
        ({"score": 1}, "the score is"),
        ({"board": "2,0/0,2"}, "the board is"),
        ({"seed": 8}, "cannot open with"),
    ],
)
def test_a_record_that_the_rules_do_not_bear_out_is_refused(changes, cause):
    with pytest.raises(IllegalError, match=cause):
        read_record(edited(**changes))


UNREADABLE = {
    "empty": b" \n",
    "neither": b"2,0/0,2",
    "not whole JSON": VERSION_1.read_bytes()[:300],
    "nested too deeply": b'{"a":' + b"[" * 100_000,
    "not a Twofold record": b'{"grid": {}}',
    "version 2": edited(version=2),
    '"steps" is missing': edited(steps=None),
    "move 3: 'x' is not a direction": edited(steps=with_step(3, ["x", 0, 2])),
    "move 3: .* is not .direction, cell": edited(steps=with_step(3, ["u", 0, 8])),
    "size is not": edited(size="3x3"),
    "not a seed": edited(seed=-1),
    "cannot be 9x9": b"9x9-1_000000",
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_an_unreadable_file_names_its_cause(cause):
    with pytest.raises(InvalidError, match=cause):
        read_record(UNREADABLE[cause])


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(MAX_RECORD_BYTES + 1)
    with pytest.raises(InvalidError, match="at most 32 MiB"):
        read_record_file(tmp_path / "large")


VERSE_FORMS = {
    "saved": lambda text: text.encode("latin-1"),
    "pasted": lambda text: text.encode(),
    "pasted into an editor": lambda text: f"My best game\r\n\r\n{text}\r\n".encode("utf-8-sig"),
    "quoted and wrapped": lambda text: f'"{text[:40]}\n {text[40:]}"'.encode(),
    "with accents apart": lambda text: unicodedata.normalize("NFD", text).encode(),
}


@pytest.mark.parametrize("form", VERSE_FORMS)
@pytest.mark.parametrize("size", ["2x4", "3x3", "4x4", "5x3"])
def test_a_2048verse_replay_reads(form, size):
    game = played(size=Size.parse(size))
    record = read_record(VERSE_FORMS[form](as_verse(game)))
    assert (record.steps, record.seed) == (Record.of(game).steps, None)
    assert record.outcome() == (game.board, game.score)


def test_a_2048verse_replay_worked_out_by_hand():
    # 0: a 2 at the top left. g = 16: a 2 beside it. 1, S = 128 + 54: left, then a 4 at row 2's end.
    assert read_record(b"2x4-1_00000g01S").outcome() == (Board.parse("4,0,0,0/0,0,0,4"), 4)


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8"])
def test_a_replay_cut_at_any_byte_of_an_event_names_the_move(encoding):
    text = as_verse(played())
    for move in range(1, 30):
        start, end = (len(text[: 6 + 3 * (move + ahead)].encode(encoding)) for ahead in (1, 2))
        for length in range(start + 1, end):
            with pytest.raises(InvalidError, match=f"^move {move}: the replay is cut short"):
                read_record(text.encode(encoding)[:length])


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        ("", "opening tile 2: the replay is cut short"),
        (event(0, 0, 0, 2), "opening tile 2: row 1, column 1 is not empty"),
        (event(0, 0, 1, 2) + event(0, 1, 1, 2), "move 1: up moves nothing"),
        (event(0, 0, 1, 2) + event(0, 1, 1, 2) + "0", "move 1: up moves nothing"),
        (event(0, 0, 1, 2) + event(2, 0, 0, 2), "move 1: row 1, column 1 is not empty"),
        (event(0, 0, 1, 2) + event(2, 0, 4, 2), "move 1: a 2x4 board has no row 1, column 5"),
        (event(0, 0, 1, 2) + event(2, 1, 1, 2) + "0?0", "move 2: '.' is not a character"),
    ],
)
def test_a_wrong_replay_names_the_move(events, cause):
    with pytest.raises((InvalidError, IllegalError), match=cause):
        read_record(f"2x4-1_{event(0, 0, 0, 2)}{events}".encode())
