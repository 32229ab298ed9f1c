"""The score and the hint: a column beside the board, or a line above it where that is narrow."""

from textwrap import shorten

from rich.text import Text

from twofold.coach import Hint
from twofold.rules.direction import Direction
from twofold.terminal import wording
from twofold.terminal.coaching import Coaching
from twofold.terminal.palette import DARK_INK, GOLD, GREEN, MUTED, RED, SURFACE
from twofold.terminal.session import Session

WIDTH = 22
HEIGHT = 19
ARROWS = dict(zip(Direction, "↑↓←→", strict=True))


def column(session: Session, coaching: Coaching) -> Text:
    game = session.game
    lines = [
        _pair(Text("TWOFOLD", f"bold {GOLD}"), Text(str(game.board.size), MUTED)),
        Text(),
        *_box("SCORE", game.score, "bold"),
        *_box("BEST", session.best_score, f"bold {GOLD}"),
        _pair(Text("Moves", MUTED), Text(f"{game.moves:,}")),
        _pair(Text("Seed", MUTED), Text(str(game.seed) if game.seeded else "-")),
        _pair(Text("Goal", MUTED), Text(str(game.goal))),
        _badge(session) or Text("Live coaching is on" if coaching.is_live else "", GREEN),
        Text(shorten(wording.what_counts(game), WIDTH, placeholder=""), MUTED),
    ]
    if advice := coaching.advice:
        lines += value_lines(advice.hint, advice.move)
    lines += [Text(" ")] * (HEIGHT - len(lines))  # Of one height, so that it stays in place.
    return Text("\n").join(lines)


def line(session: Session) -> Text:
    game = session.game
    return Text.assemble(
        *(("Score ", MUTED), (_number(game.score), "bold")),
        *(("  Best ", MUTED), (_number(session.best_score), f"bold {GOLD}")),
        *(("  Moves ", MUTED), f"{game.moves:,}"),
        ("  Game over", f"bold {RED}") if game.over else ("  Marked" * bool(game.marks), MUTED),
    )


def values_on_one_line(hint: Hint) -> str:
    """For a window that has no room for the column."""
    values = " ".join(ARROWS[direction] + text for direction, text in hint.shown.items())
    return f"{hint.scale.brief} ({hint.scale.standing}): {values}"


def value_lines(hint: Hint, chosen: Direction) -> list[Text]:
    """What the values measure, and then each direction's."""
    return [
        Text(hint.scale.brief, MUTED),
        Text(f"({hint.scale.standing})", MUTED),
        *(value_line(hint.shown, direction, direction == chosen) for direction in Direction),
    ]


def _box(title: str, number: int, style: str) -> list[Text]:
    inside = _pair(Text(f" {title}", MUTED), Text(f"{_number(number)} ", style))
    inside.stylize(f"on {SURFACE}")
    return [Text("▄" * WIDTH, SURFACE), inside, Text("▀" * WIDTH, SURFACE)]


def _badge(session: Session) -> Text:
    if session.game.over:
        return Text("GAME OVER".center(WIDTH), f"bold {DARK_INK} on {RED}")
    if session.game.won:
        return Text("YOU WON".center(WIDTH), f"bold {DARK_INK} on {GOLD}")
    return Text()


def value_line(shown: dict[Direction, str], direction: Direction, is_chosen: bool) -> Text:
    name = Text(f" {ARROWS[direction]} {direction}")
    text = _pair(name, Text(shown.get(direction, "no move") + " "))
    text.stylize(f"bold {DARK_INK} on {GREEN}" if is_chosen else MUTED)
    return text


def _pair(left: Text, right: Text) -> Text:
    return Text.assemble(left, " " * max(1, WIDTH - len(left) - len(right)), right)


def _number(number: int) -> str:
    return f"{number:,}" if number < 10**11 else f"{number:.5e}"
