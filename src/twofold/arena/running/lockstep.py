"""Many games played side by side, a move at a time, for a policy that takes a batch of boards."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from twofold.arena.match import Match, Result
from twofold.arena.running.games import result_of
from twofold.bots.bot import Outcome
from twofold.bots.external.user_bot import illegal_move
from twofold.engine.bitboard import DIRECTIONS, Boards, same, slide_points, store
from twofold.engine.grid import GridRules
from twofold.engine.jit import kernel
from twofold.engine.rng import draw
from twofold.rules.direction import Direction
from twofold.rules.errors import InvalidError
from twofold.rules.spawn import OPENING_TILES

Numbers = NDArray[np.int64]


def play_in_lockstep(
    policy: Callable[[Any], Any], match: Match, entrant: int, seeds: Sequence[int]
) -> list[Result]:
    """The games of `Game(seed)`. They share the policy's time in proportion to their moves."""
    rules = GridRules(*match.size, match.size.cells)
    boards = np.array([rules.encode(match.new_game(seed).board) for seed in seeds], np.uint64)
    # A word is a row, and a byte a cell, so this view follows the boards.
    exponents = boards.view(np.uint8).reshape(*boards.shape, -1)[:, : rules.rows, : rules.columns]
    all_seeds, scores = np.array(seeds, np.int64), np.zeros(len(seeds), np.int64)
    played = [bytearray() for _ in seeds]
    kept = [bytearray() for _ in seeds]
    forfeits: dict[int, str] = {}
    target = match.target.bit_length() - 1 if match.target else np.inf
    games, turn, seconds = np.arange(len(seeds)), 0, 0.0
    while turn != match.max_moves:
        legal = _legal_moves(rules, boards, games)
        goes_on = legal.any(axis=1) & (exponents[games].max(axis=(1, 2)) < target)
        games, legal = games[goes_on], legal[goes_on]
        if not len(games):
            break
        began = time.perf_counter()
        answer = policy(exponents[games])
        seconds += time.perf_counter() - began
        directions, values = _choices(answer, legal)
        for row, (game, direction) in enumerate(
            zip(games.tolist(), directions.tolist(), strict=True)
        ):
            if not legal[row, direction]:
                forfeits[game] = str(illegal_move(Direction(direction)))
                continue
            played[game].append(direction)
            if values is not None and match.keeps_values:
                kept[game] += values[row].astype("<f4").tobytes()
        is_legal = legal[np.arange(len(games)), directions]
        games, directions = games[is_legal], directions[is_legal]
        _step(rules, boards, games, directions, all_seeds, OPENING_TILES + turn, scores)
        turn += 1
    move_seconds = seconds / max(1, sum(map(len, played)))
    return [
        result_of(
            Outcome(rules.decode(tuple(boards[game])), int(scores[game]), bytes(moves)),
            entrant,
            seed,
            move_seconds * len(moves),
            forfeits.get(game),
            bytes(kept[game]) or None,
        )
        for game, (seed, moves) in enumerate(zip(seeds, played, strict=True))
    ]


def _choices(answer: Any, legal: NDArray[np.bool_]) -> tuple[Numbers, NDArray[np.float64] | None]:
    """The direction for each board, and the values if the policy gave any."""
    boards = len(legal)
    try:
        array = np.asarray(answer)
    except (TypeError, ValueError, RuntimeError) as error:
        raise InvalidError(f"cannot read the policy's answer as an array: {error}") from None
    if array.shape == (boards,) and array.dtype.kind in "iu":
        if array.min() < 0 or array.max() >= DIRECTIONS:
            raise InvalidError("the policy returned a direction that is not 0 to 3")
        return array.astype(np.int64), None
    if array.shape != legal.shape or array.dtype.kind not in "biuf":
        raise InvalidError(
            f"for {boards} boards a policy returns integers of shape ({boards},) or scores of shape"
            f" ({boards}, 4), not {array.dtype} of shape {array.shape}"
        )
    values = np.where(legal, array.astype(np.float64), -np.inf)
    if np.isnan(values).any():
        raise InvalidError("the policy returned NaN for a legal move")
    return (legal & (values == values.max(axis=1, keepdims=True))).argmax(axis=1), values


@kernel
def _legal_moves(rules: GridRules, boards: Boards, games: Numbers) -> NDArray[np.bool_]:
    legal = np.empty((len(games), DIRECTIONS), np.bool_)
    for row, game in enumerate(games):
        board = rules.load(boards, game)
        for direction, afterstate in enumerate(rules.afterstates(board)):
            legal[row, direction] = not same(afterstate, board)
    return legal


@kernel
def _step(
    rules: GridRules,
    boards: Boards,
    games: Numbers,
    directions: Numbers,
    seeds: Numbers,
    counter: int,
    scores: Numbers,
) -> None:
    for row, game in enumerate(games):
        board = rules.load(boards, game)
        afterstate = rules.afterstates(board)[directions[row]]
        scores[game] += int(slide_points(board, afterstate))
        store(boards, game, rules.spawn(afterstate, draw(seeds[game], counter)))
