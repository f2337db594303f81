"""Times battles from Python on uniform choices. A step is one battle's, however many sides it shows."""

import json
import random
import sys
import time

import numpy as np

from gen2vm import Gen2vm, VectorEnv
from gen2vm.server import find_server

# Counted in messages, since on a busy machine a set time would leave V8's compiler short.
WARM_UP = {"self": 2000, "random": 2000, "greedy": 30, "json": 30}


def json_stepper(pairings):
    """It only parses each reply, and is spared turning it into arrays."""
    server = Gen2vm(find_server())
    battles = server.create([{"teams": teams, "seed": seed} for seed, teams in enumerate(pairings)])

    def choose(observation):
        return random.choice([choice for choice, legal in enumerate(observation["mask"]) if legal])

    def step():
        nonlocal battles
        stepped = server.step({each["battle"]: [choose(seen) for seen in each["observations"]] for each in battles})
        ended = {each["battle"]: random.randrange(1000) for each in stepped if each["result"]}
        battles = [each for each in stepped if not each["result"]] + (server.reset(ended) if ended else [])
        return len(stepped)

    return step


def vector_stepper(pairings, opponent):
    sides = 2 if opponent == "self" else 1
    own, foe = zip(*pairings)
    envs = VectorEnv(sides * len(pairings), teams=own, foe_teams=foe, opponent=opponent, illegal="raise")
    masks = envs.reset(seed=0)[1]["action_mask"]
    generator = np.random.default_rng(0)
    ended = 0

    def step():
        nonlocal masks, ended
        actions = (generator.random(masks.shape, np.float32) + masks).argmax(axis=1)
        _, _, terminated, truncated, info = envs.step(actions)
        # The step after an end only starts the next battle, so it does not count.
        played = len(pairings) - ended
        masks, ended = info["action_mask"], np.count_nonzero(terminated | truncated) // sides
        return played

    return step


def rate_of(step, seconds):
    start, steps = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < seconds:
        steps += step()
    return steps / elapsed


if __name__ == "__main__":
    task = json.load(sys.stdin)
    steppers = {opponent: vector_stepper(task["teams"], opponent) for opponent in ("self", "random", "greedy")}
    steppers["json"] = json_stepper(task["teams"])
    for name, step in steppers.items():
        for _ in range(WARM_UP[name]):
            step()
    rounds = [{name: rate_of(step, task["seconds"]) for name, step in steppers.items()} for _ in range(task["rounds"])]
    json.dump({name: [rates[name] for rates in rounds] for name in steppers}, sys.stdout)
