"""What tools/check.py would run on a machine that has no browser. Nothing is really run."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECK = Path(__file__).parents[1] / "tools" / "check.py"


@pytest.mark.parametrize("options", [[], ["--apt"]])
def test_apt_get_is_called_only_when_asked_for(monkeypatch, options):
    commands = []

    def record(command, **_):
        commands.append(" ".join(command))
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(shutil, "which", lambda name, **_: None if "chrom" in name else name)
    monkeypatch.setattr(subprocess, "run", record)
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(sys, "argv", ["check.py", *options])
    runpy.run_path(str(CHECK), run_name="__main__")
    apt = [command for command in commands if command.startswith("apt-get")]
    assert ["chromium" in command.split() for command in apt] == ([False, True] if options else [])
    assert commands[-1].startswith("pytest")
