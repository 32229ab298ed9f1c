import doctest

import pytest

from tests.conftest import ROOT


@pytest.mark.parametrize(
    "page", ["README.md", "docs/library.md", "docs/formats.md", "docs/engine.md", "docs/gym.md"]
)
def test_the_examples_hold(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0
