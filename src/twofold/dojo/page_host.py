"""The process that runs the learner's `play` on a page, and reports each move that it makes."""

from collections.abc import Callable, Iterator
from pathlib import Path

from twofold.bots.external.host import FAULT, conversation, fault_from, run_file
from twofold.driver import PageGame, open_page
from twofold.rules.direction import Direction
from twofold.rules.errors import TwofoldError

GO_ON, ENOUGH, READY = "go on", "enough", "ready"
PAGE = (Path(__file__).parent.parent / "web" / "index.html").as_uri() + "#seed=7"
MOST_ILLEGAL_MOVES = 8


class StopPlaying(BaseException):
    """Ends the learner's loop, past any `except Exception` in it. It carries the last answer."""


def _run(path: Path, game: PageGame, questions: Iterator[str], say: Callable[[str], object]) -> str:
    press, illegal_moves = game.play, 0

    def report(answer: str) -> None:
        say(answer)
        if next(questions, ENOUGH) == ENOUGH:
            raise StopPlaying("closed")

    def play_and_report(direction: Direction | str) -> bool:
        nonlocal illegal_moves
        illegal_moves = 0 if (moved := press(direction)) else illegal_moves + 1
        if illegal_moves == MOST_ILLEGAL_MOVES:
            raise StopPlaying(f"{FAULT}keeps playing moves that move nothing")
        if moved:
            report(str(game.board))
        return moved

    game.play = play_and_report  # type: ignore[method-assign]
    try:
        report(READY)
        run_file(path, path.read_bytes()).play(game)
    except StopPlaying as halt:
        return str(halt)
    except BaseException as error:
        return fault_from(error, path)
    return FAULT + ("lost the game" if game.lost else "stopped, though the game was not over")


def main() -> None:
    with conversation() as (path, questions, say):
        next(questions, None)
        try:
            with open_page(PAGE, headless=True, offline=True) as game:
                last_answer = _run(path, game, questions, say)
        except TwofoldError as error:
            last_answer = " ".join(str(error).split())
        say(last_answer)


if __name__ == "__main__":
    main()
