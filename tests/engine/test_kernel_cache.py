import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import twofold
from twofold.engine import numba_hooks
from twofold.engine.packed import slide_table

PROGRAM = "from twofold.engine.packed import slide_table; print(slide_table().sum())"


def run(folder, program=PROGRAM, **environment):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder)} | environment
    command = [sys.executable, "-c", program]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    return done.stdout, done.stderr.count("compiling")


def test_an_edit_to_a_called_function_in_another_file_takes_effect(tmp_path):
    only_code = shutil.ignore_patterns("web", "*.npz", "__pycache__")
    copy = shutil.copytree(Path(twofold.__file__).parent, tmp_path / "twofold", ignore=only_code)
    before, _ = run(tmp_path / "cache", PYTHONPATH=str(tmp_path))
    grid = copy / "engine" / "grid.py"
    grid.write_text(grid.read_text().replace("    return slid\n", "    return uint64(0)\n"))
    assert int(before) > 0
    assert run(tmp_path / "cache", PYTHONPATH=str(tmp_path)) == ("0\n", 1)


# Each takes away something that only Twofold's hooks need, as a new release of Numba might.
CHANGES = """
import numba.core.caching, numba.core.codegen, numba.core.compiler, numba.core.cpu
numba.njit(lambda: 0)()
"""
FAILING = """
del numba.core.compiler.CompileResult._rebuild, numba.core.compiler.CompileResult._reduce
numba.core.cpu.CPUTargetOptions._nrt = None
numba.core.codegen.JITCodeLibrary = numba.core.codegen.CodeLibrary
"""
MISSING = "del numba.core.caching.NullCache, numba.core.codegen.JITCodeLibrary\n"


@pytest.mark.parametrize("change", [FAILING, MISSING], ids=["failing", "missing"])
def test_on_a_numba_without_the_private_parts_it_compiles_plainly(tmp_path, change):
    assert run(tmp_path, CHANGES + change + PROGRAM)[0] == f"{slide_table().sum()}\n"
    assert not list(tmp_path.glob("_fill*"))


def test_on_this_numba_every_hook_is_in_use():
    assert numba_hooks.NO_REFERENCE_COUNTS
    assert numba_hooks._helper_compiler_class().__name__ == "LinkOnlyCompiler"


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
    _announce_compiling()
"""
    assert run(tmp_path, program)[1] == 1


def test_with_nowhere_to_write_it_still_runs(tmp_path):
    (tmp_path / "file").touch()
    assert run(tmp_path / "file" / "cache")[1] == 1
