"""Choose what the endgame table covers, from the boards that a bot meets.

    twofold arena strong --games 500 --results games.jsonl
    python tools/choose_skeletons.py games.jsonl src/twofold/solve/endgame/skeletons.txt

It starts from the walls along one edge, with the other large tiles anywhere near. Each round
solves the list and plays trials with it. Then it keeps the blocks that are used most for their
size, and adds those that were missed most.
"""

import argparse
import itertools
import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from skeleton_trials import MISSED, USED, compiled, credit, new_tally, play_trials, upright

from twofold.arena.match import unpack_directions
from twofold.engine import packed
from twofold.engine.playing import Directions
from twofold.engine.rng import draw
from twofold.rules.size import STANDARD
from twofold.rules.spawn import OPENING_TILES, opening
from twofold.solve.endgame.fillings import HALVES, MOST_CELLS, filling_counts, fillings
from twofold.solve.endgame.layout import make_layout
from twofold.solve.endgame.lookup import NOT_AN_ENDGAME, Endgames, endgame_of, look_up_moves
from twofold.solve.endgame.nibbles import ANCHOR, WALL, from_cells, to_cells
from twofold.solve.endgame.skeletons import Skeletons, skeletons_text
from twofold.solve.endgame.sweep import sweep

JOBS = 2
TRIALS = 100_000  # In each round, from boards that were met, and as many from promising ones.
PROMISING = 24  # Skeletons, for each set of tiles.
EARLY_HALF = 8  # The filling at which a skeleton's promise is judged.
VISIT_WORTH = 0.2  # Real games show ways to the goal that are too long for a detour to find.
FIRST_HALVES, FIRST_HALVES_WITH_TWINS = 40, 14
SPARE_HALVES = 3  # Beyond the largest filling that was seen to pay.
SKELETON_COST = 5000  # In places: what its line in the list and its slots are reckoned at.

Boards = NDArray[np.int64]
Worth = dict[int, NDArray[np.float32]]  # For each skeleton, [USED or MISSED, filling's half].


@compiled
def _endgames_along(
    slides: packed.SlideTable, board: packed.Packed, seed: int, directions: Directions
) -> Boards:
    met = np.empty(len(directions), np.int64)
    for move, direction in enumerate(directions):
        met[move] = endgame_of(board)
        after = packed.afterstates(slides, board)[direction]
        board = packed.spawn(after, draw(seed, OPENING_TILES + move))
    return met[np.flatnonzero(met != NOT_AN_ENDGAME)]


def endgames_met(results: Path) -> Boards:
    met = []
    for game in map(json.loads, results.read_text().splitlines()[1:]):
        start = packed.pack(opening(game["seed"], STANDARD))
        directions = np.frombuffer(unpack_directions(game["play"], game["moves"]), np.uint8)
        met.append(_endgames_along(packed.slide_table(), start, game["seed"], directions))
    return np.concatenate(met)


def first_skeletons() -> Iterator[tuple[int, int]]:
    for wall_at, anchor_at in itertools.permutations(range(4, 8), 2):
        for tiles in itertools.product((0, 6, 7, 8), repeat=6):
            large = [tile for tile in tiles if tile]
            twins = len(large) - len(set(large))
            if 8 in large and len(large) > 1 and twins <= 1:
                fixed, rest = {wall_at: WALL, anchor_at: ANCHOR}, iter(tiles)
                middle = [fixed.get(cell) or next(rest) for cell in range(4, 12)]
                halves = FIRST_HALVES_WITH_TWINS if twins else FIRST_HALVES
                yield upright(from_cells([WALL] * 4 + middle)), halves


def solved(skeletons: Skeletons) -> Endgames:
    layout = make_layout(skeletons)
    starts = np.cumsum(layout.layer_sizes) - layout.layer_sizes
    chances = np.empty(layout.layer_sizes.sum(), np.uint16)
    for layer, values in sweep(layout, JOBS):
        chances[starts[layer] : starts[layer] + len(values)] = values
    return Endgames(layout, chances, starts)


