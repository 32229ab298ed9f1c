"""One window's play: the game in hand, saved at every change, and the news of what happened."""

from twofold.records.record import AUTOPLAY, HINT
from twofold.records.saved_game import SavedGame
from twofold.records.saves import Saves
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.game import Game
from twofold.rules.size import STANDARD, Size
from twofold.terminal import wording


class Session:
    """Each command leaves a sentence in `news`. One that raises TwofoldError changes nothing."""

    def __init__(self, saves: Saves, game: SavedGame, news: str) -> None:
        self.saves = saves
        self._take_up(game, news)

    @classmethod
    def begin(
        cls,
        saves: Saves,
        size: Size | None = None,
        seed: int | None = None,
        board: Board | None = None,
        *,
        new: bool = False,
    ) -> "Session":
        """Resume the last game, or the last of this size, unless asked for one that is new."""
        wants_new = new or seed is not None or board is not None
        last = None if wants_new else next(saves.games(size), None)
        if last:
            return cls(saves, last, wording.resumed(last))
        game = SavedGame.starting_as(Game(seed, size or STANDARD, start=board))
        return cls(saves, game, wording.started(game, board is not None))

    @property
    def best_score(self) -> int:
        return max(self._best_of_others, self.game.counted_score)

    def slide(self, direction: Direction, *, by_bot: bool = False) -> bool:
        before = self.game.position
        if not self.game.board.slide(direction).moved:
            self.news = wording.OVER if self.game.over else f"{direction.name.title()}: no move."
            return False
        if by_bot:
            self.game.mark(AUTOPLAY)
        self.game.play(direction)
        self._save(wording.moved(before, self.game.position))
        return True

    def undo(self) -> None:
        if self.game.undo():
            self._save(f"Undone, back to move {self.game.moves:,}.")
        elif self._just_started:
            self.go_back()
        else:
            self.news = "There is no move to undo."

    def redo(self) -> None:
        before = self.game.position
        if self.game.redo():
            self._save(f"Redone. {wording.moved(before, self.game.position)}")
        else:
            self.news = "There is no move to redo."

    def take_hint(self, direction: Direction, values: str) -> None:
        self.game.mark(HINT)
        self._save(f"Hint: {direction}. {values}.")

    def start(self, size: Size, seed: int | None = None, board: Board | None = None) -> None:
        """A new game. The one in hand stays saved."""
        game = SavedGame.starting_as(Game(seed, size, start=board))
        self._take_up(game, wording.started(game, board is not None))

    def restart(self) -> None:
        self.start(self.game.board.size)

    def go_back(self) -> None:
        if game := self._last_other_game():
            self.resume(game)
        else:
            self.news = "There is no other game to go back to."

    def resume(self, game: SavedGame) -> None:
        self._take_up(game, wording.resumed(game))

    def games(self) -> list[SavedGame]:
        """Those worth listing, the one in hand first."""
        others = (game for game in self.saves.games() if self._is_other(game))
        return [self.game, *others]

    def _last_other_game(self) -> SavedGame | None:
        return next(filter(self._is_other, self.saves.games()), None)

    def _is_other(self, game: SavedGame) -> bool:
        same = game is self.game or (game.number is not None and game.number == self.game.number)
        return not (same or game.blank)

    def _take_up(self, game: SavedGame, news: str) -> None:
        self.game = game
        self._best_of_others = self.saves.best_score_beside(game)
        self._save(news)
        if not (game.moves or game.undone) and self._last_other_game():
            self.news += " B goes back to the last game."
            self._just_started = True  # So undo, too, takes back a stray restart.

    def _save(self, news: str) -> None:
        number = self.game.number
        self.saves.keep(self.game)
        if self.game.number != number:  # It may now be a copy, and its original one of the others.
            self._best_of_others = self.saves.best_score_beside(self.game)
        self.news = news
        self._just_started = False
