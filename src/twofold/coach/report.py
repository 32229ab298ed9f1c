"""Hints and reviews as plain lines of text."""

from twofold.coach.hint import Hint
from twofold.coach.review import Moment, Review
from twofold.coach.verdict import tally
from twofold.rules.direction import Direction
from twofold.rules.table import board_table

OVER = "The game is over."


def hint_report(hint: Hint) -> str:
    if hint.best is None:
        return OVER
    shown = [hint.shown.get(direction, "no move") for direction in Direction]
    width = max(map(len, shown))
    rows = (
        f"  {direction:5}  {text:>{width}}{'  best' * (direction == hint.best)}"
        for direction, text in zip(Direction, shown, strict=True)
    )
    return "\n".join([f"{hint.scale.label}:", *rows])


def review_report(review: Review, *, coloured: bool = False) -> str:
    if not review.moves:
        return review.summary
    moves = f"{len(review.moves):,} move{'s' * (len(review.moves) > 1)}"
    heading = (
        f"Accuracy {review.accuracy:.1f} over {moves}, for a score of {review.score:,}.\n"
        f"{tally(review.counts)}.\n"
        f"{review.summary}\n"
        f"Values: {review.scale.label.lower()}."
    )
    return "\n\n".join([heading, *(_moment(moment, coloured) for moment in review.moments)])


def move_list(review: Review) -> str:
    return "\n".join(f"{move.number}. {move.text}" for move in review.moves)


def _moment(moment: Moment, coloured: bool) -> str:
    move = moment.move
    board = move.hint.board
    if moment.is_luck:
        board = board.slide(move.played).board.place(*move.spawn)
        return f"After move {move.number:,}. {moment.text}\n{board_table(board, coloured=coloured)}"
    return (
        f"Move {move.number:,}. {moment.text}\n{board_table(board, coloured=coloured)}\n"
        f"Try it again: twofold --board {board}"
    )
