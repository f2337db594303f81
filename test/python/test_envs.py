import gc
import tempfile
import unittest
import warnings
from pathlib import Path

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from numpy.testing import assert_array_equal

from gen2vm import Env, Gen2Error, VectorEnv

TEAMS = Path(__file__).parents[2] / "examples" / "teams"
MEW, MAGIKARP = "Mew\n- Psychic\n- Splash", [{"species": "Magikarp", "level": 5, "moves": ["Splash"]}]


def course(env, steps):
    """The observations that follow, on the first legal action."""
    seen = []
    for _ in range(steps):
        observation, _, terminated, truncated, _ = env.step(env.action_masks().argmax())
        seen.append(observation.tolist())
        if terminated or truncated:
            break
    return seen


class Tests(unittest.TestCase):
    def open(self, env):
        self.addCleanup(env.close)
        return env

    def check(self, **options):
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            warnings.filterwarnings("ignore", ".*was replaced by the first legal")
            check_env(self.open(gymnasium.make("gen2vm/Battle-v0", **options)).unwrapped)

    def test_the_checker_passes(self):
        self.check()
        self.check(story={"party": TEAMS / "offense.txt", "trainer": "Red", "bag": {"Full Restore": 2}})

    def test_each_row_plays_as_an_env_with_its_seed_and_clones_exactly(self):
        options = {"teams": TEAMS, "opponent": "random", "side": 1, "args": ["--max-battles=3"]}
        envs, env = self.open(gymnasium.make_vec("gen2vm/Battle-v0", 3, **options)), self.open(Env(**options))
        assert_array_equal(envs.reset(seed=2**70)[0][2], env.reset(seed=2**70 + 2)[0])
        rows = [envs.step(envs.action_masks().argmax(axis=1))[0] for _ in range(5)]
        self.assertIn(rows[-1], envs.observation_space)
        self.assertEqual([each[2].tolist() for each in rows], course(env, 5))

        clone = env.clone()
        first = course(env, 20)
        env.restore(clone)
        self.assertEqual(course(env, 20), first)
        assert_array_equal(env.restore(clone, seed=1)[0], rows[-1][2])
        self.assertNotEqual(course(env, 20), first)
        self.assertRaisesRegex(ValueError, "same environment", envs.restore, clone)
        for _ in range(4):
            assert_array_equal(envs.restore(envs.clone([2])[0])[0], [rows[-1][2]] * 3)
            gc.collect()

    def test_self_play_pairs_the_rows_and_starts_over_in_the_same_step(self):
        envs = self.open(VectorEnv(4, teams=MEW, foe_teams=MAGIKARP, opponent="self", autoreset_mode="SameStep"))
        start, _ = envs.reset(seed=0)
        with self.assertWarnsRegex(UserWarning, "replaced"):
            observations, rewards, terminated, _, info = envs.step([0, 0, 1, 7])
        self.assertEqual([rewards.tolist(), terminated.tolist()], [[1, -1, 0, 0], [True, True, False, False]])
        self.assertEqual(info["illegal"].tolist(), [False, False, False, True])
        assert_array_equal(observations[:2], start[:2])
        self.assertEqual(envs.names["result"][info["final_obs"][1][envs.columns.index("result")]], "p1")

    def test_a_function_plays_the_other_side_from_its_own_view(self):
        met = []

        def opponent(observation, mask):
            met.append(env.names["species"][observation[env.columns.index("own.active.species")]])
            return 1

        with tempfile.TemporaryDirectory() as folder:
            saved = Path(folder, "from Notepad.txt")
            saved.write_text(MEW, encoding="utf-16")
            options = {"teams": MAGIKARP, "foe_teams": str(saved), "side": 1, "turn_limit": 1, "illegal": "raise"}
            env = self.open(Env(opponent=opponent, **options))
        self.assertRaises(ResetNeeded, env.step, 0)
        env.reset()
        self.assertRaisesRegex(Gen2Error, r"can take 0 \(move 1\)", env.step, 3)
        for action in (2**16, -1, 0.5, [0]):
            self.assertRaisesRegex(ValueError, "from 0 to 11", env.step, action)
        self.assertEqual(env.step(np.int64(0))[1:4], (0, False, True))
        self.assertEqual(set(met), {"Mew"})
        self.assertRaises(ResetNeeded, env.step, 0)
        env.close()
        self.assertRaisesRegex(RuntimeError, "closed", env.reset)

    def test_bad_options_are_named(self):
        self.assertRaisesRegex(Gen2Error, "Mwe", Env, teams="Mwe\n- Pound")
        self.assertRaisesRegex(Gen2Error, "absent.txt: no such file", Env, teams="absent.txt")
        self.assertRaisesRegex(ValueError, "cannot be 3", VectorEnv, 3, opponent="self")
        self.assertRaisesRegex(EOFError, "status 3", Env, command=["node", "-e", "process.exit(3)", "--"])


unittest.main()
