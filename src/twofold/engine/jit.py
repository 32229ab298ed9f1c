"""The decorators that compile the project's code with Numba.

With NUMBA_DISABLE_JIT=1 they leave it as Python, for a debugger to step through.
"""

import functools
import inspect
import warnings
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic, overload, overload_method

from twofold.engine.numba_hooks import NO_REFERENCE_COUNTS, attach_cache, helper_compiler

Function = TypeVar("Function", bound=Callable[..., Any])
Class = TypeVar("Class", bound=type)
Item = TypeVar("Item")

_OPTIONS = {"error_model": "numpy", "nogil": True, "no_cfunc_wrapper": True}
_LEAN_OPTIONS = {**_OPTIONS, **NO_REFERENCE_COUNTS}
_INLINE_OPTIONS = {**_LEAN_OPTIONS, "forceinline": True, "pipeline_class": helper_compiler}

if numba.config.DISABLE_JIT:  # Hashes overflow on purpose, which NumPy would report.
    warnings.filterwarnings("ignore", "overflow encountered", RuntimeWarning, r"twofold\.")


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It is cached on disk, and releases the GIL."""
    return _kernel(function, _OPTIONS)


def lean_kernel(function: Function) -> Function:
    """A `kernel` that counts no references, and so cannot allocate or return an array."""
    return _kernel(function, _LEAN_OPTIONS)


def _kernel(function: Function, options: dict[str, Any]) -> Function:
    if numba.config.DISABLE_JIT:
        return function
    dispatcher = numba.njit(**options)(function)
    attach_cache(dispatcher)
    return cast(Function, dispatcher)


def inline(function: Function) -> Function:
    """Compile a helper into its compiled callers. Like a `lean_kernel`, it cannot allocate.

    If Python calls it, as tests do, it is compiled on its own, and not cached.
    """
    if numba.config.DISABLE_JIT:
        return function
    entry = numba.njit(**_LEAN_OPTIONS)(function)

    @functools.wraps(function)
    def helper(*arguments: Any) -> Any:
        return entry(*arguments)

    overload(helper, strict=False, jit_options=_INLINE_OPTIONS)(
        functools.wraps(function)(lambda *_, **__: function)
    )
    return cast(Function, helper)


def compiled_as(generated: Any) -> Callable[[Function], Function]:
    """Use an intrinsic, which Python cannot run, for a plain function that does the same."""
    return lambda function: function if numba.config.DISABLE_JIT else generated


def _with_item(_: Any, items: Any, index: Any, item: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        values, place, new = arguments
        with builder.goto_entry_block():
            copy = builder.alloca(values.type)
        builder.store(values, copy)
        builder.store(new, builder.gep(copy, [place.type(0), place], inbounds=True))
        return builder.load(copy)

    return items(items, numba.intp, items.dtype), generate


@compiled_as(intrinsic(_with_item))
def with_item(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    """A tuple with one item replaced. All its items have one type."""
    return (*items[:index], item, *items[index + 1 :])


def compiled_methods(cls: Class) -> Class:
    """Let compiled code call the methods of a NamedTuple. Each is compiled as `inline`."""
    for name, member in vars(cls).items():
        if inspect.isfunction(member) and not name.startswith("_"):
            _declare_method(name)
    return cls


_inline_once = functools.cache(inline)


@functools.cache
def _declare_method(name: str) -> None:
    """Declared for all tuples, so that a named tuple's own field of that name is found first."""

    def find(self: Any, *arguments: Any) -> Any:
        member = getattr(getattr(self, "instance_class", tuple), name, None)
        if not inspect.isfunction(member):
            return None
        method = _inline_once(member)

        def call(self: Any, *arguments: Any) -> Any:
            return method(self, *arguments)

        call.__qualname__ = f"call_{name}"  # Symbols from different processes must not collide.
        return call

    overload_method(numba.types.BaseTuple, name, jit_options=_INLINE_OPTIONS)(find)
