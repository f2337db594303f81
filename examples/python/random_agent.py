"""Plays many battles at once against a bot, choosing at random from each mask.

    python3 examples/python/random_agent.py [COMMAND THAT STARTS THE SERVER...]
"""

import random
import sys
from collections import Counter
from pathlib import Path

from gen2vm import Gen2vm

BATTLES = 32
TEAM = (Path(__file__).parent.parent / "teams" / "offense.txt").read_text(encoding="utf-8")


def choose(observation):
    """A policy goes here."""
    return random.choice([choice for choice, legal in enumerate(observation["mask"]) if legal])


random.seed(1)
results = Counter()
with Gen2vm(sys.argv[1:] or ["gen2vm", "serve"]) as server:
    battles = server.create([{"teams": [TEAM, TEAM], "seed": seed, "opponent": "random"} for seed in range(BATTLES)])
    while battles:
        battles = server.step({battle["battle"]: [choose(battle["observations"][0])] for battle in battles})
        results.update(battle["result"] for battle in battles if battle["result"])
        battles = [battle for battle in battles if not battle["result"]]

print(f"won {results['p1']}, lost {results['p2']}, tied {results['tie']}")
