"""What is to be played, and what one game comes to."""

from dataclasses import dataclass
from typing import NamedTuple

from twofold.bots.external.external_bot import MOVE_SECONDS
from twofold.rules.errors import InvalidError
from twofold.rules.rng import MAX_SEED
from twofold.rules.size import STANDARD, Size

MOST_BOTS = 32


@dataclass(frozen=True)
class Match:
    """Every bot plays the seeds from `seed` on. A *round* is one seed, played by all of them."""

    bots: tuple[str, ...]
    games: int = 100
    seed: int = 0
    size: Size = STANDARD
    max_moves: int | None = None
    target: int | None = None  # A game ends when it has this tile.
    move_seconds: float = MOVE_SECONDS

    def __post_init__(self) -> None:
        if not 1 <= len(self.bots) <= MOST_BOTS:
            raise InvalidError(f"a match has 1 to {MOST_BOTS} bots, not {len(self.bots)}")
        if self.seeds[-1] > MAX_SEED:
            raise InvalidError(f"{self.games} games from that seed pass the last seed, {MAX_SEED}")

    @property
    def seeds(self) -> range:
        return range(self.seed, self.seed + self.games)


class Result(NamedTuple):
    """One game of one bot."""

    bot: int  # Its place in `Match.bots`.
    seed: int
    score: int
    tile: int
    moves: int
    seconds: float
    over: bool  # False after a forfeit, and at the move limit or the target.
    board: str
    forfeit: str | None  # The cause.
    play: str  # The directions, as `pack_directions` writes them.


_AS_DIGITS = bytes.maketrans(bytes(range(4)), b"0123")


def pack_directions(directions: bytes) -> str:
    """The directions as the digits of one number in base 4, written in hex."""
    return format(int(directions.translate(_AS_DIGITS) or b"0", 4), "x")


def unpack_directions(play: str, moves: int) -> bytes:
    digits = bytes(digit for letter in play for digit in divmod(int(letter, 16), 4))
    return digits.rjust(moves, b"\0")[-moves:] if moves else b""
