"""The notebook of puzzles to meet again, and the player's progress (docs/reference/practice.md).

web/src/practice/notebook.js is its twin, with the same JSON.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from twofold.practice.data import DATA, sentence
from twofold.practice.puzzle import Puzzle
from twofold.rules.errors import InvalidError

FORMAT, VERSION = "twofold-practice", 1
RETURN_SECONDS: list[int] = DATA["returnSeconds"]
_UNITS = (("day", 86_400), ("hour", 3600), ("minute", 60))
_TURN_STRIDE = 3  # Shares no factor with 4 or 8, so every turn comes before any comes again.


class NewerError(InvalidError):
    """A later Twofold wrote the notebook."""


class DamagedCardsError(InvalidError):
    """Some cards cannot be read. `rest` is the notebook without them."""

    def __init__(self, count: int, rest: "Notebook") -> None:
        super().__init__("a puzzle is damaged" if count == 1 else f"{count:,} puzzles are damaged")
        self.rest = rest


class Card(NamedTuple):
    """A puzzle in the notebook."""

    puzzle: Puzzle
    due: int  # Seconds since 1970.
    streak: int = 0  # Right answers since the last miss.
    tries: int = 0

    @property
    def is_learnt(self) -> bool:
        return self.streak >= len(RETURN_SECONDS)

    @property
    def asked(self) -> Puzzle:
        """The puzzle as it comes next: first as it was played, and then in another turn."""
        return self.puzzle.turned(_TURN_STRIDE * self.tries)

    def answered(self, is_right: bool, now: int) -> "Card":
        streak = self.streak + 1 if is_right else 0
        wait = RETURN_SECONDS[min(streak, len(RETURN_SECONDS) - 1)]
        return Card(self.puzzle, now + wait, streak, self.tries + 1)


@dataclass
class Notebook:
    cards: dict[str, Card] = field(default_factory=dict)  # By the puzzle's key.
    # `lesson:ID`, `daily:DATE`, `puzzle:KEY` for a shipped puzzle that was answered, and
    # `removed:KEY`, which keeps a merge or a review from bringing a card back.
    done: set[str] = field(default_factory=set)

    def add(self, puzzles: list[Puzzle], now: int) -> int:
        """Add those that it lacks, as due now. Gives how many that was."""
        before = len(self.cards)
        for puzzle in puzzles:
            self._keep(self.cards.get(puzzle.key) or Card(puzzle, now))
        return len(self.cards) - before

    def answer(self, puzzle: Puzzle, is_right: bool, now: int) -> None:
        """Note a first answer. A miss adds the puzzle, and a right answer counts if it was due."""
        card = self.cards.get(puzzle.key)
        if not is_right or (card and card.due <= now):
            self._keep((card or Card(puzzle, now)).answered(is_right, now))

    def remove(self, puzzle: Puzzle) -> None:
        self.done.add(f"removed:{puzzle.key}")
        self.cards.pop(puzzle.key, None)

    def _keep(self, card: Card) -> None:
        if f"removed:{card.puzzle.key}" not in self.done:
            self.cards[card.puzzle.key] = card

    def waiting(self) -> list[Card]:
        """The cards that are not learnt yet, the earliest due first."""
        cards = (card for card in self.cards.values() if not card.is_learnt)
        return sorted(cards, key=lambda card: card.due)

    def due(self, now: int) -> list[Card]:
        return [card for card in self.waiting() if card.due <= now]

    def why_none_is_due(self, now: int) -> str:
        if not (waiting := self.waiting()):
            return sentence("notebook-learnt" if self.cards else "notebook-empty")
        seconds = waiting[0].due - now
        unit, length = next(each for each in _UNITS if seconds >= each[1] or each == _UNITS[-1])
        count = max((seconds + length // 2) // length, 1)
        return sentence("notebook-done", when=f"in {count} {unit}{'s' * (count > 1)}")

    def merge(self, other: "Notebook") -> None:
        """Of two cards for one board, the one that was tried more often is kept."""
        self.done |= other.done
        for key, card in other.cards.items():
            if key not in self.cards or card.tries > self.cards[key].tries:
                self.cards[key] = card
        self.cards = {key: c for key, c in self.cards.items() if f"removed:{key}" not in self.done}

    def to_object(self) -> dict[str, Any]:
        cards = [
            card._asdict() | {"puzzle": card.puzzle.to_object()} for card in self.cards.values()
        ]
        return {"format": FORMAT, "version": VERSION, "cards": cards, "done": sorted(self.done)}

    @classmethod
    def from_object(cls, data: Any) -> "Notebook":
        """Raises InvalidError if any part is damaged: DamagedCardsError if only some cards are."""
        match data:
            case {"format": str(name), "version": int(version)} if name == FORMAT:
                if version > VERSION:
                    raise NewerError(
                        f"it has version {version}, and this Twofold reads version {VERSION}"
                    )
            case _:
                raise InvalidError("it is not a Twofold notebook")
        match data:
            case {"cards": list(cards), "done": list(done)}:
                sound = [card for each in cards if (card := _card_from(each))]
                notebook = cls({card.puzzle.key: card for card in sound}, set(map(str, done)))
                if len(sound) < len(cards):
                    raise DamagedCardsError(len(cards) - len(sound), notebook)
                return notebook
        raise InvalidError("a part of it is missing")


def _card_from(data: Any) -> Card | None:
    match data:
        case {"puzzle": puzzle, "due": int(due), "streak": int(streak), "tries": int(tries)}:
            if all(0 <= number < 2**53 for number in (due, streak, tries)):
                with suppress(InvalidError):
                    return Card(Puzzle.from_object(puzzle), due, streak, tries)
    return None
