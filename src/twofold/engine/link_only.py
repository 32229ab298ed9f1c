"""A Numba compiler for helpers, which stops at LLVM's IR.

Numba optimises each function and makes machine code for it, and then again for every function
that it is inlined into. A helper runs only inside a kernel, so that work is left to the kernel.
"""

from types import SimpleNamespace
from typing import Any

from numba.core import codegen, compiler


class _LinkOnlyLibrary(codegen.JITCodeLibrary):  # type: ignore[misc]
    codegen = SimpleNamespace(set_env=lambda *_: None)  # No machine code, so no address to set.

    def finalize(self) -> None:
        for library in dict.fromkeys(self._linking_libraries):
            self._final_module.link_in(library._get_module_for_linking(), preserve=True)
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        return 0


class LinkOnlyCompiler(compiler.Compiler):  # type: ignore[misc]
    def __init__(self, typing_context: Any, target_context: Any, _library: Any, *rest: Any) -> None:
        library = _LinkOnlyLibrary(target_context.codegen(), "helper")
        super().__init__(typing_context, target_context, library, *rest)
