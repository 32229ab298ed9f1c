"""Reading a game that the player names or pastes."""

import os
from pathlib import Path

from twofold.records.reading import read_record, read_records_file
from twofold.records.record import Record
from twofold.rules.errors import InvalidError, TwofoldError


def read_game_file(typed: str) -> list[Record]:
    """The games in a file. The path may be quoted or escaped, as that of a dropped file is."""
    name = os.path.expanduser(typed.strip().strip("'\""))  # noqa: PTH111 (Path's can raise)
    if not os.path.lexists(name):
        name = name.replace("\\ ", " ")
    if not os.path.isfile(name):  # noqa: PTH113 (Path's raises for a long name)
        raise InvalidError(f"there is no file {name}")
    try:
        return read_records_file(Path(name).absolute())
    except OSError as error:
        raise TwofoldError(f"cannot read {name} ({error.strerror})") from None


def pasted_game(text: str) -> Record | None:
    """The game in pasted text, if it is a record or a replay with at least one move."""
    try:
        record = read_record(text.encode(errors="replace"))
    except TwofoldError:
        return None
    return record if record.steps else None
