"""Puzzles, lessons, the notebook and drills (docs/practice.md)."""

from twofold.practice.finder import PuzzleFinder
from twofold.practice.puzzle import Puzzle

__all__ = ["Puzzle", "PuzzleFinder"]
