"""All that a training run needs to go on as if it had never stopped."""

from pathlib import Path

import numpy as np

from twofold.engine.archive import Archive, Format, open_archive, write_archive
from twofold.engine.network.shape import Shape
from twofold.learn.learner import Learner
from twofold.learn.recipe import Phase, Recipe
from twofold.learn.starts import POOL, STAGES, Starts
from twofold.learn.training import CurvePoint, Training

CHECKPOINT = Format("twofold-checkpoint", 2, "a checkpoint of Twofold's training")


def save_checkpoint(path: Path, training: Training) -> None:
    header = {
        "recipe": training.recipe.to_object(),
        "shape": training.shape.to_object(),
        "jobs": len(training.starts),
        "moves": training.moves,
        "cpu_seconds": training.cpu_seconds,
        "curve": training.curve,
    }
    arrays = training.learner._asdict()
    for job, starts in enumerate(training.starts):
        arrays |= {f"{name}{job}": array for name, array in starts._asdict().items()}
    write_archive(path, CHECKPOINT, header, arrays, compress=False)


def load_checkpoint(path: Path) -> Training:
    with open_archive(path, CHECKPOINT) as archive:
        header = archive.header
        shape, moves = Shape.from_object(header["shape"]), int(header["moves"])
        if header["version"] == 1:  # It did not keep the step or the restarts.
            recipe = Recipe((Phase(max(moves, 1), shape),), int(header["seed"]))
        else:
            recipe = Recipe.from_object(header["recipe"])
        return Training(
            recipe,
            shape,
            Learner(
                archive.array("weights", np.float32, (shape.size,)),
                archive.array("errors", np.float32, (2 * shape.size,)),
            ),
            [_starts(archive, job) for job in range(header["jobs"])],
            moves,
            float(header["cpu_seconds"]),
            [CurvePoint(*point) for point in header["curve"]],
        )


def _starts(archive: Archive, job: int) -> Starts:
    return Starts(
        archive.array(f"pools{job}", np.uint64, (STAGES, POOL, 2)),
        archive.array(f"entered{job}", np.int64, (STAGES,)),
        archive.array(f"stream{job}", np.int64, (2,)),
    )
