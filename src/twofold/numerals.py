"""Numbers as text: reading those that users type in options, and writing counts."""

from collections.abc import Callable

from twofold.rules.errors import InvalidError, quoted
from twofold.rules.rng import MAX_SEED


def real_number(low: float, high: float) -> Callable[[str], float]:
    """A function that reads a number in this range, or raises InvalidError."""

    def read(text: str) -> float:
        if not low <= (value := _value_of(text)) <= high:
            raise InvalidError(f"{quoted(text)} is not a number from {low:g} to {high:g}")
        return value

    return read


def whole_number(low: int = 1, high: int = MAX_SEED) -> Callable[[str], int]:
    """The same for a count, which may be written 1000000, 1_000_000 or 1e6."""

    def read(text: str) -> int:
        value = _value_of(text)  # Exact up to MAX_SEED, and for every power of two.
        if not (value.is_integer() and low <= value <= high):
            raise InvalidError(f"{quoted(text)} is not a whole number from {low} to {high}")
        return int(value)

    return read


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _value_of(text: str) -> float:
    """NaN, which is in no range, if the text is no number."""
    try:
        return float(text)
    except ValueError:
        return float("nan")
