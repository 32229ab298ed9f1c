"""The bots that the server offers: the built-in ones, and one that the command line may add."""

from pathlib import Path
from typing import Any

from twofold.bots.builtin import BUILTIN_BOTS, DEFAULT_BOT
from twofold.bots.loading import is_builtin, is_command
from twofold.data import read_data
from twofold.rules.errors import InvalidError, quoted

# How the page presents each bot: a title, a description, and the sizes that it suits (None is all).
BUILTIN: dict[str, dict[str, Any]] = read_data("bots")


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
            own = {"title": title, "description": "Your own bot.", "sizes": None}
            self.about = {self.default: own, **self.about}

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
        return {"bots": [*self.about], "bot": self.default, "about": self.about}


def _title(spec: str) -> str:
    """A name that shows no folder and no command line."""
    if is_builtin(spec):
        return spec
    return "Your program" if is_command(spec) else Path(spec).name
