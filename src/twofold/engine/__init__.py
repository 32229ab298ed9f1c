"""The engine: give it a board, a limit and a goal, and it gives an analysis."""

from twofold.engine.analysis import Analysis, Danger, Limit
from twofold.engine.engine import Engine
from twofold.engine.evaluator import Scale, evaluator
from twofold.engine.state import Tuning

__all__ = ["Analysis", "Danger", "Engine", "Limit", "Scale", "Tuning", "evaluator"]
