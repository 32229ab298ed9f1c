"""Practice as plain lines of text, for screen readers and pipes."""

import asyncio
from contextlib import suppress

from twofold.practice.notebook_file import NotebookFile
from twofold.rules.direction import Direction
from twofold.rules.errors import InvalidError, TwofoldError
from twofold.rules.table import board_table
from twofold.terminal.practice.drilling import DrillRun
from twofold.terminal.practice.exercises import Exercise
from twofold.terminal.practice.menus import Menu
from twofold.text import printable

_MOVES = "Type up, down, left or right (or u, d, l, r), then Enter."
HELP = f"{_MOVES} Also: hint, next, board, back, quit."
DRILL_HELP = f"{_MOVES} Also: hint, perfect, undo, restart, board, back, quit."


def practise_plainly(subject: Menu | Exercise, notebook: NotebookFile) -> None:
    """Go on until `quit`, or the end of the input."""
    with suppress(EOFError):
        _open(subject, notebook)


def _open(subject: Menu | Exercise, notebook: NotebookFile) -> None:
    if isinstance(subject, Exercise):
        _play(subject)
        return
    while True:
        choices = {str(number): each for number, each in enumerate(subject.choices(), 1)}
        print(f"{subject.title}. Type a number, back or quit. {notebook.notice}".rstrip())
        for number, (label, detail, _) in choices.items():
            print(f"{number}. {label}{f': {detail}' if detail else ''}")
        if (word := _ask()) == "back":
            return
        if word in choices:
            _open(choices[word].open(), notebook)


def _ask() -> str:
    word = input("> ").strip().lower()
    if word in ("quit", "q"):
        raise EOFError
    return word


def _play(exercise: Exercise) -> None:
    commands = {"hint": exercise.reveal, "next": exercise.go_on, "": exercise.go_on}
    help_text = HELP
    if ("Del", "remove") in exercise.offers:
        commands["remove"], help_text = exercise.remove, HELP.replace("next,", "next, remove,")
    if isinstance(exercise, DrillRun):
        commands |= {"perfect": exercise.play_perfectly, "undo": exercise.undo}
        commands["restart"], help_text = exercise.restart, DRILL_HELP
    print(f"{help_text} {exercise.message}".rstrip(), flush=True)
    asyncio.run(exercise.begin())
    told = None
    while True:
        _tell(exercise, with_board=exercise.board != told)
        told = exercise.board
        if exercise.is_finished or (word := _ask()) == "back":
            return
        try:
            if word == "board":
                told = None
            elif word in commands:
                asyncio.run(commands[word]())
            else:
                asyncio.run(exercise.slide(Direction.parse(word)))
        except InvalidError:
            exercise.say(help_text)
        except TwofoldError as error:
            exercise.say(f"That cannot be done: {error}.")


def _tell(exercise: Exercise, *, with_board: bool) -> None:
    if with_board and exercise.board.max_tile:
        print(exercise.title, board_table(exercise.board), sep="\n")
    onward = "Type next to go on." * (exercise.is_waiting and not exercise.is_finished)
    for line in (exercise.message, exercise.figures, exercise.notebook.notice, onward):
        if line:
            print(printable(line), flush=True)
