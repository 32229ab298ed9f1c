"""The last lesson's check: follow the learner's game on Twofold's own page, move by move."""

import sys
from contextlib import closing, suppress
from pathlib import Path

from twofold.bots.external.child import Child, FaultError, Guardian
from twofold.bots.external.python_file import unless_fault
from twofold.dojo import page_host
from twofold.dojo.marking import NotYetError, Progress
from twofold.rules.board import Board
from twofold.rules.errors import TwofoldError
from twofold.rules.table import board_table

GOAL_TILE = 256
BROWSER_SECONDS = 120
MOVE_SECONDS = 30


def check_page(path: Path, progress: Progress) -> str:
    with closing(Guardian()) as guardian:
        child = Child([sys.executable, "-P", "-m", page_host.__name__, str(path)], guardian)
        try:
            progress("opening the browser")
            if (answer := child.ask(page_host.GO_ON, BROWSER_SECONDS)) != page_host.READY:
                raise TwofoldError(answer)
            return _follow(child, progress)
        except FaultError as fault:
            raise TwofoldError(f"the browser's driver {fault}") from None
        finally:
            child.stop(gently=True)


def _follow(child: Child, progress: Progress) -> str:
    moves, board = 0, None
    try:
        while board is None or board.max_tile < GOAL_TILE:
            board = Board.parse(unless_fault(child.ask(page_host.GO_ON, MOVE_SECONDS)))
            moves += 1
            progress(f"move {moves}, with a {board.max_tile}")
    except FaultError as fault:
        picture = f"\n{board_table(board)}" if board else ""
        raise NotYetError(f"after {moves} moves, your file {fault}{picture}") from None
    with suppress(FaultError):
        child.ask(page_host.ENOUGH, MOVE_SECONDS)  # Answered once the browser has closed.
    return f"a {GOAL_TILE} on the page after {moves} moves"
