import doctest

from tests.conftest import ROOT


def test_the_examples_hold():
    page = str(ROOT / "docs" / "solver.md")
    result = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0
