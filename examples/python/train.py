"""Learns from play alone how much HP each move takes from each type, and uses the one that takes most.

    python3 examples/python/train.py [ROUNDS]
"""

import sys

import numpy as np

import gen2vm

ROUNDS = int(sys.argv[1]) if len(sys.argv) > 1 else 5
STEPS_A_ROUND = 200
EXPLORATION = 0.1

random = np.random.default_rng(0)
envs = gen2vm.VectorEnv(256, opponent="random")
MOVES = [envs.columns.index(f"own.active.moves.{slot}") for slot in range(4)]
FOE_TYPE = envs.columns.index("foe.active.types.0")
FOE_SLOT = envs.columns.index("foe.active.slot")
FOE_HP = [envs.columns.index(f"foe.party.{slot}.hpPercent") for slot in range(6)]
ROWS = np.arange(envs.num_envs)

taken = np.zeros((len(envs.names["move"]), len(envs.names["type"])))
tries = np.ones_like(taken)


def choose(observations, masks, exploration):
    scores = random.random(masks.shape)
    keys = observations[:, MOVES], observations[:, [FOE_TYPE]]
    scores[:, :4] += (taken[keys] / tries[keys] + 1) * (random.random((len(masks), 1)) >= exploration)
    return np.where(masks, scores, -np.inf).argmax(axis=1)


def learn(before, actions, after, counts):
    """`counts` leaves out the steps that only started a new battle."""
    hp = np.take(FOE_HP, before[:, FOE_SLOT])
    used = counts & (actions < 4)
    keys = before[ROWS, np.take(MOVES, actions % 4)][used], before[used, FOE_TYPE]
    np.add.at(taken, keys, np.maximum(before[ROWS, hp] - after[ROWS, hp], 0)[used])
    np.add.at(tries, keys, 1)


def win_rate():
    """Over the same 256 battles each time."""
    observations, info = envs.reset(seed=1_000_000)
    results = np.full(envs.num_envs, np.nan)
    while np.isnan(results).any():
        observations, rewards, terminated, truncated, info = envs.step(choose(observations, info["action_mask"], 0))
        results = np.where((terminated | truncated) & np.isnan(results), rewards, results)
    return np.mean(results > 0)


def train(seed):
    observations, info = envs.reset(seed=seed)
    ended = np.zeros(envs.num_envs, bool)
    for _ in range(STEPS_A_ROUND):
        actions = choose(observations, info["action_mask"], EXPLORATION)
        after, _, terminated, truncated, info = envs.step(actions)
        learn(observations, actions, after, ~ended)
        observations, ended = after, terminated | truncated


with envs:
    print(f"untrained: wins {win_rate():.0%}")
    for number in range(1, ROUNDS + 1):
        train(seed=number * envs.num_envs)
        print(f"after {number * STEPS_A_ROUND * envs.num_envs:,} steps: wins {win_rate():.0%}")
