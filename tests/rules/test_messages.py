"""The error messages that Python and the page share."""

import re
from pathlib import Path

import pytest

from twofold.data import read_data

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(("folder", "suffix"), [("src/twofold", "py"), ("web/src/game", "js")])
def test_each_language_uses_every_message_and_no_other(folder, suffix):
    source = "".join(path.read_text("utf-8") for path in (ROOT / folder).rglob(f"*.{suffix}"))
    used = re.findall(r"""(?<![\w.])message\(\s*["']([\w-]+)["']""", source)
    assert set(used) == set(read_data("errors"))
