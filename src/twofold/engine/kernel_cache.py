"""Compiled functions on disk, in place of Numba's own cache.

That one misses an edit to a called function in another file, and raises on a damaged entry. Here
an entry is one file, named for the source of the whole package, with a checksum.

This uses private parts of Numba. Whatever fails in loading or saving, the function is compiled.
"""

import functools
import hashlib
import logging
import multiprocessing
import os
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.core import caching, compiler, runtime, serialize

from twofold.home import cache_folder, replacing

_PACKAGE = Path(__file__).parent.parent
_CHECKSUM_BYTES = hashlib.sha256().digest_size


class KernelCache(caching.NullCache):  # type: ignore[misc]
    """The cache of one function, as Numba's dispatcher calls it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(Exception):
            stored = self._path(signature, context).read_bytes()
            checksum, payload = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
            if hashlib.sha256(payload).digest() == checksum:
                runtime.rtsys.initialize(context)
                return compiler.CompileResult._rebuild(context, *pickle.loads(payload))
        _announce_compiling()
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(Exception):
            # An edit to other code, such as a user's evaluator, would not change the entry's name.
            modules = self._function.__module__, *_defining_modules(signature)
            is_ours = all(module.startswith("twofold.") for module in modules)
            if is_ours and not result.library.has_dynamic_globals:
                path = self._path(signature, result.target_context)
                payload = serialize.dumps(result._reduce())
                path.parent.mkdir(parents=True, exist_ok=True)
                with replacing(path) as file:
                    file.write(hashlib.sha256(payload).digest() + payload)

    def _path(self, signature: Any, context: Any) -> Path:
        name, classes = self._function.__name__, [*_defining_modules(signature)]
        what = self._function.__module__, self._function.__qualname__, str(signature), classes
        versions = _package_hash(), numba.__version__, sys.version, context.codegen().magic_tuple()
        key = hashlib.sha256(repr((what, versions)).encode()).hexdigest()[:24]
        return _folder() / f"{name}-{key}"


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
def _package_hash() -> str:
    paths = sorted([*_PACKAGE.rglob("*.py"), *_PACKAGE.glob("data/*.json")])
    sources = (path.read_bytes() for path in paths if path.is_file())
    return hashlib.sha256(b"\0".join(sources)).hexdigest()


@functools.cache
def _announce_compiling() -> None:
    """Say why the program is slow to answer. Workers do not, or each would say the same."""
    if not multiprocessing.parent_process():
        logging.getLogger("twofold").warning(
            "twofold: compiling the code that this needs, which takes some seconds"
        )
