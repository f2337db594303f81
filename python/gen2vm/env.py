import gymnasium
from gymnasium.error import ResetNeeded

from .batch import CUT_SHORT, OVER, Batch, Described


class Env(Described, gymnasium.Env):
    """One battle at a time, against a bot, a function `(observation, mask) -> action`, or the game in a story."""

    metadata = {"render_modes": []}

    def __init__(self, *, opponent=None, render_mode=None, **options):
        if opponent == "self":
            raise ValueError("An Env has one player. Pass your policy as the opponent, or use a VectorEnv.")
        if render_mode is not None:
            raise ValueError("gen2vm has no render modes.")

        def policy(observations, masks):
            return [opponent(observations[0], masks[0])]

        self._batch = Batch(1, opponent=policy if callable(opponent) else opponent, **options)
        self._is_playing = False
        self.observation_space = self._batch.observation_space
        self.action_space = self._batch.action_space

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        return self._seen(self._batch.reset(seeds=[seed]))

    def step(self, action):
        if not self._is_playing:
            raise ResetNeeded("No battle is being played. Call reset().")
        rows = self._batch.step([action])
        observation, info = self._seen(rows)
        end = int(rows.ends[0])
        return observation, float(rows.rewards[0]), end == OVER, end == CUT_SHORT, info

    def action_masks(self):
        return self._batch.rows.masks[0].astype(bool)

    def clone(self):
        return self._batch.clone([0])[0]

    def restore(self, clone, seed=None):
        """Goes back to a clone, and returns what `reset` does. With a seed, the luck to come is drawn afresh."""
        return self._seen(self._batch.restore([0], [clone], [seed]))

    def close(self):
        self._batch.server.close()

    def _seen(self, rows):
        self._is_playing = not rows.ends[0]
        return rows.observations[0], {"action_mask": rows.masks[0], "illegal": bool(rows.replaced[0])}
