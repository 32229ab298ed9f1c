"""Reading the options that follow a built-in bot's name."""

from collections.abc import Callable
from typing import TypeVar

from twofold.rules.errors import InvalidError, quoted

Value = TypeVar("Value")


def allow_only(options: dict[str, str], bot: str, *known: str) -> None:
    for option in options:
        if option not in known:
            offer = f"it has {', '.join(known)}" if known else "it has none"
            raise InvalidError(f"{bot} has no option {quoted(option)}: {offer}")


def read_option(options: dict[str, str], name: str, read: Callable[[str], Value]) -> Value | None:
    """What `read` makes of the option's text, or None if it was not given."""
    try:
        return read(options[name]) if name in options else None
    except InvalidError as error:
        raise InvalidError(f"{name}: {error}") from None
