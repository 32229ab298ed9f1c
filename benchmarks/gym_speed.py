"""Steps a second of the vector environment, beside pgx and jumanji on the same batch and core.

    python benchmarks/gym_speed.py [--peer-python PYTHON_WITH_PGX_AND_JUMANJI]

Every environment takes the same random actions, drawn beforehand, and gives observations,
rewards, masks and ends. The peers get their best case: the whole loop inside one compiled
`lax.scan`, and no resets, which cost them most. Twofold is called from Python at each step, and
resets its games. Time is the CPU time of all threads.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import NDArray

Actions = NDArray[np.int32]  # A row for each step.
Run = Callable[[], object]

STEPS = 400  # Long enough for most random games to end twice.
REPEATS = 3


def twofold_run(actions: Actions) -> Run:
    envs = import_module("gymnasium").make_vec("twofold.gym:Twofold-v0", actions.shape[1])
    envs.reset(seed=0)
    return lambda: [envs.step(row)[1].sum() for row in actions]


def pgx_run(actions: Actions) -> Run:
    jax, env = import_module("jax"), import_module("pgx").make("2048")
    step = jax.vmap(env.step)
    keys = jax.random.split(jax.random.key(0), actions.shape)
    start = jax.vmap(env.init)(keys[0])

    def advance(state: Any, given: Any) -> Any:
        state = step(state, *given)
        return state, (state.observation, state.rewards, state.legal_action_mask, state.terminated)

    return scanned(advance, start, (jax.numpy.asarray(actions), keys))


def jumanji_run(actions: Actions) -> Run:
    jax, env = import_module("jax"), import_module("jumanji").make("Game2048-v1")
    start, _ = jax.vmap(env.reset)(jax.random.split(jax.random.PRNGKey(0), actions.shape[1]))

    def advance(state: Any, row: Any) -> Any:
        state, seen = jax.vmap(env.step)(state, row)
        return state, (seen.observation, seen.reward, seen.step_type)

    return scanned(advance, start, jax.numpy.asarray(actions))


def scanned(advance: Callable[[Any, Any], Any], start: Any, inputs: Any) -> Run:
    jax = import_module("jax")

    def totals(state: Any, given: Any) -> Any:
        # Sums keep the outputs from being optimised away, at no cost in memory.
        state, outputs = advance(state, given)
        return state, jax.tree.map(jax.numpy.sum, outputs)

    loop = jax.jit(lambda state, given: jax.lax.scan(totals, state, given))
    return lambda: jax.block_until_ready(loop(start, inputs))


RUNS = {"twofold": twofold_run, "pgx": pgx_run, "jumanji": jumanji_run}


def steps_a_second(name: str, batch: int) -> float:
    actions = np.random.default_rng(0).integers(4, size=(STEPS, batch), dtype=np.int32)
    run = RUNS[name](actions)
    run()
    seconds = []
    for _ in range(REPEATS):
        began = time.process_time()
        run()
        seconds.append(time.process_time() - began)
    return actions.size / min(seconds)


def in_process(python: str, name: str, batch: int) -> float:
    command = [python, __file__, "--measure", name, "--batches", str(batch)]
    environment = {**os.environ, "JAX_PLATFORMS": "cpu"}
    return float(subprocess.check_output(command, env=environment, text=True))


def main() -> None:
    parser = argparse.ArgumentParser(description="Steps a second, beside pgx and jumanji.")
    parser.add_argument("--peer-python", help="a Python that has pgx and jumanji")
    parser.add_argument("--batches", type=int, nargs="+", default=[16, 256, 4096])
    parser.add_argument("--measure", choices=RUNS, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        print(steps_a_second(arguments.measure, arguments.batches[0]))
        return
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    for batch in arguments.batches:
        ours = in_process(sys.executable, "twofold", batch)
        print(f"batch {batch:>5}  twofold {ours:>12,.0f} steps/s")
        for name in ("pgx", "jumanji") if arguments.peer_python else ():
            theirs = in_process(arguments.peer_python, name, batch)
            print(f"{name:>20} {theirs:>12,.0f} steps/s; twofold is {ours / theirs:.1f} times that")


if __name__ == "__main__":
    main()
