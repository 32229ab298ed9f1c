"""The learner's folder: a file for each lesson, and a note of which have been passed."""

import json
import os
from contextlib import suppress
from pathlib import Path

from twofold.dojo.lessons import LESSONS, Lesson
from twofold.home import replacing
from twofold.rules.errors import InvalidError

USUAL_FOLDER = "twofold-dojo"
PROGRESS_FILE = "progress.json"
FORMAT = "twofold-dojo"
VERSION = 1


class LessonFolder:
    """The folder given, or the current one if it holds lesson files, or else the usual one."""

    def __init__(self, folder: Path | None = None) -> None:
        has_lessons = any(Path(lesson.file_name).exists() for lesson in LESSONS)
        self.root = folder or Path("." if has_lessons else USUAL_FOLDER)
        self.passed = self._read_progress()

    def path(self, lesson: Lesson) -> Path:
        return self.root / lesson.file_name

    def current(self) -> Lesson | None:
        """The first lesson not passed that comes after all the passed ones, else the first left."""
        left = [lesson for lesson in LESSONS if lesson.name not in self.passed]
        furthest = max((it.number for it in LESSONS if it.name in self.passed), default=0)
        return min(left, key=lambda lesson: lesson.number < furthest, default=None)

    def is_begun(self, lesson: Lesson) -> bool:
        path = self.path(lesson)
        return path.exists() and path.read_bytes() != lesson.starter.encode()

    def write_starter(self, lesson: Lesson) -> None:
        """Write the starter, unless anything at all stands in its place."""
        self.root.mkdir(parents=True, exist_ok=True)
        if not os.path.lexists(self.path(lesson)):
            with replacing(self.path(lesson)) as file:
                file.write(lesson.starter.encode())
        if lesson.builds_on:
            self.write_starter(LESSONS[lesson.builds_on - 1])

    def note_pass(self, lesson: Lesson) -> None:
        self.passed = self._read_progress() | {lesson.name}
        progress = {"format": FORMAT, "version": VERSION, "passed": sorted(self.passed)}
        self.root.mkdir(parents=True, exist_ok=True)
        with replacing(self.root / PROGRESS_FILE) as file:
            file.write(json.dumps(progress).encode() + b"\n")

    def _read_progress(self) -> set[str]:
        path = self.root / PROGRESS_FILE
        if not path.exists():
            return set()
        with suppress(ValueError, RecursionError):
            match json.loads(path.read_bytes()):
                case {"format": kind, "version": version, "passed": [*names]}:
                    if (kind, version) == (FORMAT, VERSION):
                        return set(map(str, names))
        raise InvalidError(f"{path} is not the dojo's progress, version {VERSION}: move it away")
