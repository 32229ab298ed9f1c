"""Learn to write a bot. With no action: start the next lesson, or check it once it is begun."""

import argparse
import re
import shlex
import subprocess
import sys
from pathlib import Path
from textwrap import fill

from rich.console import Console

from twofold.bots.loading import is_command
from twofold.dojo.checking import NotYetError
from twofold.dojo.folder import USUAL_FOLDER, LessonFolder
from twofold.dojo.lessons import LESSONS, Lesson, find_lesson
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
    parser.add_argument(
        "--bot",
        type=_program,
        metavar="cmd:PROGRAM",
        help="take the lessons with a program in any language, in place of the Python files",
    )


def run(arguments: argparse.Namespace) -> int:
    folder = LessonFolder(arguments.folder and arguments.folder.expanduser())
    action, lesson = _request(arguments.action, arguments.lesson)
    lesson, program = lesson or folder.current(), arguments.bot
    if action == "list" or lesson is None:
        _list(folder)
    elif action == "hint":
        print(lesson.hint)
    elif action == "solution":
        print(lesson.solution, end="")
    elif action == "check" or (action is None and (program or folder.is_begun(lesson))):
        return _check(folder, lesson, program)
    else:
        _start(folder, lesson, program)
    return 0


def _program(text: str) -> str:
    if not is_command(text):
        raise InvalidError(f'{quoted(text)} is not a program: write it as in "cmd:node mine.mjs"')
    return text


def _request(action: str | None, lesson: str | None) -> tuple[str | None, Lesson | None]:
    if action is None or action.lower() in ACTIONS:
        return action and action.lower(), find_lesson(lesson) if lesson else None
    if lesson is None and (action.isdecimal() or action.endswith(".py")):
        return None, find_lesson(action)
    raise InvalidError(f"{quoted(action)} is not an action: use {', '.join(ACTIONS)}")


def _list(folder: LessonFolder) -> None:
    for lesson in LESSONS:
        state = "next" if lesson is folder.current() else ""
        state = "passed" if lesson.name in folder.passed else state
        print(f"{lesson.number}  {lesson.title:18}{state:8}{folder.path(lesson)}")
    if folder.current() is None:
        print(f"\n{FINISHED}")


def _start(folder: LessonFolder, lesson: Lesson, program: str | None) -> None:
    if program:
        print(f"Lesson {lesson.number}: {lesson.title}.\n\n{fill(lesson.task, 96)}\n")
    else:
        kept = " (it is as you left it)" if folder.is_begun(lesson) else ""
        folder.write_starter(lesson)
        print(f"{lesson.text}\n\nEdit {folder.path(lesson)}{kept}")
    print(f"Then run: {_command(folder, 'check', lesson, program)}")


def _check(folder: LessonFolder, lesson: Lesson, program: str | None) -> int:
    path = folder.path(lesson)
    if not (program or path.exists()):
        raise InvalidError(f"there is no {path} yet: {_command(folder, 'start', lesson)}")
    try:
        with Console(stderr=True).status("checking") as status:
            achieved = lesson.check(program or str(path.absolute()), status.update)
    except NotYetError as error:
        print(f"Lesson {lesson.number}, not yet: {error}")
        if program:
            print(f"The task: {fill(lesson.task, 86)}")
        else:
            print(f"Edit {path} and check again. For a hint: {_command(folder, 'hint', lesson)}")
        return 1
    try:
        folder.note_pass(lesson)
    finally:  # A full disk must not hide the result.
        print(f"Lesson {lesson.number} passed: {achieved}.")
    bot = shell_word(program or str(path))
    watch = f"twofold drive PAGE --bot {bot}" if program else f"python {bot} [PAGE]"
    print(lesson.to_try.format(bot=bot, watch=watch), end="\n\n")
    if following := folder.current():
        _start(folder, following, program)
    else:
        print(FINISHED)
    return 0


def _command(folder: LessonFolder, action: str, lesson: Lesson, program: str | None = None) -> str:
    words = ["twofold", "dojo", action, str(lesson.number)]
    if folder.root not in (Path(USUAL_FOLDER), Path()):
        words += ["--folder", str(folder.root)]
    if program:
        words += ["--bot", program]
    return " ".join(map(shell_word, words))


def shell_word(word: str) -> str:
    """The word as it must be typed in this system's shell."""
    if sys.platform != "win32":
        return shlex.quote(word)
    if re.fullmatch(r"[\w.:\\/-]+", word):
        return word
    # list2cmdline quotes only a word with a space, but cmd.exe also acts on & ( ) ^ and others.
    return '"' + subprocess.list2cmdline([" " + word])[2:]
