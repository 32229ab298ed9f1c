"""Where the records and screenshots of driven games are kept."""

import os
import time
from pathlib import Path

from twofold.home import data_folder, replacing
from twofold.records.record import Record
from twofold.records.record_json import record_to_json


def keep_record(record: Record, path: Path | None = None) -> Path:
    return _keep(record_to_json(record).encode(), path or _fresh_path(".json"))


def keep_screenshot(picture: bytes) -> Path:
    return _keep(picture, _fresh_path(".png"))


def _fresh_path(suffix: str) -> Path:
    folder = data_folder() / "driven"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(2).hex()}{suffix}"


def _keep(content: bytes, path: Path) -> Path:
    with replacing(path) as file:
        file.write(content)
    return path
