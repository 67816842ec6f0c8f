"""`Env` for Gymnasium, as `gymnasium.make("twentyfour.gym:TwentyFour-v0", **options)`."""

from __future__ import annotations

import operator
import string
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NoReturn

import gymnasium
from gymnasium.error import CustomSpaceError
from gymnasium.utils import seeding
from gymnasium.vector.utils import create_shared_memory

from ._arguments import reusable
from ._env import Env

__all__ = ["TwentyFourEnv"]

_CHARACTERS = string.ascii_letters + string.digits + string.punctuation + " \t\n−×÷√"
_LONGEST = 8192


class _Text(gymnasium.spaces.Text):
    """Gymnasium would read text from shared memory only once, and give that nonsense for every observation."""


@create_shared_memory.register(_Text)
def _refuse_shared_memory(space: _Text, n: int = 1, ctx: Any = None) -> NoReturn:
    raise CustomSpaceError("text cannot be kept in shared memory: give shared_memory=False")


@lru_cache(maxsize=8)
def _items(name: str, iterator: Any) -> Any:
    """A vector environment gives the same iterator to each of its environments, so what it held is remembered."""
    items = reusable({name: iterator})[name]
    if not items:  # As it is in a process that was spawned, which remembers nothing.
        raise ValueError(f"{name}: the iterator is empty or used up, so give a list")
    return items


class TwentyFourEnv(gymnasium.Env[str, str]):
    """It takes the options of `Env`, and deals the same puzzles for a seed.

    An action may be any text. Where a refusal quotes one, a character that is not in the space becomes "?".
    """

    def __init__(self, *, render_mode: None = None, **options: Any) -> None:
        if render_mode is not None:
            raise ValueError("render_mode: there is nothing to draw, since each observation is text")
        iterators = [name for name, value in options.items() if isinstance(value, Iterator)]
        self._env = Env(**options | {name: _items(name, options[name]) for name in iterators})
        prompt = options["prompt"] if isinstance(options.get("prompt"), str) else ""
        self._characters = dict.fromkeys(_CHARACTERS + prompt)
        self._longest = _LONGEST + len(prompt)
        self.observation_space = _Text(self._longest, charset="".join(self._characters))
        self.action_space = gymnasium.spaces.Text(_LONGEST, min_length=0, charset=_CHARACTERS)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        if seed is not None:
            seed = operator.index(seed)
            seeding.np_random(seed)  # This raises at a bad seed, before anything has changed.
        seen, info = self._env.reset(seed=seed, options=options)
        super().reset(seed=seed)
        return self._in_space(seen), info

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        seen, reward, terminated, truncated, info = self._env.step(action)
        return self._in_space(seen), reward, terminated, truncated, info

    def close(self) -> None:
        self._env.close()

    def _in_space(self, text: str) -> str:
        return "".join(each if each in self._characters else "?" for each in text[: self._longest])


gymnasium.register("TwentyFour-v0", entry_point="twentyfour.gym:TwentyFourEnv")
