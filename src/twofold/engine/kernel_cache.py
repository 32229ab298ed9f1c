"""Compiled functions on disk, in place of Numba's own cache.

Numba's cache misses an edit to a called function in another file, and raises on a damaged entry.
Here an entry is one file, named for all the source that went into it, with a checksum.
"""

import atexit
import functools
import hashlib
import logging
import multiprocessing
import os
import pickle
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.core import caching, compiler, runtime, serialize

from twofold.home import cache_folder, replacing
from twofold.rules.errors import TwofoldError

_PACKAGE = Path(__file__).parent.parent
_IMPORT = re.compile(r"^from (twofold[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
_CHECKSUM_BYTES = hashlib.sha256().digest_size


class KernelCache(caching.NullCache):  # type: ignore[misc]
    """The cache of one function, as Numba's dispatcher calls it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        path, stored = self._path(signature, context), b""
        with suppress(OSError):
            stored = path.read_bytes() if path else b""
        checksum, payload = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if hashlib.sha256(payload).digest() != checksum:
            _announce_compiling()
            return None
        runtime.rtsys.initialize(context)
        return compiler.CompileResult._rebuild(context, *pickle.loads(payload))

    def save_overload(self, signature: Any, result: Any) -> None:
        path = self._path(signature, result.target_context)
        if path and not result.library.has_dynamic_globals:
            payload = serialize.dumps(result._reduce())
            with suppress(OSError, TwofoldError):  # With nowhere to write, each run compiles.
                path.parent.mkdir(parents=True, exist_ok=True)
                with replacing(path) as file:
                    file.write(hashlib.sha256(payload).digest() + payload)

    def _path(self, signature: Any, context: Any) -> Path | None:
        """None if any of the code is from outside Twofold, such as a user's evaluator."""
        modules = sorted({self._function.__module__, *_defining_modules(signature)})
        if any(_source(module) is None for module in modules):
            return None
        versions = (numba.__version__, sys.version, context.codegen().magic_tuple())
        key = (self._function.__qualname__, str(signature), versions, *map(source_hash, modules))
        name = f"{self._function.__name__}-{hashlib.sha256(repr(key).encode()).hexdigest()[:24]}"
        return _folder() / name


def _folder() -> Path:
    return Path(os.environ.get("NUMBA_CACHE_DIR") or cache_folder() / "compiled")


def _defining_modules(argument_types: Iterable[Any]) -> Iterator[str]:
    """The modules of the named tuples among the arguments, whose methods may be compiled in."""
    for each in argument_types:
        if isinstance(each, numba.types.BaseNamedTuple):
            yield each.instance_class.__module__
        if isinstance(each, numba.types.BaseTuple):
            yield from _defining_modules(each)


@functools.cache
def source_hash(module: str) -> str:
    """A hash of a module, and of all that it imports from Twofold with `from ... import`."""
    return hashlib.sha256(repr(sorted(sources_under(module).items())).encode()).hexdigest()


def sources_under(module: str) -> dict[str, str]:
    sources: dict[str, str] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        if name not in sources and (text := _source(name)) is not None:
            sources[name] = text
            for origin, names in _IMPORT.findall(text):  # Any of the names may be a module.
                waiting += [origin, *(f"{origin}.{each}" for each in re.findall(r"\w+", names))]
    return sources


@functools.cache
def _source(module: str) -> str | None:
    package, *parts = module.split(".")
    if package != "twofold" or not parts:
        return None
    path = _PACKAGE.joinpath(*parts).with_suffix(".py")
    return path.read_text(encoding="utf-8") if path.is_file() else None


@functools.cache
def _announce_compiling() -> None:
    """Say why the program is slow to answer: once among a command and all its workers."""
    command = multiprocessing.parent_process() or multiprocessing.current_process()
    marker = _folder() / f".announced-{command.pid}"
    try:
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch(exist_ok=False)
        atexit.register(marker.unlink, missing_ok=True)
    except OSError:
        if marker.exists():
            return
    logging.getLogger("twofold").warning(
        "twofold: compiling the code that this needs, which takes some seconds"
    )
