"""Games and statistics in words, for the screen, for plain mode and for the command line."""

from collections.abc import Iterable
from datetime import datetime

from twofold.records.saved_game import Position, SavedGame
from twofold.records.statistics import statistics_by_size
from twofold.rules.board import WINNING_TILE

OVER = "Game over: no move is left."
WON = f"You made {WINNING_TILE}! The game goes on."
WAKING = "Waking the bot. The first time, it has to compile, which takes a while."
GAME_COLUMNS = ("Game", "Played", "Size", "Score", "Tile", "Moves", "State", "Marks")
STATISTICS_COLUMNS = (
    *("Size", "Games", "Marked", "Finished", "Won"),
    *("Best score", "Best tile", "Mean score", "Moves"),
)


def started(game: SavedGame, set_up: bool) -> str:
    if set_up:
        return "Practice from this board." + (f" {OVER}" if game.over else "")
    return f"New {game.board.size} game. Slide to join equal tiles."


def resumed(game: SavedGame) -> str:
    return f"Resumed at move {game.moves:,}." + (f" {OVER}" if game.over else "")


def moved(before: Position, after: Position) -> str:
    """All that a move changed, for those who cannot see it happen."""
    assert after.step is not None
    direction, (cell, tile) = after.step
    row, column = divmod(cell, after.board.size.columns)
    points = after.score - before.score
    sentences = [
        direction.name.title() + (f", +{points:,}." if points else "."),
        f"New {tile} at row {row + 1}, column {column + 1}.",
    ]
    if before.board.max_tile < WINNING_TILE <= after.board.max_tile:
        sentences.append(WON)
    if not after.board.can_slide():
        sentences.append(OVER)
    return " ".join(sentences)


def state(game: SavedGame) -> str:
    if game.won:
        return "won, over" if game.over else "won"
    return "over" if game.over else "playing"


def marks(game: SavedGame) -> str:
    return ", ".join(sorted(game.marks))


def game_row(game: SavedGame) -> tuple[str, ...]:
    return (
        str(game.number or "-"),
        f"{datetime.fromtimestamp(game.played):%Y-%m-%d}",
        str(game.board.size),
        f"{game.score:,}",
        str(game.board.max_tile),
        f"{game.moves:,}",
        state(game),
        marks(game),
    )


def statistics_rows(games: Iterable[SavedGame]) -> list[tuple[str, ...]]:
    return [
        (
            str(size),
            *(f"{count:,}" for count in (each.games, each.marked, each.finished, each.won)),
            f"{each.best_score:,}",
            str(each.best_tile or "-"),
            "-" if each.mean_score is None else f"{each.mean_score:,}",
            f"{each.moves:,}",
        )
        for size, each in statistics_by_size(games).items()
    ]


def plain_table(columns: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    widths = [max(map(len, column)) for column in zip(columns, *rows, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)).rstrip() for row in [columns, *rows])


def printable(text: str) -> str:
    """Paths and bots' errors are users' text, and must not steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
