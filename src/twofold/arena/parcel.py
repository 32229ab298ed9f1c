"""The files that make up a bot: to send it to another machine, and to notice that it changed."""

import ast
import hashlib
import os
import re
import shlex
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from twofold.bots.builtin import EDITIONS, builtin_name
from twofold.bots.external.program import command_words
from twofold.bots.external.python_file import read_source
from twofold.bots.loading import COMMAND_PREFIX, is_builtin, is_command
from twofold.rules.errors import InvalidError

LARGEST_PARCEL = 1024**3


class Parcel(NamedTuple):
    spec: str
    files: dict[str, dict[Path, bytes]]  # For each file that `spec` names: it and its modules.

    @classmethod
    def of(cls, spec: str) -> "Parcel":
        families = _families(spec)
        size = sum(path.stat().st_size for family in families.values() for path in family)
        if size > LARGEST_PARCEL:
            raise InvalidError(f"the files of {spec!r} are over {LARGEST_PARCEL >> 30} GB")
        files = {
            name: {path.relative_to(family[0].parent): path.read_bytes() for path in family}
            for name, family in families.items()
        }
        return cls(spec, files)

    def unpack(self, folder: Path) -> str:
        """Write the files under `folder`, and give the spec that names them there."""
        moved: dict[str, str] = {}
        for number, (name, family) in enumerate(self.files.items()):
            for relative, content in family.items():
                path = folder / str(number) / relative
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
                path.chmod(0o700)
                moved.setdefault(name, str(path))
        return _renamed(self.spec, lambda name: moved.get(name, name))


def fingerprint(spec: str) -> str:
    return fingerprints_ever(spec)[-1]


def fingerprints_ever(spec: str) -> list[str]:
    """One for each edition of a built-in bot, with the files as they are now."""
    files = b""
    for family in _families(spec).values():
        for path in family:
            with path.open("rb") as file:
                files += hashlib.file_digest(file, "sha256").digest()
    editions = EDITIONS.get(builtin_name(spec), [""])
    return [hashlib.sha256(edition.encode() + files).hexdigest()[:16] for edition in editions]


def _renamed(spec: str, rename: Callable[[str], str]) -> str:
    """Apply `rename` to each part of the spec that may be a file of the user's."""
    if is_builtin(spec):
        return re.sub(r"(?<==)[^,]+", lambda value: rename(value[0].strip()), spec)
    if not is_command(spec):
        return rename(spec)
    program, *arguments = command_words(spec[len(COMMAND_PREFIX) :])
    if program != Path(program).name and not Path(program).is_absolute():
        program = rename(program)  # ./bot is the user's; node and /bin/sh are the machine's.
    return COMMAND_PREFIX + shlex.join([program, *map(rename, arguments)])


def _families(spec: str) -> dict[str, list[Path]]:
    families = {}

    def note(name: str) -> str:
        path = os.path.expanduser(name)  # noqa: PTH111 (these two never raise on an odd word)
        if os.path.isfile(path):  # noqa: PTH113
            families[name] = _with_its_modules(Path(path).absolute())
        return name

    _renamed(spec, note)
    return families


def _with_its_modules(first: Path) -> list[Path]:
    """A file, then the Python modules and packages beside it that it imports, however deeply."""
    family = [first]
    for path in family:
        for name in _imports(path) if path.suffix.lower() == ".py" else ():
            module, package = first.parent / f"{name}.py", first.parent / name
            members = sorted(package.rglob("*.py")) if (package / "__init__.py").is_file() else []
            family += [
                member for member in (module, *members) if member.is_file() and member not in family
            ]
    return family


def _imports(path: Path) -> Iterator[str]:
    try:
        tree = ast.parse(read_source(path))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return  # Loading the bot will say what is wrong with it.
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]
