"""Proving that a move makes the goal whatever tiles spawn, as a chess engine proves a mate.

The search proper follows likely lines, and a proof needs the unlikely ones too. It is cheap
because it looks only at boards whose tiles could add up to the goal in the moves that are left.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline
from twofold.engine.memory import zeros
from twofold.engine.words import DIRECTIONS, Boards, Form, U, Words, has_tile, hash_of, same, store

MAX_MOVES = 8  # The longest win that is looked for.
MAX_SLIDES = 400_000  # For one board.
_KNOWN = 2**15
_WON, _NOT_WON, _UNKNOWN = 1, 0, -1
# A cursor is a spawn and a reply: cell << 4 | is a 4 << 3 | direction.
_NEXT_SPAWN, _NEXT_CELL = 8, 16


class Prover(NamedTuple):
    afterstates: Boards  # The line being tried, by the number of moves left.
    cursors: NDArray[np.int64]  # The same.
    known: NDArray[np.uint64]  # Hashes of afterstates and their moves left; the low bit is _WON.
    slides_left: NDArray[np.int64]
    wins: NDArray[np.bool_]  # The answer: the directions that win soonest.


def new_prover(words: int) -> Prover:
    return Prover(
        np.zeros((MAX_MOVES, words), np.uint64),
        np.zeros(MAX_MOVES, np.int64),
        zeros((_KNOWN,), np.uint64),
        np.zeros(1, np.int64),
        np.zeros(DIRECTIONS, np.bool_),
    )


@inline
def moves_to_win(form: Form, prover: Prover, board: Words, goal: int) -> int:
    """The fewest moves in which the goal, an exponent, is certain; or 0 if none is proved."""
    if not _could_make(form, board, goal, MAX_MOVES):
        return 0
    prover.slides_left[0] = MAX_SLIDES
    for slot in range(_KNOWN):
        prover.known[slot] = 0
    for moves in range(1, MAX_MOVES + 1):
        found = False
        for direction, after in enumerate(form.afterstates(board)):
            is_won = not same(after, board) and _is_won(form, prover, after, goal, moves - 1)
            prover.wins[direction] = is_won
            found |= is_won
        if found:
            return moves
    return 0


@inline
def _could_make(form: Form, board: Words, goal: int, moves: int) -> bool:
    """Whether the goal could be made if all equal tiles met, and every spawn were a 2.

    A tile doubles at most once in a move, so those under goal - moves cannot help.
    """
    least = goal - moves
    total = max(2 - least, 0) << max(1 - least, 0)  # The spawns that come early enough.
    for cell in range(form.cells):
        exponent = form.exponent_at(board, cell)
        if exponent and exponent >= least:
            total += 1 << (exponent - least)
    return total >= 1 << moves


@inline
def _key(afterstate: Words, moves: int) -> np.uint64:
    return (hash_of(afterstate) + U(moves) * U(0xD6E8_FEB8_6659_FD93)) & ~U(1)


@inline
def _slot(key: np.uint64) -> np.uint64:
    return (key >> U(40)) & U(_KNOWN - 1)


@inline
def _at_a_glance(form: Form, prover: Prover, afterstate: Words, goal: int, moves: int) -> int:
    if has_tile(afterstate, goal):
        return _WON
    if not moves or not _could_make(form, afterstate, goal, moves):
        return _NOT_WON
    key = _key(afterstate, moves)
    entry = prover.known[_slot(key)]
    return int(np.int64(entry & U(1))) if entry & ~U(1) == key else _UNKNOWN


@inline
def _is_won(form: Form, prover: Prover, start: Words, goal: int, moves: int) -> bool:
    """Whether every spawn has a reply that wins within `moves`.

    A depth-first search with a stack of its own, since Numba cannot cache a recursive function.
    """
    left, candidate = moves + 1, start  # `candidate` is a reply at level `left`.
    while prover.slides_left[0] > 0:
        verdict = _at_a_glance(form, prover, candidate, goal, left - 1)
        if verdict == _UNKNOWN:
            left -= 1
            store(prover.afterstates, left, candidate)
            prover.cursors[left] = 0
            verdict, candidate = _next_reply(form, prover, left)
            left += verdict != _UNKNOWN
        while verdict != _UNKNOWN:
            if left > moves:
                return verdict == _WON
            cursor = prover.cursors[left]
            prover.cursors[left] = (cursor | _NEXT_SPAWN - 1 if verdict == _WON else cursor) + 1
            verdict, candidate = _next_reply(form, prover, left)
            left += verdict != _UNKNOWN
    return False


@inline
def _next_reply(form: Form, prover: Prover, left: int) -> tuple[int, Words]:
    """The next legal reply to try from the cursor on, or else the verdict on the afterstate."""
    afterstate, cursor = form.load(prover.afterstates, left), prover.cursors[left]
    while cursor < form.cells * _NEXT_CELL and form.exponent_at(afterstate, cursor // _NEXT_CELL):
        cursor += _NEXT_CELL
    verdict = _WON
    if cursor < form.cells * _NEXT_CELL:
        verdict = _NOT_WON
        board = form.place(afterstate, cursor // _NEXT_CELL, 2 if cursor & _NEXT_SPAWN else 1)
        replies = form.afterstates(board)
        prover.slides_left[0] -= 1
        for direction in range(cursor % _NEXT_SPAWN, DIRECTIONS):
            if not same(replies[direction], board):
                prover.cursors[left] = cursor - cursor % _NEXT_SPAWN + direction
                return _UNKNOWN, replies[direction]
    key = _key(afterstate, left)
    prover.known[_slot(key)] = key | U(verdict)
    return verdict, afterstate
