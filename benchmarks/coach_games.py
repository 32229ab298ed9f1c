"""What the coach's benchmarks share: bots' games as records, and play-outs."""

from collections.abc import Iterable

import numpy as np

from twofold.bots.builtin import load_builtin
from twofold.bots.learned import FAST
from twofold.coach.hint import NETWORK_MOVES
from twofold.engine.network.searcher import Searcher
from twofold.engine.network.weights_file import shipped_network
from twofold.engine.playing import Stretch
from twofold.records.record import Record
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.game import Game
from twofold.rules.size import STANDARD, Size
from twofold.rules.spawn import choose_spawn

FIRST_SEED = 1000  # The thresholds were chosen on games with lower seeds.


def record_of(seed: int, directions: Iterable[int], size: Size = STANDARD) -> Record:
    game = Game(seed, size)
    for direction in directions:
        game.play(Direction(direction))
    return Record.of(game)


def games(spec: str, count: int, size: Size = STANDARD, most: int | None = None) -> list[Record]:
    bot = load_builtin(spec)
    seeds = range(FIRST_SEED, FIRST_SEED + count)
    return [record_of(seed, bot.play_game(seed, size, most).directions, size) for seed in seeds]


def boards_of(records: Iterable[Record]) -> list[Board]:
    """Those on which there is a choice."""
    boards = (turn.board for record in records for turn in record.turns())
    return [board for board in boards if len(board.legal_moves()) > 1]


def fast_player() -> Stretch:
    return Searcher(shipped_network(), FAST).stretch


def survival(
    player: Stretch, board: Board, move: Direction, seeds: range, moves: int = NETWORK_MOVES
) -> float:
    """The share of games in which `player`, taking over after `move`, makes `moves` more."""
    afterstate, room = board.slide(move).board, np.empty(moves, np.uint8)
    survived = 0
    for seed in seeds:
        spawn = choose_spawn(afterstate, seed, 0)
        assert spawn is not None
        board, played, more = afterstate.place(*spawn), 0, 1
        while more and played < moves:
            board, more = player(board, seed, 1 + played, room[played:])
            played += more
        survived += played == moves
    return survived / len(seeds)
