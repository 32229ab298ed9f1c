"""The uses of Numba's private parts. If a release of Numba breaks one, it compiles plainly.

docs/reference/engine.md says what each is worth.
"""

import functools
from contextlib import suppress
from typing import Any

import numba
from numba.core.compiler import Compiler
from numba.extending import register_jitable

NO_REFERENCE_COUNTS: dict[str, bool] = {}  # Options for the compiler.
with suppress(AttributeError):
    if numba.core.cpu.CPUTargetOptions._nrt:
        NO_REFERENCE_COUNTS["_nrt"] = False


def attach_cache(dispatcher: Any) -> None:
    with suppress(ImportError, AttributeError):
        from twofold.engine.kernel_cache import KernelCache

        dispatcher._cache = KernelCache(dispatcher.py_func)


def helper_compiler(*arguments: Any) -> Any:
    """Numba calls this as a `pipeline_class`, when it first has a helper to compile."""
    return _helper_compiler_class()(*arguments)


@functools.cache
def _helper_compiler_class() -> Any:
    """Ours if it gets a small sum right, or else Numba's."""
    with suppress(Exception):
        from twofold.engine.link_only import LinkOnlyCompiler

        compiled = register_jitable(pipeline_class=LinkOnlyCompiler)
        double = compiled(lambda number: 2 * number)
        quadruple = compiled(lambda number: double(number) + double(number))
        if numba.njit(lambda number: quadruple(number))(3) == 12:
            return LinkOnlyCompiler
    return Compiler
