"""Practice's data, from the scripts that the page loads too."""

import json
from pathlib import Path
from typing import Any

from twofold.coach.data import capitalised

FOLDER = Path(__file__).parent.parent / "web" / "js" / "practice"


def read_script(name: str) -> Any:
    """The JSON that a script gives to its one constant."""
    text = (FOLDER / name).read_text(encoding="utf-8")
    return json.loads(text.partition("\nconst ")[2].partition("=")[2].rstrip("; \n"))


DATA: dict[str, Any] = read_script("practice-data.js")
THEMES: dict[str, str] = DATA["themes"]


def added_sentence(count: int) -> str:
    return sentence("added-one" if count == 1 else "added", count=count)


def sentence(name: str, /, **words: object) -> str:
    return capitalised(DATA["sentences"][name].format_map(words))
