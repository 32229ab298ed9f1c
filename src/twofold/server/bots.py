"""The bots that the server offers: the built-in ones, and one that the command line may add."""

from pathlib import Path
from typing import Any, NamedTuple

from twofold.bots.builtin import BUILTIN_BOTS, DEFAULT_BOT
from twofold.bots.loading import is_builtin, is_command
from twofold.rules.errors import InvalidError, quoted
from twofold.solve import champion


class About(NamedTuple):
    """How the page presents a bot. `sizes` are those that it suits, or None for all."""

    title: str
    description: str
    sizes: tuple[str, ...] | None = None


_STANDARD = ("4x4",)
_SOLVED_ON_DEMAND = ("2x2", "2x3", "3x2", "2x4", "4x2", "3x3")
BUILTIN = {
    "random": About("Random", "Plays any move, and soon loses."),
    "greedy": About("Greedy", "Takes the most points now, with no plan."),
    "corner": About("Corner", "Keeps to one corner, like a beginner."),
    "expectimax": About("Planner", "Looks a few moves ahead, and keeps the board tidy."),
    "fast": About("Quick", "Taught itself to play, and never looks ahead.", _STANDARD),
    "strong": About("Strong", "Our usual bot: looks ahead where it matters."),
    "champion": About("Champion", "Our best: plays the hardest boards from tables.", _STANDARD),
    "perfect": About("Perfect", "Never errs. First solves the board size.", _SOLVED_ON_DEMAND),
}


class BotList:
    """The names that a request may use. `spec`, a BOT from the command line, is the default.

    A request only picks a name from this list. So it cannot name a file or a program, or give
    options that ask for a search with no end.
    """

    def __init__(self, spec: str = DEFAULT_BOT) -> None:
        self.about = {name: BUILTIN[name] for name in BUILTIN_BOTS}
        self.default = spec.strip().lower()
        self.has_own = self.default not in self.about
        if self.has_own:
            title = _title(spec)
            self.default = title.strip().lower()
            self.about = {self.default: About(title, "Your own bot."), **self.about}

    def chosen(self, text: str | None) -> str:
        """The name that a request asks for, or the default if it names none."""
        name = self.default if text is None else text.strip().lower()
        if name not in self.about:
            raise InvalidError(
                f"{quoted(text)} is not a built-in bot's name, or the one that `twofold web --bot`"
                f" was given: {', '.join(self.about)}"
            )
        return name

    def to_object(self) -> dict[str, Any]:
        """The list for the page, without a bot that could only refuse."""
        names = [name for name in self.about if name == self.default or self._is_ready(name)]
        about = {name: self.about[name]._asdict() for name in names}
        return {"bots": names, "bot": self.default, "about": about}

    def _is_ready(self, name: str) -> bool:
        return name != champion.NAME or champion.is_built()


def _title(spec: str) -> str:
    """A name that shows no folder and no command line."""
    if is_builtin(spec):
        return spec
    return "Your program" if is_command(spec) else Path(spec).name
