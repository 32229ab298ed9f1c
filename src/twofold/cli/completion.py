"""Print the script that makes a shell complete commands, options and bot names. For bash, put
eval "$(twofold completion bash)" in ~/.bashrc."""

import argparse
import glob
import os
from importlib import import_module
from pathlib import Path

import argcomplete
from argcomplete.completers import ChoicesCompleter

from twofold.cli.parser import Parser
from twofold.rules.direction import Direction


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=["bash", "zsh", "fish", "powershell"])


def run(arguments: argparse.Namespace) -> int:
    print(argcomplete.shellcode(["twofold"], shell=arguments.shell))
    return 0


def complete(commands: dict[str, str]) -> None:
    """Answer the shell's request for completions, and exit. Only the typed command is loaded."""
    typed = os.environ.get("COMP_LINE", "").split()[int(os.environ["_ARGCOMPLETE"]) :]
    parser = Parser(prog="twofold")
    if typed and typed[0].startswith("-"):
        _add_command(parser, "play")
    else:
        subparsers = parser.add_subparsers()
        for name, summary in commands.items():
            subparser = subparsers.add_parser(name, help=summary)
            if typed[:1] == [name]:
                _add_command(subparser, name)
    argcomplete.autocomplete(parser, always_complete_options=False, default_completer=_files)  # type: ignore[arg-type]


def _add_command(parser: argparse.ArgumentParser, name: str) -> None:
    import_module(f"twofold.cli.{name}").add_arguments(parser)
    directions = ChoicesCompleter(list(map(str, Direction)))
    completers = {"bot": _bots, "bots": _bots, "directions": directions}
    for action in parser._actions:
        if action.dest in completers:
            vars(action)["completer"] = completers[action.dest]


def _bots(prefix: str, **_: object) -> list[str]:
    from twofold.bots.builtin import BUILTIN_BOTS

    return [*BUILTIN_BOTS, *_files(prefix)]


def _files(prefix: str, **_: object) -> list[str]:
    """argcomplete's own list of files comes from bash, which not every system has."""
    expanded = os.path.expanduser(prefix)  # noqa: PTH111 (Path would tidy what was typed)
    found = glob.glob(glob.escape(expanded) + "*")  # noqa: PTH207
    return [prefix + path[len(expanded) :] + "/" * Path(path).is_dir() for path in found]
