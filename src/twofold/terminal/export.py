"""A saved game as a file that `twofold replay` reads."""

from pathlib import Path

from twofold.home import replacing
from twofold.records.record_json import record_to_json
from twofold.records.saved_game import SavedGame


def export(game: SavedGame, folder: Path) -> Path:
    """Write it under a name that no file has yet."""
    text = record_to_json(game.record())
    stem = f"twofold-{game.number or 'game'}"
    path, count = folder / f"{stem}.json", 1
    while path.exists():
        count += 1
        path = folder / f"{stem}-{count}.json"
    with replacing(path) as file:
        file.write(text.encode())
    return path
