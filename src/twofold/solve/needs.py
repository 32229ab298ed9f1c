"""The old name of `twofold.solve.estimate`, until the coach has moved."""

from twofold.solve.estimate import estimate as needs_of

__all__ = ["needs_of"]
