import ast
import os
import subprocess
import sys

import pytest

from twofold.engine import kernel_cache

PROGRAM = "from twofold.engine.packed import slide_table; print(slide_table().sum())"


def imported_modules(module):
    """What a module imports from the package, by Python's own parser."""
    for node in ast.parse(kernel_cache._source(module)).body:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def run(folder, program=PROGRAM):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder)}
    command = [sys.executable, "-c", program]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    return done.stdout, done.stderr.count("compiling")


def test_an_entry_is_keyed_on_all_that_its_module_imports():
    checked, package = 0, kernel_cache._PACKAGE
    for path in package.rglob("*.py"):
        module = ".".join(["twofold", *path.relative_to(package).with_suffix("").parts])
        if "twofold.engine.jit" in (imported := set(imported_modules(module))):
            ours = {name for name in imported if kernel_cache._source(name) is not None}
            assert ours <= set(kernel_cache.sources_under(module)), module
            checked += len(ours)
    assert checked > 50


@pytest.mark.parametrize(
    ("edited", "moves"),
    [("engine.selective", True), ("rules.spawn", True), ("learn.starts", False)],
)
def test_an_edit_to_a_called_module_changes_the_key(edited, moves, monkeypatch):
    key_of, source = kernel_cache.source_hash.__wrapped__, kernel_cache._source
    usual = key_of("twofold.engine.search")
    monkeypatch.setattr(
        kernel_cache, "_source", lambda name: "" if name == f"twofold.{edited}" else source(name)
    )
    assert (key_of("twofold.engine.search") != usual) == moves


def test_a_damaged_entry_is_compiled_again_and_said_so_once(tmp_path):
    answer, notices = run(tmp_path)
    assert notices == 1
    (entry,) = (path for path in tmp_path.iterdir() if not path.name.startswith("."))
    whole = entry.read_bytes()
    for damaged in (b"", whole[:-999] + bytes(999)):
        entry.write_bytes(damaged)
        assert run(tmp_path) == (answer, 1)
    assert run(tmp_path) == (answer, 0)


def test_a_command_and_its_workers_say_so_once_between_them(tmp_path):
    program = """
import multiprocessing
from twofold.engine.kernel_cache import _announce_compiling
if __name__ == "__main__":
    workers = [multiprocessing.Process(target=_announce_compiling) for _ in range(3)]
    [worker.start() for worker in workers]
    [worker.join() for worker in workers]
"""
    assert run(tmp_path, program)[1] == 1


def test_with_nowhere_to_write_it_still_runs(tmp_path):
    (tmp_path / "file").touch()
    assert run(tmp_path / "file" / "cache")[1] == 1
