"""Where the records and screenshots of driven games are saved."""

import os
import time
from pathlib import Path

from twofold.home import data_folder, replacing
from twofold.records.record import Record
from twofold.records.record_json import record_to_json


def save_record(record: Record, path: Path | None = None) -> Path:
    return _write(record_to_json(record).encode(), path or _fresh_path(".json"))


def save_screenshot(picture: bytes) -> Path:
    return _write(picture, _fresh_path(".png"))


def _fresh_path(suffix: str) -> Path:
    folder = data_folder() / "driven"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(2).hex()}{suffix}"


def _write(content: bytes, path: Path) -> Path:
    with replacing(path) as file:
        file.write(content)
    return path
