"""Matches between bots on the same seeds, and their statistics (docs/arena.md)."""

from twofold.arena.in_memory import Batched
from twofold.arena.library import MatchResults, play_match

__all__ = ["Batched", "MatchResults", "play_match"]
