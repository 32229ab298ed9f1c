"""The three files of a training run: its weights, its checkpoint and its learning curve."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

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

    def check_writable(self) -> None:
        """Find out now, rather than after the first minutes of training."""
        if self.weights.is_dir():
            raise InvalidError(f"{self.weights} is a folder: give the name of a file")
        self.weights.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=self.weights.parent):
            pass

    def save_progress(self, training: Training) -> None:
        save_checkpoint(self.checkpoint, training)
        if training.curve:
            with replacing(self.curve) as file:
                file.write(curve_svg(training.curve).encode())

    def save_all(self, training: Training) -> None:
        self.save_progress(training)
        origin = {"seed": training.seed, "moves": training.moves}
        save_weights(self.weights, training.network(), origin)
