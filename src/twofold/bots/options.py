"""Reading the options that follow a built-in bot's name."""

from twofold.rules.errors import InvalidError, quoted


def allow_only(options: dict[str, str], bot: str, *known: str) -> None:
    for option in options:
        if option not in known:
            offer = f"it has {', '.join(known)}" if known else "it has none"
            raise InvalidError(f"{bot} has no option {quoted(option)}: {offer}")


def number(options: dict[str, str], option: str, low: float, high: float) -> float | None:
    return _checked(options, option, low, high, "a number")


def whole_number(options: dict[str, str], option: str, low: float, high: float) -> int | None:
    """It may be written as 50000, 50_000 or 5e4."""
    value = _checked(options, option, low, high, "a whole number")
    return None if value is None else int(value)


def _checked(
    options: dict[str, str], option: str, low: float, high: float, kind: str
) -> float | None:
    if option not in options:
        return None
    try:
        value = float(options[option])
    except ValueError:
        value = float("nan")
    if not low <= value <= high or (kind != "a number" and not value.is_integer()):
        raise InvalidError(
            f"{option} is {kind} from {low:g} to {high:g}, not {quoted(options[option])}"
        )
    return value
