"""The full-screen game, and practice on its own."""

from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen

from twofold.terminal.game_screen import GameScreen
from twofold.terminal.palette import THEME
from twofold.terminal.session import Session
from twofold.terminal.thinker import Thinker


class _ThemedApp(App[None]):
    TITLE = "Twofold"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self) -> None:
        super().__init__()
        self.register_theme(THEME)
        self.theme = THEME.name


class TwofoldApp(_ThemedApp):
    def __init__(self, session: Session, thinker: Thinker, *, wake_bot: bool = False) -> None:
        super().__init__()
        self.game_screen = GameScreen(session, thinker, wake_bot=wake_bot)

    def get_default_screen(self) -> GameScreen:
        return self.game_screen


class PracticeApp(_ThemedApp):
    """It opens no saved game, and ends when its first page closes."""

    def __init__(self, page: Screen[None]) -> None:
        super().__init__()
        self._page = page

    def on_mount(self) -> None:
        self.push_screen(self._page, lambda _: self.exit())
