"""The .rpl replays of 2048EndgameTablebase: 25 bytes a move, then an entry that marks the end.

bytes 0-7    the board before the move, little-endian, with the top left in the highest digit
byte  8      bits 6-5: left, right, up, down; 4-1: the spawn's cell in 4x4; 0: it is a 4
bytes 9-24   four success rates, which are dropped
"""

import struct

from twofold.records.board_log import record_from
from twofold.records.record import Record, Step
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.errors import IllegalError, InvalidError, message
from twofold.rules.notation.foreign import SMALL_BOARDS, WALL, formation_board, size_inside_walls
from twofold.rules.size import STANDARD
from twofold.rules.spawn import Spawn

_ENTRY = struct.Struct("<QB16x")
_END = struct.pack("<B4I", 88, 666666666, 233333333, 314159265, 987654321)
_DIRECTIONS = (Direction.LEFT, Direction.RIGHT, Direction.UP, Direction.DOWN)


def is_rpl(data: bytes) -> bool:
    return len(data) % _ENTRY.size == 0 and data.endswith(_END)


def records_from_rpl(data: bytes) -> list[Record]:
    """Each unbroken stretch. The tool leaves out the moves that stray from its formation, so a
    stretch ends where the next stored board is not the one that the move led to."""
    *entries, _ = _ENTRY.iter_unpack(data)
    if not entries:
        raise InvalidError(message("rpl-empty"))
    codes = [f"{board:016x}" for board, _ in entries]
    size = size_inside_walls(_exponents(codes[0]))
    if size == (3, 4) and not all(code.endswith("ffff") for code in codes):
        size = STANDARD  # The last row moves, so it holds tiles.
    cells = list(SMALL_BOARDS.get(size, range(STANDARD.cells)))
    highest = int(max("".join(codes).replace("f", "0")), 16)
    stretches: list[tuple[Board, list[Step]]] = []
    board = Board.empty(size)
    for number, (code, (_, move)) in enumerate(zip(codes, entries, strict=True), 1):
        pairs = zip(cells, board.cells, strict=True)
        if not (stretches and all(_shows(code[cell], tile, highest) for cell, tile in pairs)):
            formation = formation_board(_exponents(code), highest)
            board = Board((formation.cells[cell] for cell in cells), size)
            stretches.append((board, []))
        step = _step(number, move, cells)
        slide = board.slide(step.direction)
        if not slide.moved or slide.board.cells[step.spawn.cell]:
            raise IllegalError(message("rpl-illegal", move=number, board=board))
        board = slide.board.place(*step.spawn)
        stretches[-1][1].append(step)
    return [record_from(start, tuple(steps)) for start, steps in stretches]


def _exponents(code: str) -> list[int]:
    return [int(digit, 16) for digit in code]


def _shows(digit: str, tile: int, highest: int) -> bool:
    """Whether a stored digit stands for this tile. `f` stands for any above the free ones."""
    exponent = max(tile.bit_length() - 1, 0)
    return exponent > highest if int(digit, 16) == WALL else exponent == int(digit, 16)


def _step(number: int, move: int, cells: list[int]) -> Step:
    cell = move >> 1 & 15
    if cell not in cells:
        raise IllegalError(message("rpl-wall", move=number))
    return Step(_DIRECTIONS[move >> 5 & 3], Spawn(cells.index(cell), 4 if move & 1 else 2))
