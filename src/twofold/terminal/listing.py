"""Saved games and statistics as rows of a table, and as JSON."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime

from twofold.records.saved_game import Position, SavedGame
from twofold.records.statistics import statistics_by_size

GAME_COLUMNS = ("Game", "Played", "Size", "Score", "Tile", "Moves", "State", "Marks", "Counts")
STATISTICS_COLUMNS = (
    *("Size", "Games", "Marked", "Finished", "Won"),
    *("Best score", "Best tile", "Mean score", "Moves"),
)


def game_row(game: SavedGame) -> tuple[str, ...]:
    return (
        str(game.number or "-"),
        f"{datetime.fromtimestamp(game.played):%Y-%m-%d}",
        str(game.board.size),
        f"{game.score:,}",
        str(game.board.max_tile),
        f"{game.moves:,}",
        _state(game),
        ", ".join(sorted(game.marks)),
        f"{game.counted_score:,}" if game.marks and game.counted else "",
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


def games_object(games: Iterable[SavedGame]) -> dict[str, object]:
    return {"games": [_game_object(game) for game in games]}


def statistics_object(games: Iterable[SavedGame]) -> dict[str, object]:
    by_size = statistics_by_size(games)
    return {"sizes": [{"size": str(size), **asdict(each)} for size, each in by_size.items()]}


def _game_object(game: SavedGame) -> dict[str, object]:
    return {
        "number": game.number,
        "played": datetime.fromtimestamp(game.played).astimezone().isoformat(timespec="seconds"),
        "size": str(game.board.size),
        "seed": game.seed if game.seeded else None,
        "goal": game.goal,
        "board": str(game.board),
        **_result(game.position),
        "won": game.won,
        "over": game.over,
        "marks": sorted(game.marks),
        "counted": game.counted and _result(game.counted),
    }


def _result(position: Position) -> dict[str, int]:
    return {"score": position.score, "tile": position.board.max_tile, "moves": position.moves}


def _state(game: SavedGame) -> str:
    if game.won:
        return "won, over" if game.over else "won"
    return "over" if game.over else "playing"
