"""Why a bot loses: the report's examples are real moves, and real errors."""

import html
import re
from pathlib import Path

from tests.arena.in_process import played
from twofold import Direction, Game
from twofold.arena.match import Match, unpack_directions
from twofold.arena.reports import losses
from twofold.coach import Coach


def lost_by(bot):
    games = []
    played(match := Match((bot,), games=3), listeners=[games.extend])
    return match, games


def test_each_example_is_an_error_that_the_bot_made(monkeypatch):
    monkeypatch.setattr(losses, "LAST_MOVES", 100)
    match, games = lost_by("greedy")
    diagnosis = losses.diagnose(coach := Coach(), match, games)
    assert max(game.moves for game in games) > 100
    assert diagnosis.moves == sum(min(game.moves, 100) for game in games)
    assert 0 < sum(kind.errors for kind in diagnosis.kinds) <= diagnosis.errors
    assert diagnosis.kinds[0].errors >= diagnosis.kinds[1].errors
    for example in (example for kind in diagnosis.kinds for example in kind.examples):
        stored, game = games[example.seed], Game(example.seed)
        directions = unpack_directions(stored.play, stored.moves)
        assert all(game.play(Direction(it)) for it in directions[: example.number - 1])
        assert (game.board, directions[example.number - 1]) == (example.board, example.played)
        judgement = coach.judge(example.board, example.played)
        assert (judgement.is_error, judgement.best) == (True, example.best)


def test_the_report_shows_each_bots_kinds_of_error(command):
    command("random greedy --games 2 --jobs 1 --report why.html")
    page = html.unescape(Path("why.html").read_text())
    assert re.findall("<summary><strong>(.*?)<", page) == ["greedy", "random"]
    match, games = lost_by("random")
    (kind, *_) = losses.diagnose(Coach(), match, games[:2]).kinds
    assert f"{kind.title} <small>{kind.errors} times" in page
    assert f"<code>{kind.examples[0].board}</code>" in page


def test_games_that_were_not_lost_are_not_reviewed(command):
    command("greedy --games 2 --max-moves 5 --report why.html")
    assert "Why does" not in Path("why.html").read_text()
