"""The page as a player meets it: keys, fingers, buttons, and the table that mirrors the board."""

from typing import NamedTuple

from twofold import Board, Direction
from twofold.server.app import PAGE_FOLDER

FROM_DISK = (PAGE_FOLDER / "index.html").as_uri()
PATIENCE_MS = 30_000
ARROWS = {direction: f"Arrow{direction.name.title()}" for direction in Direction}


class Device(NamedTuple):
    width: int
    height: int
    touch: bool = False


DESKTOP = Device(1000, 640)
PHONE = Device(390, 760, touch=True)


class Player:
    def __init__(self, page):
        self.page = page

    def __getitem__(self, element_id):
        return self.page.locator(f"#{element_id}")

    @property
    def board(self):
        rows = self["mirror"].evaluate(
            "body => [...body.rows].map(row => [...row.cells].map(cell => cell.textContent))"
        )
        return Board.from_rows(
            [0 if cell == "empty" else int(cell) for cell in row] for row in rows
        )

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def play(self, game, moves):
        """Make the same moves in a Python game and on the page, until so many or the end."""
        while game.moves < moves and not game.over:
            legal = game.board.legal_moves()
            direction = legal[game.moves % len(legal)]
            game.play(direction)
            self.press(ARROWS[direction])
        return game

    def skip_guard(self):
        """Spare a test the moment in which new controls take no taps."""
        self.page.locator(".guarded").evaluate_all(
            "parts => parts.forEach(part => part.classList.remove('guarded'))"
        )

    def aim_for(self, goal):
        """A lower goal than a player can choose, to win in a few moves."""
        self.page.evaluate("goal => { app.session.game.goal = goal; }", goal)

    def click(self, name):
        self.skip_guard()
        self.page.get_by_role("button", name=name).filter(visible=True).last.click()

    def choose(self, name):
        """Go somewhere by way of the menu."""
        self.press("Escape")
        self.skip_guard()
        self["menu"].get_by_role("button", name=name).click()

    def upload(self, text, name="game.json", encoding="utf-8"):
        file = {"name": name, "mimeType": "application/json", "buffer": text.encode(encoding)}
        self["import-file"].set_input_files(file)

    def download(self, button):
        with self.page.expect_download() as download:
            self.click(button)
        return download.value.path().read_text(encoding="utf-8")

    def open_tab(self):
        tab = Player(self.page.context.new_page())
        tab.page.goto(self.page.url)
        return tab

    def swipe(self, across, down, start=(0.5, 0.5)):
        """A real touch, from a place on the canvas given in shares of its sides."""
        box = self["canvas"].bounding_box()
        x, y = box["x"] + start[0] * box["width"], box["y"] + start[1] * box["height"]
        devtools = self.page.context.new_cdp_session(self.page)
        for kind, share in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)]:
            point = {"x": x + share * across, "y": y + share * down}
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        devtools.detach()

    def screens(self):
        """Walk through every screen, and give the name of each while it is up."""
        self.page.evaluate("location.hash = '#board=512,512,1024,0/2,4,8,16/4,8,16,32'")
        self["status"].get_by_text("3\u00d74").wait_for()
        self.press("ArrowLeft")
        yield "play"
        self.press("ArrowLeft")
        yield "won"
        self.press("Escape")
        yield "menu"
        for name in ["New game", "Your games", "Share", "How to play", "Replay", "Position editor"]:
            self.press("Escape")
            self.choose(name)
            yield name
        self["editor-text"].fill("2,4/8,16")
        self.click("Play from here")
        yield "over, with a notice"
