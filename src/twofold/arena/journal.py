"""The results file: a line of JSON for the match, then one for each game as it ends."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Self, get_type_hints

from twofold.arena.match import Match, Result
from twofold.arena.parcel import fingerprint, fingerprints_ever
from twofold.home import cache_folder
from twofold.rules.errors import InvalidError, quoted

FORMAT = "twofold-arena"
VERSION = 1
LONGEST_LINE = 256 * 1024 * 1024  # A game of 500 million moves.
_HEX = re.compile("[0-9a-f]+")
_FIELD_TYPES = {**get_type_hints(Result), "seconds": int | float}


def heading(match: Match) -> dict[str, Any]:
    """All that decides how a game goes. The number of games may differ when a run resumes."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "bots": list(match.bots),
        "size": str(match.size),
        "seed": match.seed,
        "max_moves": match.max_moves,
        "target": match.target,
        "move_time": match.move_seconds,
        "fingerprints": [fingerprint(bot) for bot in match.bots],
    }


def scratch_path(match: Match, *, resume: bool) -> Path:
    """Where games are written when the user names no file: a new one, or this match's latest."""
    folder = cache_folder() / "arena"
    name = hashlib.sha256(json.dumps(heading(match)).encode()).hexdigest()[:16]
    if not resume:
        return folder / f"{name}-{os.urandom(4).hex()}.jsonl"
    if not (earlier := list(folder.glob(f"{name}-*.jsonl"))):
        raise InvalidError(
            "nothing to resume: no run was cut short with these options and these bots, unedited"
        )
    return max(earlier, key=lambda path: path.stat().st_mtime_ns)


class Journal:
    """It only ever appends, and only to a file that is empty or holds this same match."""

    def __init__(self, path: Path, match: Match) -> None:
        self.path = path
        self.is_outdated = False  # Whether an earlier edition of a built-in bot played its games.
        self._heading = heading(match)
        if path.exists() and not path.is_file():
            raise InvalidError(f"{path} is not a file")
        path.parent.mkdir(parents=True, exist_ok=True)
        self._file = path.open("a+b")
        try:
            self._prefix = self._check_heading()
        except InvalidError:
            self._file.close()
            raise

    def earlier_results(self) -> Iterator[Result]:
        """A line that a kill tore, or that is damaged, is passed over: its game is played again."""
        self._file.seek(0)
        while line := self._file.readline(LONGEST_LINE):
            if result := self._result_from(_parsed(line)):
                yield result

    def write(self, results: Iterable[Result]) -> None:
        if self._prefix:  # Another run may have begun the file since we looked.
            self._prefix = self._check_heading()
        lines = "".join([json.dumps(result._asdict()) + "\n" for result in results])
        self._file.write((self._prefix + lines).encode())
        self._file.flush()
        self._prefix = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()
        if self.path.exists() and not self.path.stat().st_size:
            self.path.unlink()

    def _check_heading(self) -> str:
        """Gives what must be written before the next game."""
        if not self._file.seek(0, os.SEEK_END):
            return json.dumps(self._heading) + "\n"
        self._file.seek(0)
        line = self._file.readline(LONGEST_LINE)
        while line.isspace():
            line = self._file.readline(LONGEST_LINE)
        if problem := self._mismatch(_parsed(line)):
            raise InvalidError(f"{self.path} {problem}: name another file for the results")
        self._file.seek(-1, os.SEEK_END)
        return "" if self._file.read(1) == b"\n" else "\n"

    def _mismatch(self, found: dict[str, Any]) -> str | None:
        if found.get("format") != FORMAT:
            return "does not start with the arena's heading"
        for key, wanted in self._heading.items():
            if found.get(key) != wanted:
                if key == "fingerprints":
                    self.is_outdated = _are_editions(found.get(key), self._heading["bots"])
                    return None if self.is_outdated else "was played before a bot changed"
                return f"was played with {key} {quoted(found.get(key))}, not {quoted(wanted)}"
        return None

    def _result_from(self, found: dict[str, Any]) -> Result | None:
        if not all(isinstance(found.get(name, ()), kind) for name, kind in _FIELD_TYPES.items()):
            return None
        result = Result(*(found[name] for name in Result._fields))
        sound = 0 <= result.bot < len(self._heading["bots"]) and _HEX.fullmatch(result.play)
        return result if sound else None


def _are_editions(fingerprints: object, bots: list[str]) -> bool:
    if not isinstance(fingerprints, list) or len(fingerprints) != len(bots):
        return False
    pairs = zip(fingerprints, bots, strict=True)
    return all(found in fingerprints_ever(bot) for found, bot in pairs)


def _parsed(line: bytes) -> dict[str, Any]:
    try:
        found = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}
