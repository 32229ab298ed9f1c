"""Reviews, held to the exact values of 2x2 and to facts that any fair weights bear out."""

import functools
import json
from dataclasses import replace

import pytest

from twofold import Board, Direction, Game, IllegalError, kit
from twofold.bots.builtin import load_builtin
from twofold.coach import Coach, Hint, Reviewer, Verdict
from twofold.coach.hint import NETWORK, PLAYOUTS, TABLE
from twofold.coach.report import review_report
from twofold.coach.verdict import verdict_for
from twofold.records.record import Record
from twofold.rules.size import Size


def played(spec, seed, size=(4, 4), most=None):
    game = Game(seed, size)
    for direction in load_builtin(spec).play_game(seed, Size(*size), most).directions:
        game.play(Direction(direction))
    return Record.of(game)


def reviewed(record, coach=None):
    return Reviewer(coach or Coach(), record).finish()


@functools.cache
def points_to_come(board):
    return {
        move: slide.points
        + sum(
            chance * max(points_to_come(spawned).values(), default=0)
            for spawned, chance in kit.spawns(slide.board)
        )
        for move, slide in kit.slides(board).items()
    }


def test_a_solved_size_agrees_with_plain_recursion_and_its_books_balance():
    errors = 0
    for seed in range(10):
        review = reviewed(played("random", seed, (2, 2)))
        assert (review.scale, review.scale.exact) == (TABLE, True)
        outlook = review.moves[0].before
        for move in review.moves:
            exact = points_to_come(move.hint.board)
            assert move.hint.values == pytest.approx(exact)
            gave_up = max(exact.values()) - exact[move.played]
            assert move.loss * move.before == pytest.approx(gave_up, abs=1e-9)
            assert (move.verdict == Verdict.BEST) == (gave_up < 1e-9)
            outlook += (move.luck - move.loss) * move.before
            errors += move.is_error
        assert outlook == pytest.approx(review.score)
    assert errors > 5


def test_perfect_play_is_never_blamed_however_it_ends():
    reviews = [reviewed(played("perfect", seed, (2, 2))) for seed in range(20)]
    assert {round(review.accuracy, 5) for review in reviews} == {100}
    assert {moment.is_luck for review in reviews for moment in review.moments} == {True}


def test_other_spawn_rules_are_not_called_exact():
    game = Game(1, (2, 2), fours=0.5)
    game.play(game.board.legal_moves()[0])
    assert "estimate" in reviewed(Record.of(game)).scale.label


def test_accuracy_orders_the_bots():
    def mean(spec, games, most=None):
        return sum(reviewed(played(spec, n, most=most)).accuracy for n in range(games)) / games

    assert mean("random", 5) < mean("greedy", 5) < 90 < 95 < mean("strong", 1, 200)


def test_a_move_into_certain_death_is_the_blunder_that_lost_the_game():
    game = Game(1, start=Board.parse("32,64,128,0/16,8,16,32/8,16,32,16/16,32,16,8"))
    game.play("right")
    review = reviewed(Record.of(game))
    (move,) = review.moves
    assert game.over
    assert (move.verdict, move.best, move.is_unlucky) == (Verdict.BLUNDER, Direction.UP, False)
    assert review.summary == "Move 1 did the most to lose the game."
    assert f"twofold --board {game.start}" in review_report(review)


class Scripted(Coach):
    """Gives each move of a record a chance for the best move and one for the move played."""

    def __init__(self, record, chances, surprise=0):
        self._surprise = surprise
        boards = [record.start, *(turn.board for turn in record.turns())]
        self._hints = {board: Hint(board, NETWORK, {}, None) for board in boards}
        for number, (board, step) in enumerate(zip(boards, record.steps, strict=False), 1):
            best, chosen = chances(number)
            other = Direction((step.direction + 1) % 4)
            self._hints[board] = Hint(board, NETWORK, {other: best, step.direction: chosen}, other)

    def hint(self, board, scale=None):
        return self._hints[board]

    def foreseen(self, earlier, board):
        return self._hints[board].value - self._surprise


def test_a_blunder_that_was_survived_did_not_lose_the_game():
    record = played("random", 1)
    last = len(record.steps)
    story = {10: (1, 0.2), last - 1: (1, 0.9), last: (0.9, 0.9)}
    review = reviewed(record, Scripted(record, lambda number: story.get(number, (1, 1))))
    assert review.decisive.move.number == last - 1
    told = [(moment.move.number, moment.is_luck) for moment in review.moments]
    assert told == [(10, False), (last - 1, False), (last, True)]

    del story[last - 1]
    review = reviewed(record, Scripted(record, lambda number: story.get(number, (1, 1))))
    assert (review.decisive.move.number, review.decisive.is_luck) == (last, True)
    assert review.counts[Verdict.BLUNDER] == 1


def test_a_move_is_excused_if_the_boards_after_it_keep_proving_better_than_foreseen():
    record = played("greedy", 1, most=150)

    def first_move(surprise, later, best=0.86):
        coach = Scripted(record, lambda number: (best, 0.7) if number == 1 else later, surprise)
        return reviewed(record, coach).moves[0]

    assert first_move(0, (0.7, 0.7)).verdict == Verdict.BLUNDER
    assert first_move(0.001, (0.7, 0.7)).loss == pytest.approx(0.16 - 100 * 0.001)
    assert first_move(0.01, (0.7, 0.7)).verdict == Verdict.GOOD
    assert first_move(0.01, (0.7, 0.7), best=1).is_error
    assert "the play that followed" in first_move(0.01, (0.7, 0.7)).text
    assert first_move(0.01, (0.7, 0.68)).verdict == Verdict.BLUNDER  # The gains were thrown away.
    assert first_move(0.01, (1, 1)).verdict == Verdict.BLUNDER  # A lucky tile mended it.


def test_the_thresholds():
    verdicts = [verdict_for(loss) for loss in (0, 0.019, 0.02, 0.05, 0.149, 0.15, 1)]
    assert " ".join(verdicts) == "good good inaccuracy mistake mistake blunder blunder"


def test_a_review_in_steps_with_hints_between_is_the_same_review():
    record, coach = played("fast", 2, most=130), Coach()
    reviewer, streamed = Reviewer(coach, record), []
    while not reviewer.done:
        (move,) = reviewer.advance(0)
        streamed.append(move.to_object())
        coach.hint(Game(reviewer.judged).board)
    whole = reviewed(record).to_object()
    assert len(streamed) == reviewer.total == 130
    assert json.loads(json.dumps(streamed, allow_nan=False)) == whole["moves"]
    assert reviewer.finish().to_object() == whole


def test_a_game_with_no_moves_and_one_that_breaks_the_rules():
    review = reviewed(Record.of(Game(1)))
    assert (review.accuracy, review.moments, review.to_object()["moves"]) == (100, (), [])
    with pytest.raises(IllegalError, match="move 1"):
        reviewed(replace(played("greedy", 2, most=5), seed=None, steps=((Direction.UP, (99, 2)),)))


def test_play_outs_review_any_other_size():
    review = reviewed(played("random", 3, (3, 4)))
    assert review.scale == PLAYOUTS
    assert review.counts[Verdict.GOOD] > 0
    assert review.accuracy < reviewed(played("expectimax", 3, (3, 4), 60)).accuracy
