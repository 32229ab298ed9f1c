"""The filters' plain command lines, read without argparse, which takes longer to load than they
take to run. Anything else (help, a mistake, an abbreviation) is left to argparse."""

from __future__ import annotations

from types import SimpleNamespace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class QuickParser:
    """Takes the same `add_argument` calls as argparse, for arguments that have one value each."""

    def __init__(self) -> None:
        self._readers: dict[str, Callable[[str], object]] = {}
        self._defaults: dict[str, object] = {}

    def add_argument(
        self,
        name: str,
        *,
        type: Callable[[str], object] = str,
        default: object = None,
        metavar: str = "",
        help: str = "",
    ) -> None:
        self._readers[name] = type
        self._defaults[name] = default

    def parse(self, words: list[str]) -> SimpleNamespace | None:
        """What argparse would make of these words, or None if they need argparse."""
        values = dict(self._defaults)
        positionals = [name for name in self._readers if not name.startswith("-")]
        rest = iter(words)
        try:
            for word in rest:
                if word.startswith("-"):
                    name, equals, text = word.partition("=")
                    text = text if equals else next(rest)
                else:
                    name, text = positionals.pop(0), word
                if text.startswith("-") and "\n" not in text:  # A table begins with dashes too.
                    return None
                values[name] = self._readers[name](text)
        except (LookupError, StopIteration, ValueError):
            return None
        if positionals:
            return None
        return SimpleNamespace(**{name.lstrip("-"): value for name, value in values.items()})
