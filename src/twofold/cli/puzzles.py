"""List the puzzles in games: the clear errors, each with the right move and the reason. With no
file, list those in your notebook. `twofold practise` plays them."""

import json
import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from twofold.cli.arguments import add_json
from twofold.cli.hint import add_goal
from twofold.cli.review import GAME_HELP, add_to_notebook, each_review
from twofold.coach import Coach
from twofold.practice import Puzzle, PuzzleFinder
from twofold.practice.data import THEMES, sentence
from twofold.practice.notebook_file import NotebookFile
from twofold.rules.errors import TwofoldError
from twofold.rules.table import board_table


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help=GAME_HELP)
    add_goal(parser, "the game's own, or 2048")
    parser.add_argument("--add", action="store_true", help="add them to your notebook too")
    add_json(parser)


def run(arguments: Namespace) -> int:
    """A game that cannot be read is named and left out, and makes the exit status 2."""
    names, finder, games = arguments.files, PuzzleFinder(), set()
    found: list[tuple[Puzzle, dict[str, Any]]] = []  # Each with where it came from.
    for name, _, review in each_review(Coach(arguments.goal), names, "puzzles"):
        games.add(name)
        for move in review.moves:
            for puzzle in finder.in_moves([move]):
                origin = {"file": name, "number": move.number, "played": str(move.played)}
                found.append((puzzle, origin))
    if not names:
        notebook = NotebookFile()
        found = [(card.puzzle, {}) for card in notebook.read().cards.values()]
        if notebook.is_unreadable:
            raise TwofoldError(notebook.notice)
        if notebook.notice:
            print(f"twofold: {notebook.notice}", file=sys.stderr)
    elif not games:
        return 2
    if arguments.json:
        objects = [p.to_object() | {"why": p.why, "theme": p.theme} | at for p, at in found]
        print(json.dumps({"puzzles": objects}))
    else:
        none = "No error was clear enough for a puzzle." if names else sentence("notebook-empty")
        print("\n\n".join(_described(*each) for each in found) or none)
    if arguments.add:
        add_to_notebook([puzzle for puzzle, _ in found])
    return 0 if games == set(names) else 2


def _described(puzzle: Puzzle, origin: dict[str, Any]) -> str:
    place = "{file}, move {number:,} ({played} was played): ".format_map(origin) if origin else ""
    answer = sentence("shown", solutions=puzzle.answer, why=puzzle.why)
    return f"{place}{THEMES[puzzle.theme]}\n{board_table(puzzle.board)}\n{answer}"
