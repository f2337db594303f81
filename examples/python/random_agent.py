"""Plays many battles at once against a bot, choosing at random from each mask.

    python3 examples/python/random_agent.py [COMMAND THAT STARTS THE SERVER...]
"""

import sys
from pathlib import Path

import numpy as np

import gen2vm

BATTLES = 32
TEAM = Path(__file__).parent.parent / "teams" / "offense.txt"

random = np.random.default_rng(1)


def choose(observations, masks):
    """A policy goes here."""
    return (random.random(masks.shape) + masks).argmax(axis=1)


with gen2vm.VectorEnv(BATTLES, teams=TEAM, opponent="random", command=sys.argv[1:]) as envs:
    observations, info = envs.reset(seed=1)
    # Only the first battle of each counts, or short ones would weigh more.
    results = np.full(BATTLES, np.nan)
    while np.isnan(results).any():
        observations, rewards, terminated, truncated, info = envs.step(choose(observations, info["action_mask"]))
        results = np.where((terminated | truncated) & np.isnan(results), rewards, results)

print(f"won {sum(results > 0)}, lost {sum(results < 0)}, tied {sum(results == 0)}")
