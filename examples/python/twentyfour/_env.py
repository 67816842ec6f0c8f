"""The game move by move, for reinforcement learning."""

from __future__ import annotations

import random
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ._arguments import exact_puzzle, question
from ._functions import generate
from ._options import GenerateOptions, Options

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Env:
    """Text in and text out, with the `reset` and `step` of Gymnasium. It takes the options of `generate`.

    The reward is 1 for the move that makes the target, and otherwise 0. An episode is terminated then, or when no move
    is left, and truncated after `max_steps` actions. `info` has the `cards`, the `target`, the `remaining` values, and
    `solvable`: whether the target is still in reach, or None if that search gave up. After a step it also has `legal`,
    and the `refusal` of a move that is not.
    """

    def __init__(self, *, max_steps: int | None = None, **options: Unpack[GenerateOptions]) -> None:
        self._max_steps = max_steps
        self._options: dict[str, Any] = dict(options)
        self._rules = {name: value for name, value in options.items() if name in Options.__annotations__}
        self._random = random.Random(self._options.pop("seed", None))
        self._state: dict[str, Any] | None = None  # None between episodes.
        generate(0, **self._options)  # This raises at a bad option.

    def reset(self, *, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        """Deals a puzzle, or takes the `cards` and `target` in `options`. A seed fixes this deal and the later ones."""
        given = {name: value for name, value in (options or {}).items() if value is not None}
        if unknown := set(given) - {"cards", "target"}:
            raise ValueError(f'reset takes the options "cards" and "target", not {sorted(unknown)}')
        if seed is not None:
            self._random.seed(int(seed))
        target_last = "cards" in given and self._options.get("target_last")
        if "cards" not in given:
            given = self._deal(given)
        target = given.get("target", self._options.get("target", 24))
        hand, self._target = exact_puzzle(given["cards"], target, target_last, question("hint", self._rules))
        self._steps = 0
        self._state = state = self._play(hand, "")
        self._cards = state["cards"]
        cards = ", ".join(map(str, self._cards))
        asked = f"Make {self._target} from the numbers {cards}. {state['rules']}"
        return f"{asked} Give one move at a time, such as a + b.", self._info(state)

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Makes a move such as "8 / 3". One that is illegal changes nothing, and the observation says why."""
        if self._state is None:
            raise RuntimeError("call reset to begin an episode")
        if not isinstance(action, str):
            raise ValueError(f"a move is text, such as '8 / 3', not {type(action).__name__}")
        state = self._play([self._state["position"]], action)
        # Where cards may be left out, one of them may be the target already. To name it is to win.
        said = state["move"] or (self._target if state["won"] and action.strip() == self._target else None)
        legal = said is not None
        won = legal and state["won"]
        terminated = won or (legal and len(state["remaining"]) == 1 and not state["solvable"])
        self._steps += 1
        truncated = not terminated and self._steps == self._max_steps
        self._state = None if terminated or truncated else state
        left = " ".join(map(str, state["remaining"]))
        observation = f"{said} (left: {left})" if legal else f"Illegal move: {state['refusal']}. (left: {left})"
        info = {**self._info(state), "legal": legal, "refusal": None if legal else state["refusal"]}
        return observation, float(won), terminated, truncated, info

    def close(self) -> None:
        """Ends the episode."""
        self._state = None

    def _deal(self, given: Mapping[str, Any]) -> dict[str, Any]:
        options = {"threads": 1, **self._options, "seed": self._random.getrandbits(63)}
        options["unsolvable"] = int(self._random.random() < float(options.get("unsolvable", 0)))
        if "target" in given:
            options.pop("targets", None)
            options["target"] = given["target"]
        dealt = generate(1, **options)
        if not dealt:
            raise ValueError("no puzzle suits these options")
        return dealt[0]

    def _play(self, position: list[str], move: str) -> dict[str, Any]:
        asked = question("hint", self._rules)
        asked.play_moves()
        return asked.ask(position, self._target, move.encode(errors="replace"), 1)

    def _info(self, state: Mapping[str, Any]) -> dict[str, Any]:
        return {
            "cards": list(self._cards),
            "target": state["target"],
            "remaining": list(state["remaining"]),
            "solvable": state["solvable"],
        }
