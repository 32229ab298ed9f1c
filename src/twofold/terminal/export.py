"""Writing a saved game as files that `twofold replay` reads."""

from pathlib import Path

from twofold.home import replacing
from twofold.records.record import Record
from twofold.records.record_json import record_to_json
from twofold.records.saved_game import SavedGame
from twofold.rules.errors import TwofoldError


def export(game: SavedGame, folder: Path) -> str:
    """Write the game, and its original moves if undo has left them. Gives a sentence about it."""
    stem = f"twofold-{game.number or 'game'}"
    record, original = game.record(), game.original_record()
    try:
        paths = [_write(record, folder, stem)]
        if record.steps[: len(original.steps)] != original.steps:
            paths.append(_write(original, folder, f"{stem}-original"))
    except OSError as error:
        raise TwofoldError(f"cannot write in {folder.absolute()} ({error.strerror})") from None
    return f"Exported {' and '.join(path.name for path in paths)} to {folder.absolute()}."


def _write(record: Record, folder: Path, stem: str) -> Path:
    """Write it under a name that no file has yet."""
    text = record_to_json(record)
    path, count = folder / f"{stem}.json", 1
    while path.exists():
        count += 1
        path = folder / f"{stem}-{count}.json"
    with replacing(path) as file:
        file.write(text.encode())
    return path
