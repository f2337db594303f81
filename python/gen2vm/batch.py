"""Battles that step together in one server. Both environments are views of this."""

import operator
import os
import warnings
import weakref
from typing import NamedTuple

import numpy as np
from gymnasium import spaces

from .client import Gen2Error
from .server import Server, find_server
from .sources import Sources, is_path

OVER, CUT_SHORT = 1, 2
ILLEGAL = {"replace": "replace", "raise": "refuse"}


class Rows(NamedTuple):
    """The arrays of a reply, each with a row for each side that is played from Python."""

    observations: np.ndarray
    masks: np.ndarray
    rewards: np.ndarray
    ends: np.ndarray
    replaced: np.ndarray

    def every_other(self, first):
        return Rows(*(array[first::2] for array in self))


class Clone:
    """A copy of a battle. The server keeps it for as long as this object lives."""

    def __init__(self, server, number, unwanted):
        self._server = server
        self._number = number
        weakref.finalize(self, unwanted.append, number)

    def __deepcopy__(self, memo):
        return self


def seed_texts(seeds):
    """As text, a seed of any size arrives whole."""
    return seeds and [None if seed is None else str(operator.index(seed)) for seed in seeds]


def without_none(**entries):
    return {key: value for key, value in entries.items() if value is not None}


class Batch:
    """docs/agents.md describes the options."""

    def __init__(
        self,
        count,
        *,
        teams=None,
        foe_teams=None,
        opponent=None,
        side=None,
        story=None,
        turn_limit=None,
        illegal="replace",
        mods=(),
        args=(),
        command=None,
    ):
        if illegal not in ILLEGAL:
            raise ValueError(f'illegal must be "replace" or "raise", not {illegal!r}.')
        if side not in (None, 0, 1) or (side is not None and opponent == "self"):
            raise ValueError("side must be 0 or 1, and needs an opponent other than yourself.")
        if isinstance(args, str) or isinstance(command, str):
            raise TypeError('args and command are lists of words, such as ["npx", "gen2vm", "serve"].')
        self.count = count
        self._side = side or 0
        self._policy = opponent if callable(opponent) else None
        self._unwanted = []
        self._has_warned = False

        sources = Sources()
        opening = without_none(op="open", count=count, turnLimit=turn_limit, illegal=ILLEGAL[illegal])
        if story is None:
            own = sources.pool(teams)
            foe = own if foe_teams is None else sources.pool(foe_teams)
            opening["teams"] = [foe, own] if side else [own, foe]
            if opponent != "self" and not self._policy:
                opening.update(opponent="random" if opponent is None else opponent, side=self._side)
        elif any(option is not None for option in (teams, foe_teams, opponent, side)):
            raise ValueError("A story has its own party and foe, so it takes no teams, foe_teams, opponent or side.")
        else:
            opening["stories"] = sources.stories(story)

        mod_args = [f"--mod={os.fspath(mod)}" for mod in ([mods] if is_path(mods) else mods)]
        self.server = Server([*(command or find_server()), *mod_args, *sources.args, *args])
        try:
            self._describe(*self.server.request(opening))
        except BaseException:
            self.server.close()
            raise

    def _describe(self, reply, data):
        if reply["protocol"] != 1:
            raise RuntimeError("This package is older than the gen2vm that it started. Install that one's.")
        self.columns = tuple(column["name"] for column in reply["columns"])
        self.names = reply["names"]
        self.action_names = tuple(reply["actions"])
        low, high = (np.array([column[key] for column in reply["columns"]], np.int16) for key in ("min", "max"))
        self.observation_space = spaces.Box(low, high, dtype=np.int16)
        self.action_space = spaces.Discrete(len(self.action_names))
        self._height = self.count * len(reply["sides"])
        self._take(reply, data)

    def _take(self, reply, data):
        height = self._height
        masks_at, rest_at = height * 2 * len(self.columns), len(data) - 3 * height
        observations = data[:masks_at].view("<i2").reshape(height, -1)
        masks = data[masks_at:rest_at].view(np.int8).reshape(height, -1)
        self._all = Rows(observations, masks, *data[rest_at:].view(np.int8).reshape(3, height))
        self.rows = self._all.every_other(self._side) if self._policy else self._all
        if "failures" in reply:
            raise Gen2Error(reply["failures"][0]["error"], reply["failures"])
        return self.rows

    def _checked(self, actions, whose):
        actions, count, limit = np.asarray(actions), len(self.rows.masks), len(self.action_names)
        if actions.shape != (count,) or actions.dtype.kind not in "iu" or actions.min() < 0 or actions.max() >= limit:
            raise ValueError(f"{whose} must give {count} whole number(s) from 0 to {limit - 1}, not {actions!r}.")
        return actions

    def step(self, actions):
        actions = self._checked(actions, "A step")
        if self._policy:
            foe = self._all.every_other(1 - self._side)
            # A battle that is over ignores its action, but a policy should never meet an empty mask.
            masks = foe.masks | (foe.ends != 0)[:, None]
            replies = self._checked(self._policy(foe.observations, masks), "The opponent")
            actions = np.column_stack([replies, actions] if self._side else [actions, replies])
        rows = self._take(*self.server.request({"op": "step"}, actions.astype("<i2").tobytes()))
        if not self._has_warned and self._all.replaced.any():
            self._has_warned = True
            problem = 'An action that info["action_mask"] rules out was replaced by the first legal one'
            warnings.warn(f'{problem}. info["illegal"] marks each, and illegal="raise" refuses them.', stacklevel=3)
        return rows

    def reset(self, battles=None, seeds=None):
        return self._take(*self.server.request(without_none(op="reset", battles=battles, seeds=seed_texts(seeds))))

    def clone(self, battles):
        if self._unwanted:
            self.server.request({"op": "drop", "clones": [self._unwanted.pop() for _ in range(len(self._unwanted))]})
        reply, _ = self.server.request({"op": "clone", "battles": battles})
        return [Clone(self.server, number, self._unwanted) for number in reply["clones"]]

    def restore(self, battles, clones, seeds=None):
        if not all(isinstance(clone, Clone) and clone._server is self.server for clone in clones):
            raise ValueError("restore takes what this same environment's clone() returned.")
        numbers = [clone._number for clone in clones]
        head = without_none(op="restore", battles=battles, clones=numbers, seeds=seed_texts(seeds))
        return self._take(*self.server.request(head))


class Described:
    """What both environments tell of their numbers."""

    @property
    def columns(self):
        """The name of each number in an observation, such as "foe.party.2.hpPercent"."""
        return self._batch.columns

    @property
    def names(self):
        """What the numbers stand for: `names["move"][89]` is "Earthquake"."""
        return self._batch.names

    @property
    def action_names(self):
        return self._batch.action_names
