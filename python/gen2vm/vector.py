import operator

import numpy as np
from gymnasium import vector
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space

from .batch import CUT_SHORT, OVER, Batch, Clone, Described


def seeds_for(battles, seed):
    """As in Gymnasium's own, a single seed counts up from one battle to the next."""
    if seed is None or np.ndim(seed) > 0:
        return seed if seed is None else list(seed)
    return [operator.index(seed) + battle for battle in battles]


class VectorEnv(Described, vector.VectorEnv):
    """Many battles in one server. With `opponent="self"`, rows 2n and 2n + 1 are the two sides of battle n."""

    def __init__(self, num_envs=1, *, autoreset_mode=AutoresetMode.NEXT_STEP, render_mode=None, **options):
        self.closed = True  # Until there is something to close.
        self.num_envs = operator.index(num_envs)
        self.metadata = {"render_modes": [], "autoreset_mode": AutoresetMode(autoreset_mode)}
        self._rows_a_battle = 2 if options.get("opponent") == "self" else 1
        if self.num_envs % self._rows_a_battle:
            raise ValueError(f"In self-play each battle is two environments, so num_envs cannot be {num_envs}.")
        if render_mode is not None:
            raise ValueError("gen2vm has no render modes.")
        self._batch = Batch(self.num_envs // self._rows_a_battle, **options)
        self.closed = False
        self.single_observation_space = self._batch.observation_space
        self.single_action_space = self._batch.action_space
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def reset(self, *, seed=None, options=None):
        battles = self._numbers(None)
        seeds = seeds_for(battles, seed)
        if seeds is not None and len(seeds) != len(battles):
            raise ValueError(f"A list of seeds must hold one for each of the {len(battles)} battles.")
        super().reset(seed=None if seed is None or np.ndim(seed) > 0 else int(seed))
        if options and "reset_mask" in options:
            battles = self._battles_of(options["reset_mask"])
            seeds = seeds and [seeds[battle] for battle in battles]
        return self._seen(self._batch.reset(battles, seeds))

    def step(self, actions):
        mode = self.metadata["autoreset_mode"]
        if mode is AutoresetMode.DISABLED and self._batch.rows.ends.any():
            raise ResetNeeded('A battle is over. Call reset(options={"reset_mask": terminated | truncated}).')
        rows = self._batch.step(actions)
        observations, info = self._seen(rows)
        if mode is AutoresetMode.SAME_STEP and rows.ends.any():
            observations, info = self._start_over(rows, info)
        return observations, rows.rewards.astype(np.float64), rows.ends == OVER, rows.ends == CUT_SHORT, info

    def action_masks(self):
        return self._batch.rows.masks.astype(bool)

    def clone(self, battles=None):
        """A list with a clone of each of these battles, or of all."""
        return self._batch.clone(self._numbers(battles))

    def restore(self, clones, battles=None, seed=None):
        """Puts a clone in each of these battles, or in all, and returns what `reset` does. One clone may go in many."""
        battles = self._numbers(battles)
        clones = [clones] * len(battles) if isinstance(clones, Clone) else clones
        return self._seen(self._batch.restore(battles, clones, seeds_for(battles, seed)))

    def close_extras(self, **_):
        self._batch.server.close()

    def _numbers(self, battles):
        return [operator.index(battle) for battle in (range(self._batch.count) if battles is None else battles)]

    def _battles_of(self, row_mask):
        return np.flatnonzero(np.reshape(row_mask, (self._batch.count, self._rows_a_battle)).any(axis=1)).tolist()

    def _seen(self, rows):
        info = {"action_mask": rows.masks, "illegal": rows.replaced.view(bool)}
        return rows.observations, info | {f"_{key}": np.ones(self.num_envs, bool) for key in info}

    def _start_over(self, last, last_info):
        ended = last.ends != 0
        final = np.full(self.num_envs, None, object)
        for row in np.flatnonzero(ended):
            final[row] = last.observations[row]
        observations, info = self._seen(self._batch.reset(self._battles_of(ended)))
        info.update(final_obs=final, _final_obs=ended, final_info=last_info, _final_info=ended)
        return observations, info | {"illegal": last_info["illegal"]}
