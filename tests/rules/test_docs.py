import doctest

from tests.conftest import ROOT


def test_the_generators_reference_holds():
    page = ROOT / "docs" / "reference" / "notation.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.attempted > 0, result.failed) == (True, 0)
