"""Lesson 7: play a real page.

The driver opens a 2048 page in a browser, reads its tiles and presses its keys.

    game.board             the board that the page shows
    game.play(direction)   press the key, and wait for the new tile
    game.won, game.lost    whether it has a 2048, and whether no move is left

Write `play`: let your bot of lesson 6 move until the game is won or lost. The check plays
Twofold's own page, unseen, until you have a 256. To watch a whole game, run this file with Python.
It needs Chromium or Chrome, and: pip install 'twofold[browser]'
"""

import sys
from importlib.resources import files

from lesson6_expectimax import choose  # type: ignore[import-not-found]

from twofold.driver import PageGame, open_page


def play(game: PageGame) -> None:
    # solution
    while not game.won and not game.lost:
        game.play(choose(game.board))
    # end


if __name__ == "__main__":
    page = sys.argv[1] if sys.argv[1:] else str(files("twofold") / "web" / "index.html")
    with open_page(page) as game:
        play(game)
        print("Won" if game.won else "Lost", "with a score of", game.score)
