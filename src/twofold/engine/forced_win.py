"""Proving that a move makes the goal whatever tiles spawn, as a chess engine proves a mate.

The search proper follows likely lines, and a proof needs the unlikely ones too. It is cheap
because it looks only at boards whose tiles could add up to the goal in the moves that are left.
"""

from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from twofold.engine.bitboard import (
    DIRECTIONS,
    Bitboard,
    Boards,
    Rules,
    has_tile,
    hash_of,
    same,
    store,
)
from twofold.engine.jit import inline
from twofold.engine.memory import zeros

MAX_MOVES = 8  # The longest win that is looked for.
MAX_SLIDES = 400_000  # For one board.
_KNOWN = 2**15
_WON, _NOT_WON, _UNKNOWN = 1, 0, -1
# A cursor is a spawn and a reply: cell << 4 | is a 4 << 3 | direction.
_NEXT_SPAWN, _NEXT_CELL = 8, 16


class Prover(NamedTuple):
    afterstates: Boards  # The line being tried, by the number of moves left.
    cursors: NDArray[np.int64]  # The same.
    known: NDArray[uint64]  # Hashes of afterstates and their moves left; the low bit is _WON.
    slides_left: NDArray[np.int64]
    wins: NDArray[np.bool_]  # The answer: the directions that win soonest.


def new_prover(words: int) -> Prover:
    return Prover(
        np.zeros((MAX_MOVES, words), uint64),
        np.zeros(MAX_MOVES, np.int64),
        zeros((_KNOWN,), uint64),
        np.zeros(1, np.int64),
        np.zeros(DIRECTIONS, np.bool_),
    )


@inline
def moves_to_win(rules: Rules, prover: Prover, board: Bitboard, goal: int) -> int:
    """The fewest moves in which the goal, an exponent, is certain; or 0 if none is proved."""
    if not _could_make(rules, board, goal, MAX_MOVES):
        return 0
    prover.slides_left[0] = MAX_SLIDES
    for slot in range(_KNOWN):
        prover.known[slot] = 0
    for moves in range(1, MAX_MOVES + 1):
        found = False
        for direction, after in enumerate(rules.afterstates(board)):
            is_won = not same(after, board) and _is_won(rules, prover, after, goal, moves - 1)
            prover.wins[direction] = is_won
            found |= is_won
        if found:
            return moves
    return 0


@inline
def _could_make(rules: Rules, board: Bitboard, goal: int, moves: int) -> bool:
    """Whether the goal could be made if all equal tiles met, and every spawn were a 2.

    A tile doubles at most once in a move, so those under goal - moves cannot help.
    """
    least = goal - moves
    total = max(2 - least, 0) << max(1 - least, 0)  # The spawns that come early enough.
    for cell in range(rules.cells):
        exponent = rules.exponent_at(board, cell)
        if exponent and exponent >= least:
            total += 1 << (exponent - least)
    return total >= 1 << moves


@inline
def _key(afterstate: Bitboard, moves: int) -> uint64:
    return (hash_of(afterstate) + uint64(moves) * uint64(0xD6E8_FEB8_6659_FD93)) & ~uint64(1)


@inline
def _slot(key: uint64) -> uint64:
    return (key >> uint64(40)) & uint64(_KNOWN - 1)


@inline
def _at_a_glance(rules: Rules, prover: Prover, afterstate: Bitboard, goal: int, moves: int) -> int:
    if has_tile(afterstate, goal):
        return _WON
    if not moves or not _could_make(rules, afterstate, goal, moves):
        return _NOT_WON
    key = _key(afterstate, moves)
    entry = prover.known[_slot(key)]
    return int(np.int64(entry & uint64(1))) if entry & ~uint64(1) == key else _UNKNOWN


@inline
def _is_won(rules: Rules, prover: Prover, start: Bitboard, goal: int, moves: int) -> bool:
    """Whether every spawn has a reply that wins within `moves`.

    A depth-first search with a stack of its own, since Numba cannot cache a recursive function.
    """
    left, candidate = moves + 1, start  # `candidate` is a reply at level `left`.
    while prover.slides_left[0] > 0:
        verdict = _at_a_glance(rules, prover, candidate, goal, left - 1)
        if verdict == _UNKNOWN:
            left -= 1
            store(prover.afterstates, left, candidate)
            prover.cursors[left] = 0
            verdict, candidate = _next_reply(rules, prover, left)
            left += verdict != _UNKNOWN
        while verdict != _UNKNOWN:
            if left > moves:
                return verdict == _WON
            cursor = prover.cursors[left]
            prover.cursors[left] = (cursor | _NEXT_SPAWN - 1 if verdict == _WON else cursor) + 1
            verdict, candidate = _next_reply(rules, prover, left)
            left += verdict != _UNKNOWN
    return False


@inline
def _next_reply(rules: Rules, prover: Prover, left: int) -> tuple[int, Bitboard]:
    """The next legal reply to try from the cursor on, or else the verdict on the afterstate."""
    afterstate, cursor = rules.load(prover.afterstates, left), prover.cursors[left]
    while cursor < rules.cells * _NEXT_CELL and rules.exponent_at(afterstate, cursor // _NEXT_CELL):
        cursor += _NEXT_CELL
    verdict = _WON
    if cursor < rules.cells * _NEXT_CELL:
        verdict = _NOT_WON
        board = rules.place(afterstate, cursor // _NEXT_CELL, 2 if cursor & _NEXT_SPAWN else 1)
        replies = rules.afterstates(board)
        prover.slides_left[0] -= 1
        for direction in range(cursor % _NEXT_SPAWN, DIRECTIONS):
            if not same(replies[direction], board):
                prover.cursors[left] = cursor - cursor % _NEXT_SPAWN + direction
                return _UNKNOWN, replies[direction]
    key = _key(afterstate, left)
    prover.known[_slot(key)] = key | uint64(verdict)
    return verdict, afterstate
