"""The `twofold` command: find the one module that a command needs, and run it."""

import argparse
import sys

from twofold.rules.errors import TwofoldError

# Each name is a module here, with `add_arguments(parser)` and `run(arguments) -> exit status`.
COMMANDS = {
    "play": "play in the terminal (the default)",
    "web": "play in the browser, with the coach",
    "new": "print an opening board",
    "spawn": "add one tile to each board",
    "move": "slide each board, with no spawn",
    "step": "slide each board, and spawn if something moved",
    "moves": "list each board's legal directions",
    "view": "show each board as a table",
    "best": "answer each board with a direction",
    "hint": "give each direction's chances on a board",
    "follow": "get advice on a game that you play elsewhere",
    "replay": "check a record or a foreign replay, and show it",
    "review": "judge every move of a game",
    "dojo": "learn to write a bot",
    "arena": "play bots over many games, and compare them",
    "drive": "let a bot play somebody else's 2048 page",
    "train": "train a value network",
    "solve": "solve a small board exactly",
    "tables": "list or clear the solver's tables",
    "bench": "time the searches on fixed boards",
}


def main(argv: list[str] | None = None) -> int:
    name, *rest = (sys.argv[1:] if argv is None else argv) or ["play"]
    command = __import__(f"twofold.cli.{name}", fromlist=["run"])
    parser = argparse.ArgumentParser(prog=f"twofold {name}", description=command.__doc__)
    command.add_arguments(parser)
    try:
        return int(command.run(parser.parse_args(rest)))
    except TwofoldError as error:
        print(f"twofold {name}: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
