"""Each search's node count on the bench boards. A change in play must change these, on purpose."""

import pytest

from twofold import Board
from twofold.bots.bench import count_nodes
from twofold.bots.builtin import load_builtin

NODES = {
    "fast": 165,
    "strong": 18_447,
    "strong:depth=2": 2_866,
    "strong:nodes=2000": 90_618,
    "champion:table=no": 26_237,
    "expectimax": 2_097_877,
}


@pytest.mark.parametrize("spec", NODES)
def test_the_count(spec):
    assert count_nodes(load_builtin(spec)) == NODES[spec]


def test_the_count_on_a_grid():
    bot = load_builtin("expectimax")
    assert bot.analyse(Board.parse("2,0,0/8,4,0/16,32,8")).nodes == 1_699


@pytest.mark.parametrize(
    "option",
    [
        "guard=0",
        "sharpness=4",
        "exploration=0.2",
        "threshold=0.005",
        "first_threshold=0.1",
        "threshold_fall=2",
    ],
)
def test_each_constant_changes_the_count(option):
    assert count_nodes(load_builtin(f"strong:{option}")) != NODES["strong"]


def test_the_options_of_earlier_releases_are_read():
    former = load_builtin("strong:doubt=0.2,squarings=4").settings.tuning
    assert (former.exploration, former.sharpness) == (0.2, 4)
