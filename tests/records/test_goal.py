"""A record carries its winning tile."""

import pytest

from twofold import Game, InvalidError
from twofold.records.record import Record
from twofold.records.record_json import record_from_object, record_to_object


def test_a_chosen_goal_is_written_and_read_back():
    record = Record.of(Game(7), goal=512)
    assert record_to_object(record)["goal"] == 512
    assert record_from_object(record_to_object(record)) == record


def test_the_usual_goal_needs_no_key():
    data = record_to_object(Record.of(Game(7)))
    assert "goal" not in data
    assert record_from_object(data).goal == 2048


@pytest.mark.parametrize("goal", [128, 300, 0, -256, "512", True, [512], 2**101])
def test_anything_but_a_tile_from_256_up_is_refused(goal):
    with pytest.raises(InvalidError, match="not a goal"):
        record_from_object(record_to_object(Record.of(Game(7))) | {"goal": goal})
