"""A bot in any language: a program that reads a board a line and writes a direction a line."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from twofold.bots.external.child import ExitError, TimeLimitError
from twofold.bots.external.external_bot import ExternalBot
from twofold.bots.external.user_bot import FaultError
from twofold.rules.board import Board
from twofold.rules.errors import InvalidError, quoted

INTERPRETERS = {".js": "node", ".mjs": "node", ".cjs": "node", ".sh": "sh"}


def command_words(command: str) -> list[str]:
    """Split as a shell would, though no shell is run. On Windows a backslash escapes nothing."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""
    try:
        words = list(lexer)
    except ValueError as error:
        raise InvalidError(f"cannot read the command {quoted(command)}: {error}") from None
    if not words:
        raise InvalidError("cmd: needs a program, as in 'cmd:node bot.js'")
    return [os.path.expanduser(word) for word in words]  # noqa: PTH111 (Path would drop "./")


def command_for(file: str) -> list[str] | None:
    """The command that runs a program or a script, or None if the file is neither."""
    if is_program(Path(file)):
        return [file]
    interpreter = INTERPRETERS.get(Path(file).suffix.lower())
    return [interpreter, file] if interpreter else None


def is_program(path: Path) -> bool:
    """Some drives mark every file as executable, so its first bytes must agree."""
    if not (path.is_file() and os.access(path, os.X_OK)):
        return False
    with path.open("rb") as file:
        start = file.read(1024)
    is_script = start.startswith(b"#!") and os.name == "posix"
    return is_script or (b"\0" in start and path.suffix.lower() in ("", ".exe", ".out"))


class ProgramBot(ExternalBot):
    start_seconds = 10.0

    def __init__(self, command: list[str]) -> None:
        program = command[0]
        if not (found := shutil.which(program)):
            hint = f": make it executable and write ./{program}, or name its interpreter first"
            raise InvalidError(
                f"there is no program {quoted(program)}{hint if Path(program).is_file() else ''}"
            )
        super().__init__([found, *command[1:]])  # On Windows, Popen would not find `npx.cmd`.

    def check_start(self, board: Board) -> None:
        try:
            self._answer(board)
        except ExitError as error:
            raise InvalidError(f"it {error} before its first move") from None
        except FaultError:
            pass  # It runs, and will forfeit.
        finally:
            self._stop(gently=False)

    def _begin_game(self, opening: Board) -> None:
        self._stop(gently=True)

    def _answer(self, board: Board) -> str:
        if self._child:
            return self._ask(str(board))
        try:
            return self._ask(str(board), starting=True)
        except TimeLimitError as error:
            raise TimeLimitError(f"{error} (does it end its line, and flush it?)") from None
