"""Positions a second of `expectimax`, beside nneonneo/2048-ai on the same boards and core.

    python benchmarks/expectimax_speed.py [--peer PATH/bin/2048.so]

A position is a slide tried after a spawn, legal or not: four for each board that the search
opens. That is what the peer prints as moves evaluated. A hit in the table counts nothing on
either side. Time is CPU time, after the tables are built.
"""

import argparse
import ctypes
import json
import re
import subprocess
import sys
import time

from twofold import Board, Direction, Game
from twofold.bots.expectimax import ExpectimaxBot
from twofold.engine.search import BY_CROWDING
from twofold.rules.size import STANDARD, Size

BOARDS = 40
MOVES_APART = 50
LEAST_SECONDS = 1.0


def boards_of_a_game() -> list[Board]:
    game = Game(1)
    for direction in ExpectimaxBot().play_game(1, STANDARD, BOARDS * MOVES_APART).directions:
        game.play(Direction(direction))
    return [turn.board for turn in game.turns[::MOVES_APART]]


def our_speed(boards: list[Board], depth: int) -> tuple[float, float]:
    """Positions a second, and positions a move."""
    bot = ExpectimaxBot(depth)
    bot.prepare(STANDARD)
    began, moves = time.process_time(), 0
    while time.process_time() - began < LEAST_SECONDS:
        moves += len([bot.values(board) for board in boards])
    positions = bot.nodes - moves * len(Direction)  # The peer leaves out the slides at the root.
    return positions / (time.process_time() - began), positions / moves


def peer_speed(boards: list[Board], library: str) -> tuple[float, float]:
    """The peer prints its counts from C, so it runs in a process whose output can be read."""
    words = json.dumps([nibbles(board) for board in boards])
    command = [sys.executable, __file__, "--peer", library, "--search", words]
    output = subprocess.run(command, capture_output=True, text=True, check=True)
    positions = sum(map(int, re.findall(r"eval'd (\d+) moves", output.stdout)))
    return positions / float(output.stderr), positions / len(boards)


def nibbles(board: Board) -> int:
    return sum(max(tile.bit_length() - 1, 0) << 4 * cell for cell, tile in enumerate(board.cells))


def search_with_peer(library: str, words: list[int]) -> None:
    peer = ctypes.CDLL(library)
    peer.init_tables()
    began = time.process_time()
    for word in words:
        peer.find_best_move(ctypes.c_uint64(word))
    print(time.process_time() - began, file=sys.stderr)


def moves_a_second(size: Size) -> float:
    bot = ExpectimaxBot()
    bot.prepare(size)
    began, moves = time.process_time(), 0
    while time.process_time() - began < LEAST_SECONDS:
        moves += len(bot.play_game(moves, size, BOARDS * MOVES_APART).directions)
    return moves / (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description="Positions a second, beside nneonneo/2048-ai.")
    parser.add_argument("--peer", help="the peer's shared library, bin/2048.so")
    parser.add_argument("--search", type=json.loads, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.search:
        search_with_peer(arguments.peer, arguments.search)
        return
    boards = boards_of_a_game()
    speeds = {
        f"expectimax:depth={depth}" if depth else "expectimax": our_speed(boards, depth)
        for depth in (BY_CROWDING, 6, 8)
    }
    if arguments.peer:
        speeds["nneonneo/2048-ai"] = peer_speed(boards, arguments.peer)
    for name, (a_second, a_move) in speeds.items():
        print(f"{name:<20} {a_second / 1e6:6.1f}M positions/s {a_move:>12,.0f} a move")
    for side in (3, 4, 5, 6, 8):
        print(f"{side}x{side} {moves_a_second(Size(side, side)):>10,.0f} moves/s")


if __name__ == "__main__":
    main()
