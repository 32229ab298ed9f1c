"""The decorators that compile the project's code with Numba."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core.typing import templates
from numba.extending import overload

from twofold.engine.kernel_cache import KernelCache
from twofold.engine.link_only import LinkOnlyCompiler

Function = TypeVar("Function", bound=Callable[..., Any])
Class = TypeVar("Class", bound=type)

_OPTIONS = {"error_model": "numpy", "nogil": True, "no_cfunc_wrapper": True}
INLINE_OPTIONS = {
    **_OPTIONS,
    "forceinline": True,
    "_nrt": False,
    "pipeline_class": LinkOnlyCompiler,
}


def inline(function: Function) -> Function:
    """Compile a helper into its compiled callers.

    It keeps no reference counts, so it cannot allocate or return an array. If Python calls it, as
    tests do, it is compiled on its own, and not cached.
    """
    entry = numba.njit(**_OPTIONS, _nrt=False)(function)

    @functools.wraps(function)
    def helper(*arguments: Any) -> Any:
        return entry(*arguments)

    overload(helper, strict=False, jit_options=INLINE_OPTIONS)(
        functools.wraps(function)(lambda *_, **__: function)
    )
    return cast(Function, helper)


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It is cached on disk, and releases the GIL."""
    return kernel_with()(function)


def kernel_with(**options: Any) -> Callable[[Function], Function]:
    """`kernel`, with further Numba options, such as `_nrt=False` for no reference counts."""

    def compile_cached(function: Function) -> Function:
        dispatcher = numba.njit(**_OPTIONS, **options)(function)
        dispatcher._cache = KernelCache(function)
        return cast(Function, dispatcher)

    return compile_cached


def compiled_methods(cls: Class) -> Class:
    """Let compiled code call the methods of a NamedTuple. Each is compiled as `inline`."""
    for name, member in vars(cls).items():
        if inspect.isfunction(member) and not name.startswith("_"):
            _declare_method(name)
    return cls


_inline_once = functools.cache(inline)


@functools.cache
def _declare_method(name: str) -> None:
    """Numba's `overload_method`, but for those named tuples alone that have such a method.

    Otherwise the name would hide a field of that name in every other named tuple.
    """

    def find(self: Any, *arguments: Any) -> Any:
        method = _inline_once(getattr(self.instance_class, name))

        def call(self: Any, *arguments: Any) -> Any:
            return method(self, *arguments)

        call.__qualname__ = f"call_{name}"  # Symbols from different processes must not collide.
        return call

    usual = templates.make_overload_method_template(
        numba.types.BaseNamedTuple, name, find, inline="never"
    )

    def resolve(template: Any, tuple_type: Any, attribute: str) -> Any:
        is_method = inspect.isfunction(getattr(tuple_type.instance_class, attribute, None))
        return usual._resolve(template, tuple_type, attribute) if is_method else None

    templates.infer_getattr(type(usual.__name__, (usual,), {"_resolve": resolve}))
    overload(find, jit_options=INLINE_OPTIONS)(find)
