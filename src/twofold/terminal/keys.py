"""The game's keys. The bindings, the key bar and the help are all made from these tables."""

import os
from typing import NamedTuple

from rich.text import Text
from textual.binding import Binding, BindingType

from twofold.terminal.palette import GOLD, MUTED


class Command(NamedTuple):
    """A command of the game screen, and its keys."""

    keys: str  # As Textual names them.
    shown: str
    action: str  # A method of GameScreen, less its `action_`.
    help: str = ""  # Empty if another row, or the game's own message, tells of the key.
    brief: str = ""  # For the key bar.


COMMANDS = (
    Command("u backspace", "U", "undo", "Undo; Y redoes", "undo"),
    Command("y ctrl+r ctrl+y", "Y", "redo"),
    Command("i", "I", "hint", "Ask for a hint: the best move, and why", "hint"),
    Command("c", "C", "coaching", "Turn live coaching on or off", "coach"),
    Command("enter", "Enter", "take_back"),
    Command("v", "V", "review", "Review the game, and try a move again", "review"),
    Command("escape", "Esc", "back_to_review"),
    Command("p", "P", "autoplay", "Start or stop autoplay; + and - set its pace", "auto"),
    Command("plus equals_sign", "+", "pace(1)"),
    Command("minus", "-", "pace(-1)"),
    Command("r", "R", "restart", "Restart; B goes back to the old game", "restart"),
    Command("b", "B", "go_back"),
    Command("n", "N", "new_game", "New game of any size, goal, seed or board", "new"),
    Command("g", "G", "games", "Saved games: resume, review or export one", "games"),
    Command("o", "O", "import_game", "Import a record or a replay"),
    Command("t", "T", "statistics", "Best scores, statistics and progress", "stats"),
    Command("x", "X", "practise", "Practise: lessons, puzzles and drills", "practise"),
    Command("question_mark f1", "?", "help", "This help", "help"),
)

# Arrows, WASD, HJKL, and the Russian letters where WASD are. W, Z and Q also tell the keyboard.
STEERING = {
    "up": "up k \N{CYRILLIC SMALL LETTER TSE}",
    "down": "down s j \N{CYRILLIC SMALL LETTER YERU}",
    "left": "left a h \N{CYRILLIC SMALL LETTER EF}",
    "right": "right d l \N{CYRILLIC SMALL LETTER VE}",
}


def bind(keys: str, action: str) -> Binding:
    """Letters work with Caps Lock too."""
    names = keys.split()
    return Binding(",".join([*names, *(name.upper() for name in names if len(name) == 1)]), action)


def game_bindings() -> list[BindingType]:
    return [
        bind("w", "top_key(False)"),
        bind("z", "top_key(True)"),
        bind("q", "left_or_quit"),
        *(bind(keys, f"slide('{word}')") for word, keys in STEERING.items()),
        *(bind(command.keys, command.action) for command in COMMANDS),
    ]


def azerty_is_likely() -> bool:
    """A terminal reports letters, not keys, so until Z or W is pressed we go by the locale."""
    locale = os.environ.get("LC_ALL") or os.environ.get("LANG", "")
    return locale.startswith(("fr_FR", "fr_BE", "nl_BE"))


def quit_key(azerty: bool) -> str:
    return "^C" if azerty else "Q"


def game_bar(azerty: bool, width: int) -> Text:
    """As many keys as fit. Help and quit are the last to go."""
    pairs = [(command.shown, command.brief) for command in COMMANDS if command.brief]
    pairs.append((quit_key(azerty), "quit"))
    while len(bar(*pairs)) > width and len(pairs) > 2:
        del pairs[-3]
    return bar(*pairs)


def bar(*pairs: tuple[str, str]) -> Text:
    return Text("  ").join(
        Text.assemble((key, f"bold {GOLD}"), (f" {brief}", MUTED)) for key, brief in pairs
    )
