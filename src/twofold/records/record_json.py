"""The record as JSON, which both games export and every command reads (docs/formats.md)."""

import json
from typing import Any

from twofold.records.record import Record, Step, checked_goal
from twofold.rules.board import WINNING_TILE, Board
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError, InvalidError, message, quoted
from twofold.rules.rng import checked_seed
from twofold.rules.size import Size
from twofold.rules.spawn import Spawn, checked_fours

FORMAT = "twofold-record"
VERSION = 1


def record_to_object(record: Record) -> dict[str, Any]:
    board, score = record.outcome()
    return {
        "format": FORMAT,
        "version": VERSION,
        "size": str(record.start.size),
        "fours": record.fours,
        "seed": record.seed,
        "marks": sorted(record.marks),
        **({} if record.goal == WINNING_TILE else {"goal": record.goal}),
        "start": str(record.start),
        "board": str(board),
        "score": score,
        "steps": [[str(direction)[0], *spawn] for direction, spawn in record.steps],
    }


def record_to_json(record: Record) -> str:
    return json.dumps(record_to_object(record), separators=(",", ":")) + "\n"


def record_from_object(data: object) -> Record:
    """Read a record, and check every move and the result that it claims."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InvalidError(f'not a Twofold record: it has no "format": "{FORMAT}"')
    if data.get("version") != VERSION:
        raise InvalidError(
            f"the record has version {quoted(data.get('version'))}, and this Twofold reads"
            f" version {VERSION}"
        )
    start = Board.parse(_field(data, "start", str))
    if Size.parse(_field(data, "size", str)) != start.size:
        raise InvalidError(f"the record's size is not that of its {start.size} start")
    marks = _field(data, "marks", list)
    if not all(isinstance(mark, str) for mark in marks):
        raise InvalidError('the record\'s "marks" must be words')
    record = Record(
        start,
        tuple(_step(number, step) for number, step in enumerate(_field(data, "steps", list), 1)),
        None if data.get("seed") is None else checked_seed(data["seed"]),
        checked_fours(data.get("fours")),
        frozenset(marks),
        WINNING_TILE if data.get("goal") is None else checked_goal(data["goal"]),
    )
    _check_claims(record, data)
    return record


def record_from_json(text: str) -> Record:
    try:
        data = json.loads(text)
    except RecursionError:
        raise InvalidError("the record is nested too deeply") from None
    except ValueError as error:
        raise InvalidError(f"the record is not whole JSON: {error}") from None
    return record_from_object(data)


def _field(data: dict[str, Any], name: str, kind: type) -> Any:
    if not isinstance(data.get(name), kind):
        raise InvalidError(f'the record\'s "{name}" is missing, or of the wrong type')
    return data[name]


def _step(number: int, step: object) -> Step:
    match step:
        case [str(direction), int(cell), int(tile)] if tile in (2, 4):
            try:
                return Step(Direction.parse(direction), Spawn(cell, tile))
            except InvalidError as error:
                raise InvalidError(f"move {number}: {error}") from None
    raise InvalidError(f"move {number}: {message('not-a-step', value=quoted(step))}")


def _check_claims(record: Record, data: dict[str, Any]) -> None:
    board, score = record.outcome()
    moves = len(record.steps)
    if "board" in data and Board.parse(_field(data, "board", str)) != board:
        raise IllegalError(message("wrong-board", move=moves, board=board))
    if data.get("score", score) != score:
        raise IllegalError(
            message("wrong-score", move=moves, score=score, claimed=quoted(data["score"]))
        )
