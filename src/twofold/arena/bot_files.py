"""The user's files that a bot is made of: to copy it to a worker, and to notice that it changed."""

import ast
import hashlib
import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from twofold.bots.external.program import command_words
from twofold.bots.external.python_file import read_source
from twofold.bots.loading import COMMAND_PREFIX, is_builtin, is_command
from twofold.rules.errors import InvalidError

MOST_BYTES_SENT = 1024**3


class BotFiles(NamedTuple):
    """A bot with copies of its files. It holds no `Path`, so any system can unpickle it."""

    is_command: bool
    parts: list[str]  # Of its spec.
    files: dict[int, dict[str, bytes]]  # For each part that names a file: it, then its modules.

    @classmethod
    def of(cls, spec: str) -> "BotFiles":
        named = _named_files(spec)
        if sum(path.stat().st_size for paths in named.values() for path in paths) > MOST_BYTES_SENT:
            raise InvalidError(f"the files of {spec!r} are over {MOST_BYTES_SENT >> 30} GB")
        files = {
            part: {it.relative_to(paths[0].parent).as_posix(): it.read_bytes() for it in paths}
            for part, paths in named.items()
        }
        return cls(is_command(spec), _parts(spec), files)

    def unpack(self, folder: Path) -> str:
        """Write the files under `folder`, and give the spec that names them there."""
        parts = list(self.parts)
        for part, files in self.files.items():
            for name, content in files.items():
                path = folder / str(part) / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
                path.chmod(0o700)
            parts[part] = str(folder / str(part) / next(iter(files)))
        return COMMAND_PREFIX + shlex.join(parts) if self.is_command else "".join(parts)


def fingerprint(spec: str) -> str:
    """A hash of the files that the spec names, and of the modules that they import."""
    paths = [path for paths in _named_files(spec).values() for path in paths]
    if is_command(spec) and (program := Path(_parts(spec)[0])).is_absolute():
        paths.append(program)
    digests = b""
    for path in paths:
        if os.access(path, os.R_OK) and path.is_file():
            with path.open("rb") as file:
                digests += hashlib.file_digest(file, "sha256").digest()
    return hashlib.sha256(digests).hexdigest()[:16]


def with_its_modules(first: Path) -> list[Path]:
    """A file, then the Python modules and packages beside it that it imports, however deeply."""
    found = [first]
    for path in found:
        for name in _imports(path, first.parent) if path.suffix.lower() == ".py" else ():
            modules = _modules_named(name, first.parent)
            found += [module for module in modules if module.is_file() and module not in found]
    return found


def _parts(spec: str) -> list[str]:
    if is_builtin(spec):
        return re.split(r"(?<==)\s*([^,]*[^,\s])", spec)  # Every second one is an option's value.
    return command_words(spec[len(COMMAND_PREFIX) :]) if is_command(spec) else [spec]


def _named_files(spec: str) -> dict[int, list[Path]]:
    parts = _parts(spec)
    numbers = range(1, len(parts), 2) if is_builtin(spec) else range(len(parts))
    # ./bot is the user's program; node and /bin/sh are the machine's.
    if is_command(spec) and (parts[0] == Path(parts[0]).name or Path(parts[0]).is_absolute()):
        numbers = numbers[1:]
    # Unlike Path's methods, these two never raise on an odd word.
    paths = {number: os.path.expanduser(parts[number]) for number in numbers}  # noqa: PTH111
    return {
        number: with_its_modules(Path(path).absolute())
        for number, path in paths.items()
        if os.path.isfile(path)  # noqa: PTH113
    }


def _modules_named(name: str, folder: Path) -> Iterator[Path]:
    """A folder with no `__init__.py` is followed only as far as the dotted name leads."""
    for part in name.split("."):
        yield folder / f"{part}.py"
        folder /= part
        if (folder / "__init__.py").is_file():
            yield from sorted(folder.rglob("*.py"))
            return


def _imports(path: Path, root: Path) -> Iterator[str]:
    """Each name that a module imports, dotted from `root`."""
    try:
        tree = ast.parse(read_source(path))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return  # Loading the bot will say what is wrong with it.
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = path.relative_to(root).parts[: -node.level] if node.level else ()
            module = [*package, node.module] if node.module else package
            yield from (".".join([*module, alias.name]) for alias in node.names)
