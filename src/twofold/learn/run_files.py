"""The three files of a training run: its weights, its checkpoint and its learning curve."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import filelock

from twofold.engine.network.weights_file import save_weights
from twofold.home import replacing
from twofold.learn.checkpoint import save_checkpoint
from twofold.learn.curve import curve_svg
from twofold.learn.training import Training
from twofold.rules.errors import InvalidError


@dataclass(frozen=True)
class RunFiles:
    weights: Path

    @property
    def checkpoint(self) -> Path:
        return self.weights.with_name(f"{self.weights.name}.checkpoint")

    @property
    def curve(self) -> Path:
        return self.weights.with_name(f"{self.weights.name}.svg")

    def existing(self) -> list[Path]:
        return [path for path in (self.weights, self.checkpoint, self.curve) if path.exists()]

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Refuse a second run. Making the lock also shows at once that the folder is writable."""
        if self.weights.is_dir():
            raise InvalidError(f"{self.weights} is a folder: give the name of a file")
        self.weights.parent.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(self.weights.with_name(f".{self.weights.name}.lock"), timeout=0)
        try:
            lock.acquire()
        except filelock.Timeout:
            raise InvalidError(f"another run is training {self.weights}") from None
        try:
            yield
        finally:
            with suppress(OSError):  # Windows refuses, and there the release deletes it.
                Path(lock.lock_file).unlink()
            lock.release()

    def save_progress(self, training: Training) -> None:
        save_checkpoint(self.checkpoint, training)
        if training.curve:
            with replacing(self.curve) as file:
                file.write(curve_svg(training.curve).encode())

    def save_all(self, training: Training) -> None:
        self.save_progress(training)
        save_weights(self.weights, training.network(), training.recipe.to_object())
