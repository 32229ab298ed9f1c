"""Write the shipped puzzles, src/twofold/data/puzzles.json, from bots' games.

    python tools/make_puzzles.py [--recheck]

Run it again when the shipped weights have changed. `--recheck` plays no games: it drops the puzzles
that fail today's last check, and names each theme afresh. Players' progress is kept by board, so a
puzzle that stays in the set stays solved.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from twofold import Board, Direction, Game
from twofold.bots.bot import Bot
from twofold.bots.builtin import load_builtin
from twofold.coach.coach import goal_on
from twofold.coach.data import DATA as COACH_DATA
from twofold.coach.engine_hints import EngineHints
from twofold.coach.layout import Layout
from twofold.data import FOLDER
from twofold.practice import Puzzle, PuzzleFinder, shipped
from twofold.practice.data import THEMES
from twofold.rules.size import STANDARD

# Each bot, and its games. The weak ones give untidy boards, and `fast` gives late ones.
PLAYERS = {"corner": 90, "expectimax:depth=1": 90, "expectimax:depth=2": 30, "fast": 10}
# A puzzle is harder for each of these that gets it wrong.
SOLVERS = ("greedy", "corner", "expectimax:depth=1", "expectimax:depth=2", "fast")
FIRST_SEED = 7_000_000
LEAST_TILE, LAST_TILE = 64, 8192
LEAST_CHANCE = 0.1  # A lost board is no fun.
LEAST_MOVES = 3  # With two, a guess does too well.
MOVES_APART = 12  # Or the same position would come twice.
IN_A_THEME, CANDIDATES_IN_A_THEME = 26, 40
LEVELS = 5
LAST_NODES, LAST_MARGIN = 300_000, 0.15  # A shipped puzzle must stand a longer search too.


def games() -> Iterator[list[Board]]:
    """The boards of each game, with the bots taking turns."""
    bots = {load_builtin(name): count for name, count in PLAYERS.items()}
    most = max(bots.values())
    for number in range(most):
        for place, (bot, count) in enumerate(bots.items()):
            if number % (most // count) == 0:
                game = Game(FIRST_SEED + len(bots) * number + place)
                for move in bot.play_game(game.seed, STANDARD, target=LAST_TILE).directions:
                    game.play(Direction(move))
                yield [t.board for t in game.turns if LEAST_TILE <= t.board.max_tile < LAST_TILE]


def candidates() -> dict[str, list[tuple[Puzzle, float]]]:
    """By theme, each with the loss of its best wrong move."""
    hints, finder = EngineHints(), PuzzleFinder()
    themes: dict[str, list[tuple[Puzzle, float]]] = defaultdict(list)
    for boards in games():
        taken: set[str] = set()  # One puzzle of a theme from a game.
        last = -MOVES_APART
        for number, board in enumerate(boards):
            if number - last < MOVES_APART or len(board.legal_moves()) < LEAST_MOVES:
                continue
            hint = hints.hint(board, goal_on(board, 2048), plan=False)
            puzzle = Puzzle.of(hint) if hint.value >= LEAST_CHANCE else None
            # Two right moves of three is hardly a question.
            if not puzzle or 2 * len(puzzle.solutions) > len(puzzle.moves):
                continue
            is_wanted = len(themes[puzzle.theme]) < CANDIDATES_IN_A_THEME
            if is_wanted and puzzle.theme not in taken and finder.confirmed(hint):
                margin = hint.severity(hint.order[len(puzzle.solutions)])
                themes[puzzle.theme].append((puzzle, margin))
                taken.add(puzzle.theme)
                last = number
    return themes


def difficulty(puzzle: Puzzle, margin: float, solvers: list[Bot]) -> float:
    """The bots that fail, plus more for a subtle reason or an odd board, less for a wide margin."""
    fooled = sum(bot.choose(puzzle.board) not in puzzle.solutions for bot in solvers)
    is_subtle = puzzle.theme not in COACH_DATA["obviousKinds"]
    is_odd = Layout.of(puzzle.board).slide(puzzle.solutions[0]).corner is None
    return fooled + 2 * is_subtle + is_odd - 2 * margin


def chosen() -> list[Puzzle]:
    """From each theme, an even spread from its easiest to its hardest."""
    solvers, rated = [load_builtin(name) for name in SOLVERS], []
    for theme, found in candidates().items():
        pairs = [(difficulty(*each, solvers), each[0]) for each in found]
        pairs.sort(key=lambda pair: pair[0])
        count = min(IN_A_THEME, len(pairs))
        rated += [pairs[at * (len(pairs) - 1) // max(count - 1, 1)] for at in range(count)]
        print(f"{THEMES[theme]}: {count} of {len(pairs)}")
    finder = PuzzleFinder()
    rated = [pair for pair in rated if finder.margin(pair[1], LAST_NODES) >= LAST_MARGIN]
    rated.sort(key=lambda pair: pair[0])
    return [
        replace(puzzle, level=1 + LEVELS * place // len(rated))
        for place, (_, puzzle) in enumerate(rated)
    ]


def rechecked() -> list[Puzzle]:
    finder = PuzzleFinder()
    return [each for each in shipped.puzzles() if finder.margin(each, LAST_NODES) >= LAST_MARGIN]


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the shipped puzzles.")
    parser.add_argument("--recheck", action="store_true", help="only check the present ones")
    puzzles = rechecked() if parser.parse_args().recheck else chosen()
    objects = (each.to_object() | {"theme": each.theme, "level": each.level} for each in puzzles)
    brief = ({key: value for key, value in each.items() if value} for each in objects)
    lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in brief)
    (FOLDER / "puzzles.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    print(f"{len(puzzles)} puzzles")


if __name__ == "__main__":
    main()
