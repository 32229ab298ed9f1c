"""What a network's values mean. It is chosen for training, and stored with the weights."""

from dataclasses import asdict, dataclass
from typing import Any

from twofold.engine.analysis import goal_exponent
from twofold.engine.formation import FORMATIONS, PreferredFormation
from twofold.rules.errors import InvalidError, quoted


@dataclass(frozen=True)
class Objective:
    """A value is the chance of not losing before the goal is made, or the horizon has passed."""

    horizon: int | None = 300  # The mean of a random number of moves.
    goal: int | None = None  # A tile.
    formation: PreferredFormation | None = None
    hazard: float = 0.0  # The chance of a loss that each move adds, for each unit of disorder.
    tables: bool = False  # Whether a board in the champion's books is worth their chance.

    def __post_init__(self) -> None:
        if self.goal is not None:
            goal_exponent(self.goal)
        if self.horizon is None and self.goal is None:
            raise InvalidError("an objective needs a horizon or a goal")
        if self.horizon is not None and not 1 < self.horizon <= 10**6:
            raise InvalidError(f"a horizon is 2 to 1,000,000 moves, not {quoted(self.horizon)}")
        if not 0 <= self.hazard <= 0.3 or (self.hazard and not self.formation):
            raise InvalidError("a hazard is 0 to 0.3, and needs a formation")
        if not isinstance(self.tables, bool):
            raise InvalidError(f"tables is true or false, not {quoted(self.tables)}")

    @property
    def discount(self) -> float:
        return 1 - 1 / self.horizon if self.horizon else 1.0

    def to_object(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_object(cls, data: Any) -> "Objective":
        """Read what `to_object` wrote, or a user's JSON, which may give a formation's name."""
        try:
            fields = dict(data)
            if isinstance(formation := fields.get("formation"), str):
                fields["formation"] = FORMATIONS[formation.lower()]
            elif formation is not None:
                fields["formation"] = PreferredFormation(**formation)
            return cls(**fields)
        except InvalidError:
            raise
        except (KeyError, TypeError, ValueError):
            raise InvalidError(
                f"{quoted(data)} is not an objective: it may have a horizon, a goal, a hazard,"
                f" tables and a formation ({', '.join(FORMATIONS)}, or its cells and least_tile)"
            ) from None
