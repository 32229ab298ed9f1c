import base64
import json

from tests.conftest import ROOT
from twofold.cli.main import main

CASES = json.loads((ROOT / "tests" / "cases" / "replays.json").read_bytes())
CASE = next(case for case in CASES if "stretches" in case)


def test_each_stretch_of_a_replay_is_shown_and_imported(tmp_path, capsys):
    (path := tmp_path / "gaps.rpl").write_bytes(base64.b64decode(CASE["base64"]))
    assert main(["replay", str(path), "--json"]) == 0
    output, message = capsys.readouterr()
    lengths = [json.loads(line)["moves"] for line in output.splitlines()]
    assert lengths == list(map(len, CASE["stretches"]))
    assert "leaves some moves out" in message
    assert main(["play", "--import", str(path)]) == 0
    output, message = capsys.readouterr()
    assert (len(output.splitlines()), "leaves some moves out" in message) == (2, True)
