"""Learn to write a bot. With no action: start the next lesson, or check it once it is begun."""

import argparse
import shlex
from pathlib import Path

from rich.console import Console

from twofold.dojo.desk import USUAL_FOLDER, Desk
from twofold.dojo.lessons import LESSONS, Lesson, find_lesson
from twofold.dojo.marking import NotYetError
from twofold.rules.errors import InvalidError, quoted

ACTIONS = ("list", "start", "check", "hint", "solution")
FINISHED = (
    "You have passed every lesson. To go further, change your bot, and let the arena judge:\n"
    "  twofold arena NEW.py OLD.py --stop-early"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", metavar="ACTION", help=", ".join(ACTIONS))
    parser.add_argument("lesson", nargs="?", metavar="LESSON", help="a number (default: the next)")
    parser.add_argument(
        "--folder", type=Path, help=f"where your files are (default: {USUAL_FOLDER})"
    )


def run(arguments: argparse.Namespace) -> int:
    desk = Desk(arguments.folder and arguments.folder.expanduser())
    action, lesson = _request(arguments.action, arguments.lesson)
    lesson = lesson or desk.current()
    if action == "list" or lesson is None:
        _list(desk)
    elif action == "hint":
        print(lesson.hint)
    elif action == "solution":
        print(lesson.solution, end="")
    elif action == "check" or (action is None and desk.is_begun(lesson)):
        return _check(desk, lesson)
    else:
        _start(desk, lesson)
    return 0


def _request(action: str | None, lesson: str | None) -> tuple[str | None, Lesson | None]:
    if action is None or action.lower() in ACTIONS:
        return action and action.lower(), find_lesson(lesson) if lesson else None
    if lesson is None and (action.isdecimal() or action.endswith(".py")):
        return None, find_lesson(action)
    raise InvalidError(f"{quoted(action)} is not an action: use {', '.join(ACTIONS)}")


def _list(desk: Desk) -> None:
    for lesson in LESSONS:
        state = "next" if lesson is desk.current() else ""
        state = "passed" if lesson.name in desk.passed else state
        print(f"{lesson.number}  {lesson.title:18}{state:8}{desk.path(lesson)}")
    if desk.current() is None:
        print(f"\n{FINISHED}")


def _start(desk: Desk, lesson: Lesson) -> None:
    kept = " (it is as you left it)" if desk.is_begun(lesson) else ""
    desk.lay_out(lesson)
    print(f"{lesson.text}\n\nEdit {desk.path(lesson)}{kept}")
    print(f"Then run: {_command(desk, 'check', lesson)}")


def _check(desk: Desk, lesson: Lesson) -> int:
    path = desk.path(lesson)
    if not path.exists():
        raise InvalidError(f"there is no {path} yet: {_command(desk, 'start', lesson)}")
    try:
        with Console(stderr=True).status("checking") as status:
            achieved = lesson.check(path.absolute(), status.update)
    except NotYetError as error:
        print(f"Lesson {lesson.number}, not yet: {error}")
        print(f"Edit {path} and check again. For a hint: {_command(desk, 'hint', lesson)}")
        return 1
    desk.note_pass(lesson)
    print(f"Lesson {lesson.number} passed: {achieved}.")
    print(lesson.to_try.format(file=shlex.quote(str(path))), end="\n\n")
    if following := desk.current():
        _start(desk, following)
    else:
        print(FINISHED)
    return 0


def _command(desk: Desk, action: str, lesson: Lesson) -> str:
    usual = desk.folder in (Path(USUAL_FOLDER), Path())
    folder = "" if usual else f" --folder {shlex.quote(str(desk.folder))}"
    return f"twofold dojo {action} {lesson.number}{folder}"
