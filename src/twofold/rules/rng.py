"""Random numbers keyed on a seed and a counter, the same in Python, Numba and JavaScript.

There is no state to advance, so undo cannot re-roll a spawn. The mixer is SplitMix64's.
"""

import os

from twofold.rules.errors import InvalidError, message, quoted

MAX_SEED = 2**53 - 1  # The largest integer that JavaScript reads from JSON exactly.
GOLDEN_GAMMA = 0x9E3779B97F4A7C15
FIRST_MULTIPLIER = 0xBF58476D1CE4E5B9
SECOND_MULTIPLIER = 0x94D049BB133111EB
_MASK = 2**64 - 1


def mix(word: int) -> int:
    """Scramble 64 bits, one to one."""
    word = (word ^ word >> 30) * FIRST_MULTIPLIER & _MASK
    word = (word ^ word >> 27) * SECOND_MULTIPLIER & _MASK
    return word ^ word >> 31


def draw(seed: int, counter: int) -> int:
    """The 64 random bits at place `counter` of the stream that `seed` names."""
    stream = mix((seed + GOLDEN_GAMMA) & _MASK)
    return mix((stream + (counter + 1) * GOLDEN_GAMMA) & _MASK)


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(6))


def checked_seed(seed: object) -> int:
    if isinstance(seed, bool) or not isinstance(seed, int) or not 0 <= seed <= MAX_SEED:
        raise InvalidError(message("not-a-seed", value=quoted(seed), most=MAX_SEED))
    return seed
