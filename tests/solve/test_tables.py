"""Tables in the cache: kept, resumed, repaired, shared and cleared."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.solve.recursive import Recursive
from twofold import Board, Direction, Size, TwofoldError
from twofold.bots.builtin import load_builtin
from twofold.solve.cache import clear_table, files_of, listing_of, tables_folder
from twofold.solve.problem import Problem
from twofold.solve.table_file import DamagedTableError, Writer
from twofold.solve.tables import exact_values, is_solved, open_table, solve

PROBLEM = Problem(Size(2, 3))
BOARD = Board.parse("2,4,8/0,0,16")
MAPS = Path("/proc/self/maps")
SAMPLES = Path(__file__).parent / "samples"


class StoppedError(Exception):
    pass


def stop_at(share):
    def progress(done):
        if done > share:
            raise StoppedError

    with pytest.raises(StoppedError):
        solve(PROBLEM, progress=progress)


def flip(path, offset):
    data = bytearray(path.read_bytes())
    data[offset] ^= 1
    with path.open("r+b") as file:
        file.write(data)


def content(summary):
    return summary.states, summary.value, summary.layers


@pytest.fixture
def whole():
    """What an undisturbed run gives. The cache is left empty."""
    summary = solve(PROBLEM)
    clear_table(PROBLEM.name)
    return content(summary)


@pytest.fixture
def written(monkeypatch):
    """The tags of the records written."""
    tags, append = [], Writer.append

    def spy(writer, tag, *parts):
        tags.append(tag)
        append(writer, tag, *parts)

    monkeypatch.setattr(Writer, "append", spy)
    return tags


def test_a_second_answer_does_no_work(written):
    shares = []
    first = solve(PROBLEM, progress=shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    written.clear()
    assert solve(PROBLEM) == first
    assert not written


@pytest.mark.parametrize("share", [0, 0.001, 0.2, 0.39, 0.41, 0.7, 0.99999])
def test_a_stopped_run_does_no_layer_twice(whole, written, share):
    stop_at(share)
    assert written
    assert not is_solved(PROBLEM.size)
    assert content(solve(PROBLEM)) == whole
    assert len(written) == 2 * len(whole[2])
    assert [path.exists() for path in files_of(PROBLEM.name)[:3]] == [True, False, False]


@pytest.mark.parametrize("file", ["reached", "valued"])
@pytest.mark.parametrize("harm", ["torn", "flipped", "signature", "gone"])
def test_a_stopped_run_with_a_damaged_file(whole, file, harm):
    stop_at(0.7)
    path = getattr(files_of(PROBLEM.name), file)
    match harm:
        case "torn":
            os.truncate(path, path.stat().st_size - 5)
        case "flipped":
            flip(path, path.stat().st_size // 2)
        case "signature":
            flip(path, 0)
        case "gone":
            path.unlink()
    assert content(solve(PROBLEM)) == whole


@pytest.mark.parametrize("offset", [0, 45, 60_000, -2000, -8, -1])
def test_a_changed_byte_is_noticed_and_the_table_rebuilt(whole, offset, caplog):
    solve(PROBLEM)
    flip(files_of(PROBLEM.name).table, offset)
    assert listing_of(PROBLEM.name).status == "damaged"
    assert content(solve(PROBLEM)) == whole
    assert "damaged" in caplog.text
    assert is_solved(PROBLEM.size)


@pytest.mark.parametrize("length", [0, 16, 20, 60_000])
def test_a_table_cut_short(whole, length):
    solve(PROBLEM)
    os.truncate(files_of(PROBLEM.name).table, length)
    (tables_folder() / "locks" / f"{PROBLEM.name}.lock").write_bytes(b"rubbish" * 100)
    assert exact_values(BOARD) is None
    assert content(solve(PROBLEM)) == whole


def test_damage_that_leaves_the_file_time_alone_is_never_used(monkeypatch):
    monkeypatch.setattr("twofold.solve.table_file._ALWAYS_CHECKED", 0)
    summary = solve(PROBLEM)
    path = files_of(PROBLEM.name).table
    offset, length, _ = summary.layers[sum(BOARD.cells)]
    before = path.stat()
    flip(path, offset + length - 1)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert is_solved(PROBLEM.size)
    with pytest.raises(DamagedTableError):
        open_table(PROBLEM).values(BOARD)
    assert exact_values(BOARD) is None
    assert not is_solved(PROBLEM.size)


def test_a_large_table_is_read_in_full_only_after_a_write(monkeypatch):
    monkeypatch.setattr("twofold.solve.table_file._ALWAYS_CHECKED", 0)
    solve(PROBLEM)
    path = files_of(PROBLEM.name).table
    time = path.stat().st_mtime_ns
    assert is_solved(PROBLEM.size)
    assert path.stat().st_mtime_ns == time
    flip(path, 60_000)
    os.utime(path, ns=(time, time + 10**10))
    assert not is_solved(PROBLEM.size)


@pytest.mark.skipif(not MAPS.exists(), reason="needs Linux's list of mapped files")
def test_no_table_is_deleted_while_it_is_mapped(monkeypatch):
    """Windows refuses that."""
    deleted, unlink = [], Path.unlink

    def refuse_if_mapped(path, **options):
        assert str(path) not in MAPS.read_text()
        deleted.append(path)
        unlink(path, **options)

    monkeypatch.setattr(Path, "unlink", refuse_if_mapped)
    path, bot = files_of(PROBLEM.name).table, load_builtin("perfect")
    bot.values(Board.parse("2,0,0/0,0,2"))
    assert str(path) in MAPS.read_text()
    flip(path, solve(PROBLEM).layers[sum(BOARD.cells)].offset)
    assert bot.values(BOARD) == exact_values(BOARD)
    clear_table(PROBLEM.name)
    assert deleted.count(path) >= 2


def test_a_table_under_another_name_is_not_believed():
    solve(Problem(Size(2, 2)))
    files_of("2x2").table.rename(files_of(PROBLEM.name).table)
    assert solve(PROBLEM).states == 21_752


def test_a_version_1_table_still_opens(written):
    tables_folder().mkdir(parents=True)
    shutil.copy(SAMPLES / "2x3-to-16.table", tables_folder())
    values = exact_values(Board.parse("4,2,4/8,0,2"), target=16)
    assert is_solved(Size(2, 3), 16)
    assert not written
    oracle = Recursive((2, 3), lambda after: 16 in after)
    assert values == pytest.approx(oracle.values((4, 2, 4, 8, 0, 2)), rel=1e-12)
    assert len(set(values.values())) > 1


def test_asking_for_exact_values_never_builds_a_table():
    for size, target in [((2, 3), None), ((2, 3), 2048), ((4, 4), None), ((8, 8), 2048)]:
        assert not is_solved(Size(*size), target)
        assert exact_values(Board.empty(size).place(0, 2), target) is None
    assert not tables_folder().exists()
    solve(PROBLEM)
    assert is_solved(Size(3, 2))
    assert not is_solved(Size(2, 3), 64)
    assert [*exact_values(BOARD)] == [Direction.DOWN, Direction.LEFT]
    assert exact_values(Board.parse("4096,0,0/0,0,0")) is None


def test_two_runs_at_once_wait_for_a_killed_one_and_finish_its_work(whole):
    hang_halfway = (
        "from twofold import Size; from twofold.solve.tables import Problem, solve\n"
        "solve(Problem(Size(2, 3)), progress=lambda done: done > 0.6 and input('halfway\\n'))"
    )
    command = [sys.executable, "-m", "twofold", "solve", "2x3", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    first = subprocess.Popen([sys.executable, "-c", hang_halfway], stdin=subprocess.PIPE, **pipes)
    with first:
        assert first.stdout.readline() == "halfway\n"
        others = [subprocess.Popen(command, **pipes) for _ in range(2)]
        for other in others:
            assert "waiting for another run" in other.stderr.readline()
        with pytest.raises(TwofoldError, match="being solved"):
            clear_table(PROBLEM.name)
        first.kill()
    answers = [json.loads(other.communicate()[0]) for other in others]
    assert [(a["states"], a["expected_score"]) for a in answers] == [whole[:2]] * 2
    assert content(solve(PROBLEM)) == whole


def test_what_the_disk_cannot_hold_is_refused_before_any_work(monkeypatch, written):
    usage = shutil.disk_usage(SAMPLES)._replace(free=10**9)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(TwofoldError, match=r"2x5 does not fit.* GB of disk.*1\.0 GB is free"):
        solve(Problem(Size(2, 5)))
    assert not written


def test_a_cache_that_cannot_be_written(home):
    (home / "cache").write_text("a file")
    with pytest.raises(TwofoldError, match="cannot keep 2x3 in"):
        solve(PROBLEM)
