"""Best scores and totals for each size, worked out from the saved games."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from twofold.records.saved_game import SavedGame
from twofold.rules.size import Size


@dataclass(frozen=True)
class Statistics:
    """Totals for some games. All but `games` and `marked` count only moves before any help."""

    games: int = 0
    marked: int = 0
    finished: int = 0
    won: int = 0
    moves: int = 0
    best_score: int = 0
    best_tile: int = 0
    mean_score: int | None = None  # Of finished games.

    @classmethod
    def of(cls, games: list[SavedGame]) -> "Statistics":
        counted = [position for game in games if (position := game.counted)]
        final_scores = [position.score for position in counted if not position.board.can_slide()]
        return cls(
            games=len(games),
            marked=sum(map(_was_marked_in_play, games)),
            finished=len(final_scores),
            won=sum(game.counted.board.max_tile >= game.goal for game in games if game.counted),
            moves=sum(position.moves for position in counted),
            best_score=max((position.score for position in counted), default=0),
            best_tile=max((position.board.max_tile for position in counted), default=0),
            mean_score=round(sum(final_scores) / len(final_scores)) if final_scores else None,
        )


def _was_marked_in_play(game: SavedGame) -> bool:
    """Help after the end, such as an undo to see what went wrong, takes nothing from a game."""
    return bool(game.marks) and (game.counted is None or game.counted.board.can_slide())


def statistics_by_size(games: Iterable[SavedGame]) -> dict[Size, Statistics]:
    by_size = defaultdict(list)
    for game in games:
        if not game.blank:
            by_size[game.board.size].append(game)
    return {size: Statistics.of(by_size[size]) for size in sorted(by_size)}
