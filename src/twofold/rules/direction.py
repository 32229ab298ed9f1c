"""The four directions."""

from enum import IntEnum

from twofold.rules.errors import InvalidError, quoted


class Direction(IntEnum):
    """A way to slide. It prints as its name in lower case."""

    UP = 0
    DOWN = 1
    LEFT = 2
    RIGHT = 3

    @classmethod
    def parse(cls, text: str) -> "Direction":
        """Read a word, its initial or its number, in any letter case."""
        try:
            return _SPELLINGS[text.strip().lower()]
        except KeyError:
            raise InvalidError(
                f"{quoted(text)} is not a direction: use up, down, left or right"
            ) from None

    @classmethod
    def of(cls, direction: "Direction | str") -> "Direction":
        """A direction, given as itself, by name or by number."""
        if isinstance(direction, cls):
            return direction
        try:
            return cls(direction)  # type: ignore[arg-type]
        except ValueError:
            return cls.parse(str(direction))

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Direction.{self.name}"


_SPELLINGS = {
    spelling: direction
    for direction in Direction
    for spelling in (str(direction), str(direction)[0], str(direction.value))
}
