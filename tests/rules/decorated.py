"""Random boards, written out with the decoration and the slips that people add."""

import random

from twofold import Board

TEXT = [
    *["My board", "Move 12", "2048", "Score: 2,048", "score 16 max 8", "Game over", "11500"],
    *["What should I do", "# from my phone", "2031-02-04", "(evening)", "=== 2048 ==="],
]
SLIPS = ["x", "?", "n/a", "nil", "empty", "#", "*", "3", "--", "two", "#REF!", "max"]
NOTES = ["  Score: 1100", "  # the top", "   Best: 8  Moves: 2", " <- look here", "  score 16"]


def decorated_boards(count):
    """Each is (text, board, whether it has a slip, and so cannot be read)."""
    return [_decorated(random.Random(seed)) for seed in range(count)]


def _decorated(chance):
    size = chance.choice([(4, 4), (chance.randint(2, 8), chance.randint(2, 8))])
    tiles = [0] * chance.choice([1, 4, 20]) + [2, 4, 8, 128, 2048, 16384]
    cells = chance.choices(tiles, k=size[0] * size[1])
    cells[chance.randrange(len(cells))] = 2
    board = Board(cells, size)
    separator = chance.choice([",", ", ", ";", "\t", " ", "   ", " | "])
    blanks = ["-", "--", *([""] if separator.strip(" ") else [])]
    empty = chance.choice(["0", "0", ".", "__", "null", chance.choice(blanks)])
    write = chance.choice([str, str, "{}.0".format, "{:,}".format, _in_thousands])
    rows = [[write(tile) if tile else empty for tile in row] for row in board.rows]

    # Beside a square, a row of words is a title, so a slip goes only where it can be told.
    slip = chance.choice(SLIPS) if chance.random() < 0.25 and size[0] != size[1] + 1 else None
    slip = "x" if slip == "max" and size[1] == 2 else slip  # `max 2` is a caption.
    if slip:
        row = rows[chance.choice([0, -1])]
        for column in chance.sample(range(len(row)), chance.randint(1, len(row))):
            row[column] = slip
        if slip == "--":
            board = Board.from_rows(
                [0 if cell == slip else tile for cell, tile in zip(*pair, strict=True)]
                for pair in zip(rows, board.rows, strict=True)
            )

    # Padding that makes a square of blank cells is that square, so only other grids get any.
    may_pad = (empty not in blanks and 0 in cells and not slip) or size == (4, 4)
    frames = ["{}", "{}", "  {}", "[{}],", *(["- {}", "{}" + separator] if may_pad else [])]
    frame = "| {} |" if "|" in separator else chance.choice(frames)
    lines = [frame.format(separator.join(row)) for row in rows]
    if chance.random() < 0.15:
        written = [at for at, row in enumerate(rows) if any(row)]  # Any other would be a caption.
        lines[chance.choice(written)] += chance.choice(NOTES)
    if may_pad and frame == "{}" and separator.strip(" ") and chance.random() < 0.3:
        lines.append(separator * (size[1] - 1))
    ending = chance.choice(["\n", "\r\n", "\n\n"])
    if ending != "\n\n" and not slip and chance.random() < 0.2:
        lines.insert(chance.randrange(min(size)), "")
    if chance.random() < 0.2:
        lines = ["+----+", *lines, "+----+"]
    above, below = (chance.sample(TEXT, chance.choice([0, 0, 1, 2])) for _ in range(2))
    text = ending.join([*above, *lines, *below])
    return text, board, slip not in (None, "--")


def _in_thousands(tile):
    return f"{tile // 1024}k" if tile > 1000 else str(tile)
