"""Every position of every lesson, held to the rules and to a deep search."""

import pytest

from twofold import Board, Direction
from twofold.coach import Coach
from twofold.data import read_data
from twofold.practice import Puzzle, PuzzleFinder, shipped
from twofold.practice.data import THEMES

LESSONS = read_data("lessons")
STEPS = {
    f"{lesson['id']}-{number}": step
    for lesson in LESSONS
    for number, step in enumerate(lesson["steps"], 1)
}
COACH, FINDER = Coach(), PuzzleFinder()


def does_what_is_asked(step, after):
    if "makes" in step:
        return step["makes"] in after.cells
    return all(after.cells[int(cell)] == tile for cell, tile in step["leaves"].items())


@pytest.mark.parametrize("name", STEPS)
def test_the_solutions_are_right_and_no_others(name):
    step = STEPS[name]
    board = Board.parse(step["board"])
    hint = COACH.hint(board)
    losses = {str(move): hint.severity(move) for move in hint.order}
    assert len(losses) > len(step["solutions"])
    assert all(losses[move] < 0.02 for move in step["solutions"]), losses
    if "makes" in step or "leaves" in step:
        right = {move for move in losses if does_what_is_asked(step, board.slide(move).board)}
    else:
        right = {move for move, loss in losses.items() if loss < 0.04}
        assert FINDER.margin(Puzzle(board, tuple(map(Direction.parse, right)), {}, hint.goal)) > 0.1
    assert right == set(step["solutions"]), losses


def test_a_step_with_a_new_tile_leads_to_the_next_board():
    linked = 0
    for lesson in shipped.lessons():
        assert set(lesson.themes) <= set(THEMES)
        for step, following in zip(lesson.steps, [*lesson.steps[1:], None], strict=True):
            assert bool(step.spawn) != bool(step.right)
            if step.spawn:
                (move,) = step.puzzle.solutions
                after = step.puzzle.board.slide(move).board
                assert after.place(*step.spawn) == following.puzzle.board
                linked += 1
    assert (len(shipped.lessons()), linked) == (8, 8)
