"""A training run: rounds of practice on every core, and a look at the strength between them."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

from twofold.engine import packed
from twofold.engine.network.network import Network
from twofold.engine.network.shape import Shape
from twofold.engine.playing import Directions, play_in_stretches
from twofold.learn.episodes import play_on, practise
from twofold.learn.learner import Learner, Pace, new_learner, reshaped
from twofold.learn.stages import Course, new_course
from twofold.rules.board import Board
from twofold.rules.rng import MAX_SEED, draw
from twofold.rules.size import STANDARD

ROUND_MOVES = 250_000  # For each job. Ctrl-C waits for the end of a round.
# Left alone, a run may settle with its largest tile out of the corner, and score far less.
STEERED_MOVES = 10_000_000
STRAY_RISK = 0.01
PROBE_GAMES = 40
# Probes follow each other by this share of the moves so far, within these bounds.
PROBE_SPACING, PROBE_GAPS = 0.1, (1_000_000, 40_000_000)
_PROBE_SEEDS = 2**52  # Far from any that a person would pick for a match.


class Probe(NamedTuple):
    """A point of the learning curve: whole games, played with no search."""

    moves: int
    cpu_seconds: float
    mean_score: float


@dataclass
class Training:
    shape: Shape
    seed: int
    learner: Learner
    courses: list[Course] = field(default_factory=list)
    moves: int = 0
    cpu_seconds: float = 0.0
    curve: list[Probe] = field(default_factory=list)

    @classmethod
    def from_nothing(cls, shape: Shape, seed: int) -> "Training":
        return cls(shape, seed, new_learner(shape))

    def reshape(self, shape: Shape) -> None:
        if shape != self.shape:
            self.learner, self.shape = reshaped(self.learner, self.shape, shape), shape

    def network(self) -> Network:
        return Network.rounded(self.shape, self.learner.weights)

    def play_round(self, total_moves: int, jobs: int, step: float, drills: int = 0) -> None:
        """Train for a round, or up to `total_moves`; then probe, if one is due."""
        started = time.process_time()
        self._hire(jobs)
        moves = min(jobs * ROUND_MOVES, total_moves - self.moves)
        pace = Pace(step, STRAY_RISK if self.moves < STEERED_MOVES else 0.0, drills)
        shared = (self.shape, self.shape.lookups, self.learner, pace, packed.slide_table())
        with ThreadPoolExecutor(jobs) as threads:
            shares = [(moves + job) // jobs for job in range(jobs)]
            list(threads.map(lambda *own: practise(*shared, *own), self.courses, shares))
        self.moves += moves
        self.cpu_seconds += time.process_time() - started
        if self.moves == total_moves or self._probe_is_due():
            self._probe()

    def _hire(self, jobs: int) -> None:
        """A job that joins a resumed run starts with the first one's boards."""
        for job in range(len(self.courses), jobs):
            course = new_course(draw(self.seed, job) & MAX_SEED)
            if self.courses:
                course.pools[:], course.entered[:] = self.courses[0].pools, self.courses[0].entered
            self.courses.append(course)

    def _probe_is_due(self) -> bool:
        last = self.curve[-1].moves if self.curve else 0
        shortest, longest = PROBE_GAPS
        return self.moves - last >= min(max(PROBE_SPACING * last, shortest), longest)

    def _probe(self) -> None:
        def stretch(board: Board, seed: int, counter: int, room: Directions) -> tuple[Board, int]:
            player = (self.shape, self.learner, packed.slide_table())
            end, moves = play_on(*player, packed.pack(board), seed, counter, room)
            return packed.unpack(end), moves

        seeds = range(_PROBE_SEEDS, _PROBE_SEEDS + PROBE_GAMES)
        mean = statistics.fmean(play_in_stretches(stretch, s, STANDARD, None)[1] for s in seeds)
        self.curve.append(Probe(self.moves, round(self.cpu_seconds, 1), mean))
