"""Each search's node count on the bench boards. A change in play must change these, on purpose."""

import pytest

from twofold import Board, Size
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
def test_each_constant_changes_the_count_and_the_identity(option):
    changed = load_builtin(f"strong:{option}")
    assert count_nodes(changed) != NODES["strong"]
    assert changed.identity() != load_builtin("strong").identity()


def test_bots_that_play_alike_have_one_identity():
    specs = ["random", "greedy", "corner", "expectimax", "fast", "strong", "strong:goal=2048"]
    identities = [load_builtin(spec).identity() for spec in specs]
    assert len(set(identities)) == len(specs)
    assert load_builtin("STRONG").identity() == identities[5]
    small = Size(3, 3)
    assert load_builtin("fast").identity(small) == load_builtin("expectimax").identity(small)
