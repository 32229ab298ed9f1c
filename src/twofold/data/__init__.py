"""The JSON files that Python and the page both read: thresholds, sentences, lessons and puzzles."""

import json
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent


def read_data(name: str) -> Any:
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
