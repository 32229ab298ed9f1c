"""The files that a bot is made of."""

import pickle
import sys
from pathlib import Path

import pytest

from twofold.arena.bot_files import BotFiles, fingerprint

FILES = {
    "bot.py": "import helper, package\nfrom loose.deep import part",
    "helper.py": "",
    "package/__init__.py": "",
    "package/inner/any.py": "",
    "loose/deep/part.py": "from . import sibling",
    "loose/deep/sibling.py": "",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name, text in (FILES | {"loose/unused.py": "", "my bot.js": "", "net.npz": ""}).items():
        (tmp_path / "here" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "here" / name).write_text(text)
    monkeypatch.chdir(tmp_path / "here")


def test_the_files_that_a_spec_names_are_copied(tmp_path):
    moved = BotFiles.of("cmd:node 'my bot.js' --fast").unpack(tmp_path / "a")
    assert moved == f"cmd:node '{tmp_path}/a/1/my bot.js' --fast"
    moved = BotFiles.of("fast:weights= net.npz ,depth=2").unpack(tmp_path / "b")
    assert moved == f"fast:weights={tmp_path}/b/1/net.npz ,depth=2"
    there = Path(BotFiles.of("bot.py").unpack(tmp_path / "c")).parent
    assert {str(it.relative_to(there)): it.read_text() for it in there.rglob("*.py")} == FILES


def test_files_go_from_windows_to_another_system(tmp_path, monkeypatch):
    Path(r"bots\mine.js").write_text("script")  # One name here, and a path there.
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        sent = pickle.dumps([BotFiles.of(r"cmd:node bots\mine.js"), BotFiles.of("bot.py")])
    assert b"pathlib" not in sent
    assert pickle.loads(sent)[0].unpack(tmp_path / "a").startswith(f"cmd:node '{tmp_path}/a/1/")


@pytest.mark.parametrize("name", FILES)
def test_the_fingerprint_follows_every_module_and_no_other_file(name):
    before = fingerprint("bot.py")
    Path("loose/unused.py").write_text("# Edited.")
    assert fingerprint("bot.py") == before
    Path(name).write_text(FILES[name] + " # Edited.")
    assert fingerprint("bot.py") != before
