"""Random play in two windows, held to a model of the rule for saves that is built on `Game`."""

import random
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace

import pytest

from twofold import Direction, Game
from twofold.records.record import Record
from twofold.records.saves import Saves
from twofold.records.statistics import Statistics
from twofold.terminal.session import Session

ACTIONS = {
    "move": 60,
    "undo": 3,
    "redo": 2,
    "hint": 1,
    "autoplay": 1,
    "restart": 3,
    "import": 2,
    "type a board": 1,
    "resume": 2,
    "go_back": 1,
    "reload": 4,
    "other window": 8,
}


class Model:
    """What has been earned and entered, noted from outside as each command is given."""

    def __init__(self):
        self.unaided = {}  # For each game's number: an oracle that stops at the first help.
        self.helped = set()  # The numbers of games that earn no more.
        self.imports = set()
        self.boards = set()

    def note_move(self, game, direction):
        if game.number not in self.helped:
            oracle = self.unaided.setdefault(game.number, Game(game.seed, game.board.size))
            assert oracle.play(direction)

    def check(self):
        with Saves() as saves:
            games = list(saves.games())
            assert saves.take_notices() == []
            originals = Counter(
                (record.start, record.steps) for record in (g.original_record() for g in games)
            )
            for game in games:
                assert game.record().outcome() == (game.board, game.score)
        earned = list(self.unaided.values())
        for record in map(Record.of, earned):
            assert originals[record.start, record.steps] >= 1
        for record in self.imports:
            assert originals[record.start, record.steps] >= 1
        assert self.boards <= {start for start, _ in originals}
        figures = Statistics.of(games)
        assert figures.moves == sum(game.moves for game in earned)
        assert figures.finished == sum(game.over for game in earned)
        assert figures.best_score == max((game.score for game in earned), default=0)
        assert figures.best_tile == max((game.board.max_tile for game in earned), default=0)


def foreign_record(seed):
    game = Game(seed, (3, 3))
    for direction in "ldru" * 3:
        game.play(direction)
    return replace(Record.of(game), seed=None)


def give(session, action, model, chance):
    """Give one command, and note in the model what it earned, entered or put an end to."""
    game, direction = session.game, chance.choice(list(Direction))
    number, moves = game.number, game.moves
    match action:
        case "move":
            session.slide(direction)
        case "autoplay":
            session.slide(direction, by_bot=True)
        case "hint":
            session.take_hint("")
        case "import":
            model.imports.add(record := foreign_record(chance.randrange(4)))
            session.import_records([record])
        case "type a board":
            model.boards.add(board := Game(chance.randrange(99), (3, 3)).board.slide("up").board)
            session.start(board.size, 100, board)
        case "resume":
            session.resume(chance.choice(session.games()))
        case _:
            getattr(session, action)()
    if action in ("import", "type a board"):
        model.helped.add(session.game.number)
    elif action == "move" and game.number == number:
        if game.moves > moves:
            model.note_move(game, direction)
    elif action == "hint" or game.moves != moves:  # Help, or a move in a window that fell behind.
        model.helped.add(game.number)


@pytest.mark.parametrize("seed", range(6))
def test_nothing_earned_or_entered_goes(seed, monkeypatch):
    chance, model, copies = random.Random(seed), Model(), 0
    for module in ("rules.game", "records.saved_game"):
        monkeypatch.setattr(f"twofold.{module}.fresh_seed", lambda: chance.randrange(2**40))
    with ExitStack() as stack:
        windows = [Session.begin(stack.enter_context(Saves()), (3, 3)) for _ in range(2)]
        for count, action in enumerate(chance.choices([*ACTIONS], [*ACTIONS.values()], k=600)):
            if action == "other window":
                windows.reverse()
            elif action == "reload":
                windows[0].saves.close()
                windows[0] = Session.begin(stack.enter_context(Saves()))
            else:
                give(windows[0], action, model, chance)
                copies += len(windows[0].saves.take_notices())
            if count % 100 == 99:
                model.check()
    assert min(copies, len(model.imports), len(model.boards)) > 0
    assert len(model.helped & set(model.unaided)) > 2
