"""All that a training run needs to go on as if it had never stopped."""

from pathlib import Path

import numpy as np

from twofold.engine.network.archive import Archive, Format, open_archive, write_archive
from twofold.engine.network.shape import Shape
from twofold.learn.learner import Learner
from twofold.learn.stages import POOL, STAGES, Course
from twofold.learn.training import Probe, Training

CHECKPOINT = Format("twofold-checkpoint", 1, "a checkpoint of Twofold's training")


def save_checkpoint(path: Path, training: Training) -> None:
    header = {
        "shape": training.shape.to_object(),
        "seed": training.seed,
        "jobs": len(training.courses),
        "moves": training.moves,
        "cpu_seconds": training.cpu_seconds,
        "curve": training.curve,
    }
    arrays = training.learner._asdict()
    for job, course in enumerate(training.courses):
        arrays |= {f"{name}{job}": array for name, array in course._asdict().items()}
    write_archive(path, CHECKPOINT, header, arrays, compress=False)


def load_checkpoint(path: Path) -> Training:
    with open_archive(path, CHECKPOINT) as archive:
        header = archive.header
        shape = Shape.from_object(header["shape"])
        return Training(
            shape,
            int(header["seed"]),
            Learner(
                archive.array("weights", np.float32, (shape.size,)),
                archive.array("errors", np.float32, (2 * shape.size,)),
            ),
            [_course(archive, job) for job in range(header["jobs"])],
            int(header["moves"]),
            float(header["cpu_seconds"]),
            [Probe(*point) for point in header["curve"]],
        )


def _course(archive: Archive, job: int) -> Course:
    return Course(
        archive.array(f"pools{job}", np.uint64, (STAGES, POOL, 2)),
        archive.array(f"entered{job}", np.int64, (STAGES,)),
        archive.array(f"stream{job}", np.int64, (2,)),
    )
