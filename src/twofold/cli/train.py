"""Train a value network by self-play. Play it with --bot fast:weights=FILE or strong:weights=FILE.

Beside FILE go FILE.checkpoint, from which --resume goes on, and FILE.svg, the learning curve.
"""

from __future__ import annotations

import sys
import threading
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from twofold.cli.arguments import add_jobs, add_seed, whole_number
from twofold.cli.main import INTERRUPTED
from twofold.cli.stopping import signals_calling
from twofold.rules.errors import InvalidError, quoted

if TYPE_CHECKING:
    from twofold.learn.run_files import RunFiles
    from twofold.learn.training import Training

CHECKPOINT_SECONDS = 120


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--moves", type=whole_number(), required=True, metavar="N", help="in all, such as 60e6")
    add("--out", type=Path, required=True, metavar="FILE", help="where the weights go")
    add_seed(parser, None, "with --jobs 1, one seed gives the same weights (default: 0)")
    add_jobs(parser)
    add(
        "--shape",
        help="small (the default), large, or a JSON file; a resumed run may change it",
    )
    add("--step", type=_step, default=1.0, metavar="X", help="the size of updates (default: 1)")
    add(
        "--drills",
        type=whole_number(0, 1000),
        default=0,
        metavar="N",
        help="look at N boards of each episode, and replay the dangerous ones (default: 0)",
    )
    existing = parser.add_mutually_exclusive_group()
    existing.add_argument("--resume", action="store_true", help="go on from FILE.checkpoint")
    existing.add_argument("--overwrite", action="store_true", help="replace FILE and its two files")


def run(arguments: Namespace) -> int:
    from twofold.learn.run_files import RunFiles

    files = RunFiles(arguments.out.expanduser())
    files.check_writable()
    training = _resumed(files, arguments) if arguments.resume else _started(files, arguments)
    stop = threading.Event()
    with signals_calling(stop.set):
        _train(training, files, arguments, stop)
        if training.moves < arguments.moves:
            files.save_progress(training)
            _say(f"stopped after {training.moves:,} moves: to go on, add --resume")
            return INTERRUPTED
        files.save_all(training)
    _say(f"the weights are in {files.weights}, and the learning curve in {files.curve}")
    print(_strength(training))
    return 0


def _started(files: RunFiles, arguments: Namespace) -> Training:
    from twofold.learn.shapes import read_shape
    from twofold.learn.training import Training

    if files.existing() and not arguments.overwrite:
        go_on = "--resume to go on from it, or " if files.checkpoint.exists() else ""
        raise InvalidError(f"{files.existing()[0]} exists: add {go_on}--overwrite to replace it")
    return Training.from_nothing(read_shape(arguments.shape or "small"), arguments.seed or 0)


def _resumed(files: RunFiles, arguments: Namespace) -> Training:
    from twofold.learn.checkpoint import load_checkpoint
    from twofold.learn.shapes import read_shape

    if not files.checkpoint.exists():
        raise InvalidError(f"there is no {files.checkpoint} to resume from")
    training = load_checkpoint(files.checkpoint)
    if arguments.seed not in (None, training.seed):
        raise InvalidError(f"{files.checkpoint} has seed {training.seed}, not {arguments.seed}")
    if arguments.moves < training.moves:
        raise InvalidError(
            f"{files.checkpoint} has had {training.moves:,} moves already, and --moves counts those"
        )
    if arguments.shape:
        training.reshape(read_shape(arguments.shape))
    return training


def _train(
    training: Training, files: RunFiles, arguments: Namespace, stop: threading.Event
) -> None:
    """Until the last move, or until `stop`, which takes effect between two rounds."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    columns = (
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeRemainingColumn(),
        progress.TextColumn("{task.description}"),
    )
    saved = time.monotonic()
    with progress.Progress(*columns, console=console, disable=not console.is_terminal) as bar:
        task = bar.add_task(_strength(training), total=arguments.moves, completed=training.moves)
        while training.moves < arguments.moves and not stop.is_set():
            probes = len(training.curve)
            training.play_round(arguments.moves, arguments.jobs, arguments.step, arguments.drills)
            bar.update(task, completed=training.moves, description=_strength(training))
            if not console.is_terminal and len(training.curve) > probes:
                _say(_strength(training))
            if time.monotonic() - saved > CHECKPOINT_SECONDS:
                files.save_progress(training)
                saved = time.monotonic()


def _strength(training: Training) -> str:
    if not training.curve:
        return ""
    moves, seconds, score = training.curve[-1]
    return f"mean score about {round(score, -2):,.0f} after {moves:,} moves, {seconds:,.0f} CPU s"


def _step(text: str) -> float:
    try:
        step = float(text)
    except ValueError:
        step = 0
    if not 0 < step <= 2:
        raise InvalidError(f"{quoted(text)} is not a number above 0 and at most 2")
    return step


def _say(message: str) -> None:
    print(f"twofold train: {message}", file=sys.stderr)
