"""Matches between bots on the same seeds, and their statistics (docs/arena.md)."""

from twofold.arena.library import MatchResults, play_match
from twofold.arena.running.in_memory import Batched

__all__ = ["Batched", "MatchResults", "play_match"]
