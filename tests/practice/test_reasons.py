"""What a puzzle or lesson says against a move is true of it, and less so of every accepted move.

Each sentence is read back from its words, and measured with no code of the coach's.
"""

import re

import pytest

from twofold import Board
from twofold.practice import shipped

CORNERS, MIDDLE = (0, 3, 12, 15), (5, 6, 9, 10)
ROWS = [range(start, start + 4) for start in (0, 4, 8, 12)]
LINES = [*ROWS, *(range(start, 16, 4) for start in range(4))]
EDGES = {"top": LINES[0], "bottom": LINES[3], "left": LINES[4], "right": LINES[7]}
DIRECTION = r"\b(up|down|left|right)\b(?! (?:for|column))"
STEPS = [step for lesson in shipped.lessons() for step in lesson.steps]
PUZZLES = [*(p.turned(n) for n, p in enumerate(shipped.puzzles())), *(s.puzzle for s in STEPS)]


def neighbours(cell):
    return [n for n in range(16) if abs(n // 4 - cell // 4) + abs(n % 4 - cell % 4) == 1]


def lined_up(cells, tile):
    packed = ([cells[at] for at in line if cells[at]] for line in LINES)
    return any(line[at : at + 2] == [tile, tile] for line in packed for at in range(3))


def merges(board, move, tile):
    lines = LINES[:4] if str(move) in ("left", "right") else LINES[4:]
    packed = ([board.cells[at] for at in line if board.cells[at]] for line in lines)
    return any(line[at : at + 2] == [tile, tile] for line in packed for at in range(3))


def followed(board, move, cell):
    """Where a cell's tile ends: as far along its line as the tiles up to it reach by themselves."""
    line = next(
        each
        for each in (LINES[:4] if str(move) in ("left", "right") else LINES[4:])
        if cell in each
    )
    line = list(line)[:: 1 if str(move) in ("left", "up") else -1]
    ahead = line[: line.index(cell) + 1]
    alone = Board(tile * (at in ahead) for at, tile in enumerate(board.cells)).slide(move).board
    return [at for at in line if alone.cells[at]][-1]


def trapped(cells, tile):
    places = [at for at in range(16) if cells[at] == tile]
    return sum(all(cells[n] >= 4 * tile for n in neighbours(at)) for at in places)


def wedged(cells, tile):
    threes = [[cells[at] for at in line[start : start + 3]] for line in LINES for start in (0, 1)]
    return sum(middle == tile and min(a, b) >= 4 * tile for a, middle, b in threes)


def chance_of(after, is_bad):
    empty = after.empty_cells()
    odds = [(2, 0.9), (4, 0.1)]
    return sum(p * is_bad(after.place(at, tile)) for at in empty for tile, p in odds) / len(empty)


def must_leave(board, tile):
    homes = [at for at in CORNERS if board.cells[at] == tile]
    afters = [board.slide(move).board.cells for move in board.legal_moves()]
    return bool(afters) and all(cells[at] < tile for cells in afters for at in homes)


def badness(text, marked, board, move):
    """How much the sentence is true of this move; None if it claims only what a search finds."""
    after = board.slide(move).board
    cells, numbers = after.cells, [int(number) for number in re.findall(r"\d+", text)]
    tile, last = numbers[:1] and numbers[0], numbers[-1:] and numbers[-1]
    edge = re.search(r"gap in the (\w+)", text)
    ends = lambda: [followed(board, move, cell) for cell in marked]  # noqa: E731
    claims = {
        "misses the merge": lambda: not merges(board, move, tile),
        "lined up for a merge": lambda: not lined_up(cells, tile),
        "in a corner|out of its corner": lambda: all(cells[at] < tile for at in CORNERS),
        "off the edge": lambda: ends()[0] in MIDDLE,
        "a gap": lambda: 0 in [cells[at] for at in (EDGES[edge[1]] if edge else marked)],
        "parting|next to": lambda: ends()[0] not in [ends()[1], *neighbours(ends()[1])],
        "trap": lambda: trapped(cells, tile),
        "wedges": lambda: wedged(cells, tile),
        "leaves only": lambda: cells.count(0) <= tile,
        "ends the game": lambda: chance_of(after, lambda each: not each.legal_moves()),
        "risks the corner": lambda: chance_of(after, lambda each: must_leave(each, last)),
        "works out worse|sure to make|equally good.$|does not make": lambda: None,
    }
    return next(claim for words, claim in claims.items() if re.search(words, text))()


def reasons_against(puzzle):
    wrong = [move for move in puzzle.moves if move not in puzzle.solutions]
    yield from (puzzle.reason_for(move) for move in wrong)
    if len(puzzle.solutions) > 1 and puzzle.reason.against is not None:
        yield puzzle.reason


def test_no_reason_is_equally_true_of_an_accepted_move():
    measured, untrue = 0, []
    for puzzle in PUZZLES:
        for reason in reasons_against(puzzle):
            moves = (reason.against, *puzzle.solutions)
            worse, *right = (badness(reason.text, reason.cells, puzzle.board, m) for m in moves)
            measured += worse is not None
            if worse is not None and not worse > max(right):
                untrue.append((str(puzzle.board), puzzle.answer, reason.text, worse, right))
    assert untrue == []
    assert measured > 800


def test_a_wrong_move_is_not_told_the_answer():
    for puzzle in PUZZLES:
        for move in set(puzzle.moves) - set(puzzle.solutions):
            reason = puzzle.reason_for(move)
            assert re.findall(DIRECTION, reason.text.lower()) == [str(move)], reason.text
            assert not any(arrow.is_good for arrow in reason.arrows)


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.wrong[:20])
def test_a_lesson_does_not_name_the_answer_after_a_wrong_move(step):
    assert not re.search(DIRECTION, step.wrong.lower())
