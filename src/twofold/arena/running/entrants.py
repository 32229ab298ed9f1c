"""The bots that a list of specs and folders names."""

import os
import re
import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from twofold.arena.bot_files import with_its_modules
from twofold.arena.match import Match
from twofold.arena.running.games import Load
from twofold.arena.running.workers import Workers, answer_to
from twofold.bots.external.program import command_for, is_program
from twofold.bots.loading import COMMAND_PREFIX, is_builtin, is_command
from twofold.rules.errors import InvalidError

MAIN_NAMES = ("bot", "main")
# Meant as a bot, most likely, so such a file is not passed over in silence.
UNRUNNABLE = {
    ".c",
    ".cc",
    ".cpp",
    ".cs",
    ".go",
    ".ipynb",
    ".jar",
    ".java",
    ".rb",
    ".rs",
    ".ts",
    ".zip",
}


class Entrants(NamedTuple):
    specs: list[str]
    names: list[str]
    optional: set[str]  # The specs that came from a folder. The match goes on without them.
    not_loaded: dict[str, str]  # By name, the reason.

    @classmethod
    def of(cls, words: Sequence[str]) -> "Entrants":
        entrants = cls([], [], set(), {})
        folders = [word for word in words if _is_folder(word)]
        for word in words:
            if word in folders:
                entrants._add_folder(Path(word).expanduser(), is_alone=len(folders) == 1)
            else:
                entrants.specs.append(word)
                entrants.names.append(word)
        return entrants

    def are(self, stored: list[str]) -> bool:
        """Whether these are a stored run's bots, which lack those of a folder that did not load."""
        return stored == [it for it in self.specs if it in stored or it not in self.optional]

    def without_failures(self, match: Match, workers: Workers) -> Match:
        """The match of the bots that load. The others are added to `not_loaded`."""
        loads = {spec: workers.submit(Load(spec, try_move=True)) for spec in sorted(self.optional)}
        playing = []
        for spec, name in zip(match.bots, match.all_names, strict=True):
            try:
                if spec in loads:
                    answer_to(loads[spec], workers)
                playing.append((spec, name))
            except InvalidError as error:
                self.not_loaded[name] = re.sub("^cannot load .*?: (?=it )", "", str(error))
        if not playing:
            raise self._none_loads()
        specs, names = zip(*playing, strict=True)
        return replace(match, bots=specs, names=names)

    def _add_folder(self, folder: Path, *, is_alone: bool) -> None:
        before = len(self.specs)
        entries = _entries(folder)
        modules = _modules_of(entries)
        for entry in entries:
            name = entry.name if is_alone else str(entry)
            try:
                spec = None if entry in modules else _spec_of(entry)
            except (InvalidError, OSError) as error:
                self.not_loaded[name] = getattr(error, "strerror", None) or str(error)
                continue
            if spec:
                self.specs.append(spec)
                self.names.append(name)
                self.optional.add(spec)
        if len(self.specs) == before:
            raise self._none_loads() if self.not_loaded else InvalidError(f"{folder} holds no bot")

    def _none_loads(self) -> InvalidError:
        reasons = "; ".join(f"{name}: {why}" for name, why in list(self.not_loaded.items())[:5])
        return InvalidError(f"no bot in the folder loads. {reasons}")


def _is_folder(word: str) -> bool:
    """A built-in bot's name means that bot: write `./greedy` for a folder."""
    if is_builtin(word) or is_command(word):
        return False
    return os.path.isdir(os.path.expanduser(word))  # noqa: PTH111, PTH112 (they never raise)


def _entries(folder: Path) -> list[Path]:
    entries = [entry for entry in folder.iterdir() if not entry.name.startswith((".", "_"))]
    return sorted(entries, key=lambda entry: (entry.name.casefold(), entry.name))


def _modules_of(entries: Sequence[Path]) -> set[Path]:
    """The entries that Python bots import, and that are no bots themselves."""
    imported = {
        module
        for entry in entries
        if entry.suffix.lower() == ".py" and entry.is_file()
        for module in with_its_modules(entry)[1:]
    }
    packages = {entry for entry in entries for module in imported if entry in module.parents}
    return packages | {module for module in imported if b"choose" not in module.read_bytes()}


def _spec_of(entry: Path) -> str | None:
    """None for what is plainly no bot, such as a README."""
    suffix = entry.suffix.lower()
    if entry.is_dir():
        return _spec_in(entry)
    # With a folder before it, no file's name can be read as a built-in bot or as an option.
    path = str(entry) if entry.is_absolute() or entry.parent.name else f".{os.sep}{entry}"
    if suffix == ".py":
        return path
    if command := command_for(path):
        return COMMAND_PREFIX + shlex.join(command)
    if suffix in UNRUNNABLE:
        raise InvalidError(f"a {suffix} file cannot be run: put a program or a script in its place")
    return None


def _spec_in(folder: Path) -> str | None:
    """A subfolder is one bot: its `bot` or `main` file, or its only one."""
    files = [entry for entry in _entries(folder) if entry.is_file()]
    modules = _modules_of(files)
    sources = [file for file in files if file.suffix.lower() in UNRUNNABLE and not is_program(file)]
    runnable = [file for file in files if file not in {*modules, *sources} and _spec_of(file)]
    mains = [file for file in runnable if file.stem.lower() in MAIN_NAMES] or runnable or sources
    if len(mains) > 1 and runnable:
        raise InvalidError("it has several files that could be the bot: name one of them bot")
    return _spec_of(mains[0]) if mains else None