def promising_boards(endgames: Endgames, random: np.random.Generator) -> Iterator[int]:
    """Good boards of the best skeletons, whether or not play finds its way to them yet."""
    layout = endgames.layout
    rivals: dict[int, list[tuple[float, int, list[int]]]] = {}
    for number, (skeleton, half, free, most) in enumerate(layout.skeletons.tolist()):
        if most > FIRST_HALVES_WITH_TWINS * 2:
            start = endgames.layer_starts[half + EARLY_HALF] + layout.blocks[number, EARLY_HALF]
            shared = fillings(free, EARLY_HALF)
            chances = endgames.chances[start : start + len(shared)]
            best = np.argsort(chances)[-np.count_nonzero(chances) // 4 :]
            some = random.choice(shared[best], 50).tolist()
            rivals.setdefault(half, []).append((-chances[best].mean(), skeleton, some))
    for group in rivals.values():
        for _, skeleton, some in sorted(group)[:PROMISING]:
            for filling in some:
                small = iter(to_cells(filling))
                cells = [tile or next(small) for tile in to_cells(skeleton)]
                cells[random.choice(np.flatnonzero(np.array(cells) == 0))] = 1
                yield from_cells(cells)


def tried(endgames: Endgames, met: Boards, seed: int) -> Worth:
    random = np.random.default_rng(seed)
    promising = [*promising_boards(endgames, random)]
    starts = np.concatenate([random.choice(boards, TRIALS) for boards in (met, promising)])
    tallies = [new_tally(seed * JOBS + job) for job in range(JOBS)]
    with ThreadPoolExecutor(JOBS) as threads:
        shares = [starts[job::JOBS].copy() for job in range(JOBS)]
        list(threads.map(play_trials, [endgames] * JOBS, tallies, shares))
    credit(tallies[0], endgames, met, MISSED, VISIT_WORTH)
    worth: Worth = {}
    for tally in tallies:
        for skeleton, row in tally.rows.items():
            worth[skeleton] = worth.get(skeleton, 0) + tally.worth[row]
    return worth


def best_buys(worth: Worth, kind: int, owned: Skeletons, places: float) -> Skeletons:
    """`owned`, and as much more as `places` pays for. The price of a place is found by halving."""
    skeletons = [skeleton for skeleton in worth if to_cells(skeleton).count(0) <= MOST_CELLS]
    halves = np.minimum(np.arange(HALVES) + SPARE_HALVES, HALVES - 1)
    sizes = filling_counts().cumsum(axis=1)[[to_cells(s).count(0) for s in skeletons]]
    paid = [sizes[n, owned[s]] if s in owned else -SKELETON_COST for n, s in enumerate(skeletons)]
    costs = np.maximum(sizes[:, halves] - np.array(paid)[:, None], 0)
    gains = np.array([worth[skeleton][kind] for skeleton in skeletons], float).cumsum(axis=1)
    too_cheap, dear_enough = 1e-24, 1.0
    for _ in range(40):
        price = (too_cheap * dear_enough) ** 0.5
        profits = gains - price * costs
        bought = np.flatnonzero(profits.max(axis=1) > 0)
        extents = profits.argmax(axis=1)[bought]
        if costs[bought, extents].sum() > places:
            too_cheap = price
        else:
            dear_enough = price
    return owned | {
        skeletons[number]: max(int(halves[extent]), owned.get(skeletons[number], 0))
        for number, extent in zip(bought, extents, strict=True)
    }


def choose(met: Boards, places: float, rounds: int) -> Skeletons:
    kept = skeletons = dict(first_skeletons())
    for number in range(1, rounds + 1):
        endgames = solved(skeletons)
        chance = np.mean([look_up_moves(endgames, board, np.empty(4)) for board in met[::10]])
        print(f"round {number}: {len(endgames.chances):,} places, {chance:.2%} on the boards met")
        worth = tried(endgames, met, number)
        del endgames
        kept = best_buys(worth, USED, {}, places)
        skeletons = best_buys(worth, MISSED, kept, places / 2)
    return kept


def main() -> None:
    parser = argparse.ArgumentParser(description="Choose what the endgame table covers.")
    parser.add_argument("results", type=Path, help="from the arena, on 4x4")
    parser.add_argument("out", type=Path)
    parser.add_argument("--places", type=float, default=300e6, help="of two bytes each")
    parser.add_argument("--rounds", type=int, default=6)
    arguments = parser.parse_args()
    skeletons = choose(endgames_met(arguments.results), arguments.places, arguments.rounds)
    arguments.out.write_text(skeletons_text(skeletons))


if __name__ == "__main__":
    main()
