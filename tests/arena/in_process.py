"""Workers that live in the test's own process."""

import random
from concurrent.futures import Future

from twofold.arena.reports.summary import summary
from twofold.arena.running.games import GameRunner, Play
from twofold.arena.running.run import Run


class ShuffledWorkers:
    """Its batches come back in a shuffled order, and it notes every game that it plays."""

    def __init__(self, match, size=1):
        self.runner = GameRunner(match)
        self.size = size
        self.played = []
        self.held = []
        self.chance = random.Random(size)

    def capacity(self):
        if self.held:
            future, answer = self.held.pop(self.chance.randrange(len(self.held)))
            future.set_result(answer)
        return self.size

    def submit(self, task):
        future = Future()
        try:
            answer = task(self.runner)
        except ValueError as error:
            future.set_exception(error)
            return future
        if isinstance(task, Play):
            self.played += [(result.bot, result.seed) for result in answer.results]
        if isinstance(task, Play) and self.size > 1:
            self.held.append((future, answer))
        else:
            future.set_result(answer)
        return future


def played(match, size=1, **options):
    run = Run(match, **options)
    run.play(ShuffledWorkers(match, size))
    return run


def without_speeds(found):
    for result in found["results"]:
        assert result.pop("moves_per_second") >= 0
    return found


def figures(run):
    return without_speeds(summary(run.standings))
