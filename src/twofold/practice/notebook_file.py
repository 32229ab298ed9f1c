"""The notebook on disk: one JSON file, which each change replaces whole."""

import json
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

from twofold.home import data_folder, replacing
from twofold.practice.data import added_sentence
from twofold.practice.notebook import DamagedCardsError, NewerError, Notebook
from twofold.practice.puzzle import Puzzle
from twofold.rules.errors import InvalidError
from twofold.text import decode_text

MAX_BYTES = 64 * 2**20  # As for the page's backup.
_LOCK_SECONDS = 2


def read_notebook(path: Path) -> Notebook:
    """From a notebook's file, or from the page's full export, which holds one."""
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise InvalidError(f"it is over {MAX_BYTES // 2**20} MB")
    try:
        data = json.loads(decode_text(content))
    except (ValueError, RecursionError):
        raise InvalidError("it is not whole JSON") from None
    match data:
        case {"format": "twofold-backup"}:
            return Notebook.from_object(data["practice"]) if data.get("practice") else Notebook()
    return Notebook.from_object(data)


class NotebookFile:
    """The player's notebook. If the file cannot be used, it is kept in memory: see `notice`."""

    def __init__(self) -> None:
        self.path = data_folder() / "practice.json"
        self.notice = ""
        self.is_saved = True  # Whether the last change reached the disk.
        self.is_unreadable = False  # Whether nothing could be made of the file.
        self._notebook = Notebook()
        self._seen: object = None  # Which file was last read or written.

    def read(self) -> Notebook:
        """The notebook, with whatever other windows have written since."""
        try:
            self._catch_up()
        except (OSError, NewerError) as error:
            self._tell(error)
        return self._notebook

    def holds(self, puzzle: Puzzle) -> bool:
        """Whether its card is saved."""
        return self.is_saved and puzzle.key in self._notebook.cards

    @contextmanager
    def changing(self) -> Iterator[Notebook]:
        """Give the notebook to change, and then write it. Other windows wait meanwhile."""
        from filelock import FileLock  # It is slow to import.

        with ExitStack() as held:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                held.enter_context(FileLock(self.path.with_suffix(".lock"), timeout=_LOCK_SECONDS))
                if damage := self._catch_up():
                    self._keep_copy(damage)
            except (OSError, NewerError) as error:
                self._tell(error)
                is_usable = False
            else:
                is_usable = True
            yield self._notebook
            if is_usable:
                self._write()

    def _write(self) -> None:
        try:
            with replacing(self.path) as file:
                file.write(json.dumps(self._notebook.to_object()).encode())
            self._seen = self._identity()
        except OSError as error:
            self._tell(error)
        else:
            self.notice, self.is_saved = self.notice if self.is_saved else "", True

    def _catch_up(self) -> str:
        """Take all that is sound in the file. Gives a sentence about any damage."""
        self.is_unreadable = False
        try:
            if (identity := self._identity()) != self._seen:
                self._notebook.merge(read_notebook(self.path))
                self._seen = identity
            return ""
        except FileNotFoundError:
            return ""
        except NewerError:
            raise
        except DamagedCardsError as error:
            self._notebook.merge(error.rest)
            self.notice = f"In {self.path}, {error} and left out."
        except InvalidError as error:
            self.is_unreadable = True
            self.notice = f"Your notebook, {self.path}, cannot be read: {error}."
        return self.notice

    def _keep_copy(self, damage: str) -> None:
        """Before a damaged file is written over."""
        names = (self.path.with_stem(f"practice-damaged-{number}") for number in count(1))
        kept = shutil.copy(self.path, next(name for name in names if not name.exists()))
        self.notice, self.is_unreadable = f"{damage} The file as it was is kept as {kept}.", False

    def _identity(self) -> object:
        status = self.path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size

    def _tell(self, error: OSError | NewerError) -> None:
        cause = getattr(error, "strerror", None) or error
        self.notice, self.is_saved = f"Practice is not being saved in {self.path}: {cause}.", False


def add_puzzles(puzzles: list[Puzzle]) -> str:
    """Add them to the player's notebook. Gives what to tell the player, which may be nothing."""
    if not puzzles:
        return ""
    file = NotebookFile()
    with file.changing() as notebook:
        count = notebook.add(puzzles, int(time.time()))
    return f"{file.notice} {added_sentence(count) if count and file.is_saved else ''}".strip()
