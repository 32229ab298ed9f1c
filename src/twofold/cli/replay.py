"""Check every move of a Twofold record, another tool's replay or a log of boards, and show how the
game ended."""

import json
import sys
from argparse import ArgumentParser, Namespace

from twofold.cli.arguments import add_json
from twofold.cli.filtering import wants_colour
from twofold.records.reading import gaps_sentence, read_records_file
from twofold.records.record import Record
from twofold.records.record_json import record_to_json
from twofold.rules.table import board_table


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record or a replay; - is standard input")
    output = parser.add_mutually_exclusive_group()
    add_json(output)
    output.add_argument(
        "--boards", action="store_true", help="print every board of the game, for the filters"
    )
    output.add_argument("--moves", action="store_true", help="print each move's direction")
    output.add_argument("--record", action="store_true", help="print the game as a Twofold record")


def run(arguments: Namespace) -> int:
    records = read_records_file(arguments.file)
    if gaps := gaps_sentence(records):
        print(f"twofold: {gaps}", file=sys.stderr)
    for record in records:
        _print(record, arguments)
    return 0


def _print(record: Record, arguments: Namespace) -> None:
    if arguments.boards:
        print(record.start)
        for turn in record.turns():
            print(turn.board)
    elif arguments.moves:
        for step in record.steps:
            print(step.direction)
    elif arguments.record:
        print(record_to_json(record), end="")
    else:
        print(_as_json(record) if arguments.json else _as_text(record))


def _as_json(record: Record) -> str:
    board, score = record.outcome()
    return json.dumps(
        {
            "moves": len(record.steps),
            "board": str(board),
            "score": score,
            "over": not board.can_slide(),
            "seed": record.seed,
            "marks": sorted(record.marks),
        }
    )


def _as_text(record: Record) -> str:
    board, score = record.outcome()
    facts = [
        "1 move" if len(record.steps) == 1 else f"{len(record.steps)} moves",
        f"score {score}",
        "unfinished" if board.can_slide() else "game over",
    ]
    if record.seed is not None:
        facts.append(f"seed {record.seed}")
    if record.marks:
        facts.append("marked " + " ".join(map(repr, sorted(record.marks))))
    return f"{', '.join(facts)}\n{board_table(board, coloured=wants_colour())}"
