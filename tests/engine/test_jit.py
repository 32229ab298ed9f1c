import ast

from twofold.engine import jit


def imported_modules(module):
    """What a module imports from the package, by Python's own parser."""
    for node in ast.parse(jit._source(module)).body:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_a_cache_is_keyed_on_all_that_its_module_imports():
    checked = 0
    for path in jit._PACKAGE.rglob("*.py"):
        module = ".".join(["twofold", *path.relative_to(jit._PACKAGE).with_suffix("").parts])
        if "twofold.engine.jit" in (imported := set(imported_modules(module))):
            ours = {name for name in imported if jit._source(name) is not None}
            assert ours <= set(jit._sources_under(module)), module
            checked += len(ours)
    assert checked > 50


def test_an_edit_to_a_called_module_moves_the_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    folder_for, source = jit.cache_for.__wrapped__, jit._source

    def folder_after_editing(edited):
        monkeypatch.setattr(jit, "_source", lambda name: "" if name == edited else source(name))
        return folder_for("twofold.engine.packed_search")

    usual = folder_after_editing(None)
    assert folder_after_editing("twofold.engine.search") != usual
    assert folder_after_editing("twofold.rules.line") != usual
    assert folder_after_editing("twofold.learn.stages") == usual
