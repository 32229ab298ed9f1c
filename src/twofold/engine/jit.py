"""How the project compiles: one set of Numba options, and a cache that cannot go stale."""

import functools
import hashlib
import logging
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from twofold.home import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent.parent
_IMPORT = re.compile(r"^from (twofold[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
_OPTIONS = {"error_model": "numpy", "nogil": True}


def inline(function: Function) -> Function:
    """A helper, folded into its compiled callers. It keeps no reference counts, so it cannot
    allocate or return an array."""
    return cast(Function, numba.njit(forceinline=True, _nrt=False, **_OPTIONS)(function))


def kernel(function: Function) -> Function:
    """A function that Python calls. It is cached on disk, and releases the GIL."""
    return kernel_with()(function)


def kernel_with(*signatures: Any, **options: Any) -> Callable[[Function], Function]:
    """`kernel`, with further Numba options. A recursive function must give its signature."""

    def compile_cached(function: Function) -> Function:
        folder = cache_for(function.__module__)
        # Numba reads this setting as it decorates; other users of Numba keep their own.
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
        try:
            decorate = numba.njit(*signatures, cache=bool(folder), **_OPTIONS, **options)
            return cast(Function, decorate(function))
        finally:
            numba.config.CACHE_DIR = usual

    return compile_cached


@functools.cache
def cache_for(module: str) -> Path | None:
    """A writable folder named for every source that the module's code can contain.

    Numba itself looks only at the file of the function that it caches.
    """
    digest = hashlib.sha256(numba.__version__.encode())
    sources = _sources_under(module)
    for name in sorted(sources):
        digest.update(sources[name].encode())
    base = Path(os.environ.get("NUMBA_CACHE_DIR") or cache_folder() / "compiled")
    folder = base / f"{module}-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if sources and os.access(folder, os.W_OK) else None


def _sources_under(module: str) -> dict[str, str]:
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


class _CompileNotice(event.Listener):  # type: ignore[misc]
    """Says once why the program is slow to answer."""

    said = False

    def on_start(self, started: Any) -> None:
        function = started.data["dispatcher"].py_func
        if not self.said and function.__module__.startswith("twofold."):
            self.said = True
            logging.getLogger("twofold").warning(
                "twofold: compiling the engine; later runs start at once"
            )

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _CompileNotice())
