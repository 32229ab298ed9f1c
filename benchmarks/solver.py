"""The solver on the boards too large for tests: its values, its time and its memory.

    python benchmarks/solver.py values
    python benchmarks/solver.py speed [--peer ENUMERATION CALCULATION]

The peer is shuymst/solving_2048_on_3x3_board, given as the paths of its two programs.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

# Board, target: the published figure, to its last published digit.
PUBLISHED = {
    ("2x4", None): "2641.87",
    ("2x4", 256): "0.8698",
    ("2x4", 512): "0.0246",
    ("3x3", None): "5468.49",
    ("3x3", 256): "0.995710",
    ("3x3", 512): "0.736774",
    ("3x3", 1024): "0.011338",
}
STATES = {"2x4": 4_980_767, "3x3": 48_713_519}


class Run(NamedTuple):
    output: bytes
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.cpu_seconds:.1f} s of CPU, {self.megabytes:.0f} MB"


def measure(*command: str) -> Run:
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(output, time.perf_counter() - began, usage.ru_utime + usage.ru_stime, peak / 1e6)


def twofold(words: str) -> Run:
    return measure(sys.executable, "-m", "twofold", *words.split())


def check_values() -> bool:
    all_agree = True
    for (size, target), figure in PUBLISHED.items():
        goal = f"{size} --target {target}" if target else size
        run = twofold(f"solve {goal} --json")
        answer = json.loads(run.output)
        value = answer["probability" if target else "expected_score"]
        digits = len(figure.partition(".")[2])
        agrees = f"{value:.{digits}f}" == figure and answer["states"] == STATES[size]
        all_agree &= agrees
        print(f"{goal}: {value!r} {'agrees with' if agrees else 'IS NOT'} {figure} ({run})")
    return all_agree


def compare_speed(peer: list[str] | None, folder: str) -> None:
    twofold("solve 2x3")  # Compiles.
    ours = {}
    for jobs in (1, 2):
        ours[jobs] = twofold(f"solve 3x3 --jobs {jobs}")
        print(f"3x3, --jobs {jobs}: {ours[jobs]}")
        print(f"  asked again: {twofold('solve 3x3')}")
        twofold("tables clear")
    if peer:
        states, values = f"{folder}/states/", f"{folder}/values/"
        runs = [measure(peer[0], states), measure(peer[1], states, values)]
        cpu_seconds = sum(run.cpu_seconds for run in runs)
        print(f"peer, on its one thread: {runs[0]}; then {runs[1]}")
        print(f"its CPU time over ours on one core: {cpu_seconds / ours[1].cpu_seconds:.1f}")
        print(f"its CPU time over our clock time on two: {cpu_seconds / ours[2].seconds:.1f}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("values", "speed"))
    parser.add_argument("--peer", nargs=2, metavar=("ENUMERATION", "CALCULATION"))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TWOFOLD_HOME"] = folder
        if arguments.what == "values":
            return 0 if check_values() else 1
        compare_speed(arguments.peer, folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
