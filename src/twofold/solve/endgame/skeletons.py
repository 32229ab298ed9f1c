"""The list of what a table covers: skeletons, each with the largest sum of small tiles beside it.

    ####/789#/6.../.... 86

A line has the exponents of the tiles from 64 up, `#` for a wall and `.` for a free cell.
"""

from pathlib import Path

from twofold.solve.endgame.nibbles import from_cells, to_cells

Skeletons = dict[int, int]
"""For each skeleton, half of that sum. No two are images of each other."""

SHIPPED = Path(__file__).with_name("skeletons.txt")
_SYMBOLS = ".123456789#"


def parse_board(text: str) -> int:
    return from_cells([_SYMBOLS.index(symbol) for symbol in text.replace("/", "")])


def board_text(board: int) -> str:
    text = "".join(_SYMBOLS[symbol] for symbol in to_cells(board))
    return "/".join(text[start : start + 4] for start in range(0, 16, 4))


def parse_skeletons(text: str) -> Skeletons:
    lines = map(str.split, text.splitlines())
    return {parse_board(board): int(total) // 2 for board, total in lines}


def skeletons_text(skeletons: Skeletons) -> str:
    return "".join(sorted(f"{board_text(s)} {2 * half}\n" for s, half in skeletons.items()))
