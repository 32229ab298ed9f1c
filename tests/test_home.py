"""Replacing a file: after a kill, beside another writer, and when the write fails."""

import errno
import os
import subprocess
import sys

import pytest

from twofold import TwofoldError, home
from twofold.home import replacing

WRITER = """
import pathlib, sys
from twofold.home import replacing
with replacing(pathlib.Path(sys.argv[1])) as file:
    file.write(b"new")
    file.flush()
    print(flush=True)
    sys.stdin.read()
"""


def writer_of(path):
    command = [sys.executable, "-c", WRITER, path]
    writer = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    writer.stdout.readline()
    return writer


def write(path, content=b"ours"):
    with replacing(path) as file:
        file.write(content)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_the_next_write_removes_what_a_killed_writer_left(tmp_path):
    (tmp_path / "weights").write_bytes(b"old")
    (tmp_path / ".film.part").write_bytes(b"somebody else's")
    with writer_of(tmp_path / "weights") as writer:
        writer.kill()
    assert len(names(tmp_path)) == 3
    write(tmp_path / "other")
    assert names(tmp_path) == [".film.part", "other", "weights"]
    assert (tmp_path / "weights").read_bytes() == b"old"


def test_a_living_writer_is_left_to_finish(tmp_path):
    with writer_of(tmp_path / "weights") as writer:
        write(tmp_path / "weights")
    assert writer.returncode == 0
    assert (names(tmp_path), (tmp_path / "weights").read_bytes()) == (["weights"], b"new")


def test_an_empty_part_is_removed_only_once_it_is_old(tmp_path):
    for name in (".young.0123abcd.part", ".old.0123abcd.part"):
        (tmp_path / name).touch()
    os.utime(tmp_path / ".old.0123abcd.part", (0, 0))
    write(tmp_path / "file")
    assert names(tmp_path) == [".young.0123abcd.part", "file"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("no/file", "No such file"), ("folder", "Is a directory"), ("x" * 300, "File name too long")],
)
def test_a_failed_write_names_the_file(tmp_path, name, cause):
    (tmp_path / "folder").mkdir()
    with pytest.raises(TwofoldError, match=f"^cannot write {tmp_path / name}: {cause}"):
        write(tmp_path / name)
    assert names(tmp_path) == ["folder"]


def test_a_full_disk_keeps_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write(tmp_path / "save", b"old")
    monkeypatch.setattr(home.os, "fsync", full)
    with pytest.raises(TwofoldError, match=r"cannot write .*save: No space left"):
        write(tmp_path / "save")
    assert (names(tmp_path), (tmp_path / "save").read_bytes()) == (["save"], b"old")


def test_on_windows_the_part_is_closed_before_it_is_renamed(tmp_path, monkeypatch):
    closed, rename = [], os.replace
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(os, "replace", lambda *paths: closed.append(file.closed) or rename(*paths))
        with replacing(tmp_path / "save") as file:
            file.write(b"new")
    assert (closed, names(tmp_path)) == ([True], ["save"])


def test_another_files_error_is_not_blamed_on_this_one(tmp_path):
    with pytest.raises(FileNotFoundError, match="source"), replacing(tmp_path / "copy"):
        (tmp_path / "source").read_bytes()
