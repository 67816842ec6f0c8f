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

    The reward is 1 for the move that makes the target, and otherwise 0. An episode is terminated then, or when it can
    go no further, and truncated after `max_steps` actions. `info` has the `cards`, the `target`, the `remaining`
    values, and `solvable`: whether the target is still in reach, or None if that search gave up. After a step it also
    has `legal`, and the `refusal` of a move that is not.
    """

    def __init__(self, *, max_steps: int | None = None, **options: Unpack[GenerateOptions]) -> None:
        self._max_steps = max_steps
        self._options: dict[str, Any] = dict(options)
        self._rules = {name: value for name, value in options.items() if name in Options.__annotations__}
        self._random = random.Random(self._options.pop("seed", None))
        self._states: list[dict[str, Any]] = []  # From the deal to the present. Empty between episodes.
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
        self._hand, self._target = exact_puzzle(given["cards"], target, target_last, question("play", self._rules))
        self._steps = 0
        state = self._play("", "")
        self._states = [state]
        cards = ", ".join(map(str, state["cards"]))
        asked = f"Make {self._target} from the numbers {cards}. {state['rules']}"
        return f"{asked} Give one move at a time, such as a + b.", self._info(state)

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Takes a move such as "8 / 3", "undo" or "no solution". An illegal one changes nothing, and says why."""
        if not self._states:
            raise RuntimeError("call reset to begin an episode")
        if not isinstance(action, str):
            raise ValueError(f"a move is text, such as '8 / 3', not {type(action).__name__}")
        said, refusal = self._undo() if action.strip().lower() == "undo" else self._move(action)
        state = self._states[-1]
        legal = refusal is None
        won = legal and state["won"]
        is_stuck = not state["has_move"] or (len(state["remaining"]) == 1 and not state["solvable"])
        terminated = won or (legal and is_stuck)
        self._steps += 1
        truncated = not terminated and self._steps == self._max_steps
        if terminated or truncated:
            self.close()
        left = " ".join(map(str, state["remaining"]))
        observation = f"{said} (left: {left})" if legal else f"Illegal move: {refusal}. (left: {left})"
        return observation, float(won), terminated, truncated, {**self._info(state), "legal": legal, "refusal": refusal}

    def close(self) -> None:
        """Ends the episode."""
        self._states = []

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

    def _move(self, typed: str) -> tuple[str, str | None]:
        """What was done, and why not if it was not."""
        state = self._play(self._states[-1]["played"], typed)
        if state["refusal"] or len(state["steps"]) > 1:
            return "", state["refusal"] or "a move is one operation on the numbers that are left, such as a + b"
        self._states.append(state)
        # With no step, the player has named a card that is the target, or said rightly that there is no solution.
        return next(iter(state["steps"]), self._target if state["solvable"] else "No solution"), None

    def _undo(self) -> tuple[str, str | None]:
        if len(self._states) == 1:
            return "", "there is no move to undo"
        self._states.pop()
        return "Undone", None

    def _play(self, played: str, typed: str) -> dict[str, Any]:
        asked = question("play", self._rules)
        asked.resume(played)
        state: dict[str, Any] = asked.ask(self._hand, self._target, typed.encode(errors="replace"), 1)
        return state

    def _info(self, state: Mapping[str, Any]) -> dict[str, Any]:
        return {
            "cards": list(state["cards"]),
            "target": state["target"],
            "remaining": list(state["remaining"]),
            "solvable": state["solvable"],
        }
