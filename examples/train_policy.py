"""Train a small PyTorch policy on the engine's values, and measure it in the arena.

    pip install torch ".[gym]"
    python examples/train_policy.py

The network scores each afterstate, and plays the best. It learns on boards from its own games,
where the built-in bot `fast` says how good each move is.
"""

import argparse
import time

import gymnasium
import numpy as np
import torch  # type: ignore[import-not-found, unused-ignore]
from torch import nn

from twofold import arrays
from twofold.arena import Batched, play_match

GAMES = 256  # Played side by side. Each step of them all is one batch to learn from.
TILES = 16  # Exponents that the network tells apart.
SHARPNESS = 4.0  # How firmly the teacher prefers a move for being a little better.

torch.manual_seed(0)
network = nn.Sequential(
    *(nn.Conv2d(TILES, 64, 2), nn.ReLU(), nn.Flatten()),
    *(nn.Linear(64 * 3 * 3, 64), nn.ReLU(), nn.Linear(64, 1)),
)


def scores(boards: arrays.Batch) -> torch.Tensor:
    """The network's score for each direction, and a very low one where that is illegal."""
    after, _, legal = arrays.afterstates(boards)
    exponents = torch.from_numpy(after.reshape(-1, 1, 4, 4)).clamp(max=TILES - 1)
    one_hot = (exponents == torch.arange(TILES).view(-1, 1, 1)).float()
    return network(one_hot).view(-1, 4).masked_fill(torch.from_numpy(~legal), -1e9)


def teacher(boards: arrays.Batch) -> torch.Tensor:
    """A probability for each direction. The values are chances, so compare their log-odds."""
    values = torch.from_numpy(arrays.values(boards))
    log_odds = values.logit(eps=1e-12).masked_fill(values.isinf(), -1e9)
    return (SHARPNESS * log_odds).softmax(dim=1).float()


def train(steps: int) -> None:
    envs = gymnasium.make_vec("twofold.gym:Twofold-v0", GAMES, autoreset_mode="SameStep")
    boards, _ = envs.reset(seed=10**6)  # Far from the seeds of the match.
    optimiser = torch.optim.Adam(network.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=steps)
    finished: list[int] = []
    for step in range(1, steps + 1):
        chosen = scores(boards)
        loss = nn.functional.cross_entropy(chosen, teacher(boards))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        boards, _, ended, _, infos = envs.step(chosen.argmax(dim=1).numpy())
        if ended.any():
            finished += infos["final_info"]["score"][ended].tolist()
        if step % 1000 == 0:
            print(f"step {step}: mean score {np.mean(finished[-500:]):,.0f}", flush=True)


def policy(boards: arrays.Batch) -> object:
    with torch.no_grad():
        return scores(boards).numpy()


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a small policy, and measure it.")
    parser.add_argument("--steps", type=int, default=6000)
    parser.add_argument("--games", type=int, default=1000)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    train(arguments.steps)
    print(f"Trained in {time.process_time():.0f} s of CPU time.")
    bots = {"policy": Batched(policy), "greedy": "greedy"}
    print(play_match(bots, games=arguments.games, jobs=1))


if __name__ == "__main__":
    main()
