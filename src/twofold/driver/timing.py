"""How long to wait for a page, learned from how it has behaved. All times are in seconds."""

FIRST_ANSWER = 2.5  # Until a page has answered once, it may be a slow one.
ANSWER = 1.0
LATE_SPAWN = 3.0
UNEXPECTED = 1.5
UNEXPECTED_AGAIN = 0.25  # For an unexpected board, once the page has shown MANY_SURPRISES of them.
MANY_SURPRISES = 3
SHORTEST_REST, LONGEST_REST = 0.05, 0.8
REST_DECAY = 0.995
MARGIN = 3


class Timing:
    """The time limits for one page. They grow with the longest delays that it has shown."""

    def __init__(self) -> None:
        self.rest = 0.0  # Between an answer and the next key, for a page that drops hasty keys.
        self._rest_helps = True
        self._longest_delay: float | None = None
        self._longest_pause = 0.0
        self._surprises = self._dropped_keys = 0

    @property
    def answered(self) -> bool:
        return self._longest_delay is not None

    @property
    def drops_keys(self) -> bool:
        return self._dropped_keys > 1

    @property
    def unchanged(self) -> float:
        """After this long with no change, a key was dropped."""
        if self._longest_delay is None:
            return FIRST_ANSWER
        return max(ANSWER, MARGIN * self._longest_delay)

    @property
    def unfinished(self) -> float:
        """After this long, a slide will get no spawn."""
        return max(LATE_SPAWN, MARGIN * self._longest_pause)

    @property
    def unexpected(self) -> float:
        """After this long, a board that the rules do not predict is taken as final."""
        return max(
            UNEXPECTED if self._surprises < MANY_SURPRISES else UNEXPECTED_AGAIN,
            MARGIN * self._longest_pause,
        )

    def is_prompt(self, delay: float) -> bool:
        """Whether an answer came as soon after the last key as this page's answers do."""
        return self._longest_delay is not None and delay <= self._longest_delay + 0.1

    def note_answer(self, delay: float = 0, pause: float = 0) -> None:
        self._longest_delay = max(self._longest_delay or 0, delay)
        self._longest_pause = max(self._longest_pause, pause)
        self.rest *= REST_DECAY

    def note_surprise(self) -> None:
        self._surprises += 1

    def note_dropped_key(self) -> None:
        self._dropped_keys += 1
        # A page that drops keys after the longest rest drops them whatever the pace.
        self._rest_helps &= self.rest < 0.9 * LONGEST_REST
        doubled = min(max(2 * self.rest, SHORTEST_REST), LONGEST_REST)
        self.rest = doubled if self._rest_helps else 0
