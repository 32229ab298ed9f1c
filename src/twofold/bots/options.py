"""Checking the options that follow a built-in bot's name."""

from twofold.rules.errors import InvalidError, quoted


def allow_only(options: dict[str, str], bot: str, *known: str) -> None:
    for option in options:
        if option not in known:
            offer = f"it has {', '.join(known)}" if known else "it has none"
            raise InvalidError(f"{bot} has no option {quoted(option)}: {offer}")


def whole_number(options: dict[str, str], option: str, low: int, high: int) -> int | None:
    if option not in options:
        return None
    text = options[option]
    if not (text.isdecimal() and len(text) < 20 and low <= int(text) <= high):
        raise InvalidError(f"{option} is a whole number from {low} to {high}, not {quoted(text)}")
    return int(text)
