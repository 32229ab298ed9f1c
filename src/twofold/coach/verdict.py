"""The five verdicts, and the one table of their thresholds."""

from enum import StrEnum


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least loss for each verdict. Losses are differences of chances, not ratios of risks: where
# every move is safe, a player's taste in formations costs nothing.
THRESHOLDS = {
    Verdict.GOOD: 0.0,
    Verdict.INACCURACY: 0.02,
    Verdict.MISTAKE: 0.05,
    Verdict.BLUNDER: 0.15,
}
UNLUCKY = THRESHOLDS[Verdict.BLUNDER]  # A new tile that takes this much is bad luck.
_PLURALS = {
    Verdict.INACCURACY: "inaccuracies",
    Verdict.MISTAKE: "mistakes",
    Verdict.BLUNDER: "blunders",
}


def verdict_for(loss: float) -> Verdict:
    """For a move that was not the best."""
    return next(verdict for verdict in reversed(THRESHOLDS) if loss >= THRESHOLDS[verdict])


def tally(counts: dict[Verdict, int]) -> str:
    return ", ".join(
        f"{count:,} {verdict if count == 1 else _PLURALS.get(verdict, verdict)}"
        for verdict, count in counts.items()
    )
