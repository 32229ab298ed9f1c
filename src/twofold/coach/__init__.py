"""Hints for a board, and the review of a game (docs/coach.md). Numba loads at the first hint."""

from twofold.coach.coach import Coach
from twofold.coach.hint import Hint, Scale
from twofold.coach.judgement import Judgement
from twofold.coach.review import Moment, Review
from twofold.coach.reviewer import Reviewer
from twofold.coach.verdict import Verdict

__all__ = ["Coach", "Hint", "Judgement", "Moment", "Review", "Reviewer", "Scale", "Verdict"]
