"""Gymnasium environments for gen2vm. The rules and the encoding run in `gen2vm serve`, which each one starts."""

import gymnasium

from .batch import Clone
from .client import Gen2Error, Gen2vm
from .env import Env
from .vector import VectorEnv

__all__ = ["Clone", "Env", "Gen2Error", "Gen2vm", "VectorEnv"]

gymnasium.register("gen2vm/Battle-v0", entry_point="gen2vm:Env", vector_entry_point="gen2vm:VectorEnv")
