"""The game move by move, for reinforcement learning."""

from __future__ import annotations

import numbers
import random
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ._arguments import reusable
from ._dealer import Dealer
from ._options import GenerateOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Env:
    """Text in and text out, with the `reset` and `step` of Gymnasium. It takes the options of `generate`.

    The reward is 1 for the move that makes the target, and otherwise 0. An episode is terminated then, or when it can
    go no further, and truncated after `max_steps` actions. `info` has the `cards`, the `target`, the `remaining`
    values, and `solvable`: whether the target is still in reach, or None if that search gave up. After a step it also
    has `legal`, and the `refusal` of a move that is not.

    A `prompt` may ask for the whole answer, so with one an action may be a whole answer too. Where some puzzles are
    `unsolvable`, a false "no solution" ends the episode, or else it would pay to open with that every time.
    """

    def __init__(self, *, max_steps: int | None = None, **options: Unpack[GenerateOptions]) -> None:
        is_count = isinstance(max_steps, numbers.Integral) and not isinstance(max_steps, bool) and max_steps >= 1
        if max_steps is not None and not is_count:
            raise ValueError(f"max_steps: give a whole number, 1 or more, not {max_steps!r}")
        self._max_steps = max_steps and int(max_steps)
        own = reusable(options)
        seed = own.pop("seed", None)
        self._random = random.Random(int(seed) if isinstance(seed, numbers.Integral) else seed)
        self._dealer = Dealer(own)
        self._states: list[dict[str, Any]] = []  # From the deal to the present. Empty between episodes.

    def reset(self, *, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        """Deals a puzzle, but for the `cards` or the `target` in `options`. A seed fixes this deal and the later ones.

        If it raises, the episode goes on as before.
        """
        given = options or {}
        if unknown := {name for name, value in given.items() if value is not None} - {"cards", "target"}:
            raise ValueError(f'reset takes the options "cards" and "target", not {sorted(unknown)}')
        chance = self._random if seed is None else random.Random(int(seed))
        before = self._random.getstate()
        try:
            hand, target = self._dealer.puzzle(chance, given.get("cards"), given.get("target"))
            state = self._dealer.play(hand, target, "", "")
        except BaseException:
            self._random.setstate(before)
            raise
        self._random, self._hand, self._target, self._states, self._steps = chance, hand, target, [state], 0
        return self._dealer.prompt(hand, target), self._info(state)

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
        is_bluff = (
            not legal and self._dealer.unsolvable > 0 and self._dealer.is_false_claim(self._hand, self._target, action)
        )
        terminated = won or (legal and is_stuck) or is_bluff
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

    def _move(self, typed: str) -> tuple[str, str | None]:
        """What was done, and why not if it was not."""
        before = self._states[-1]["played"]
        state = self._dealer.play(self._hand, self._target, before, typed)
        is_one_move = len(state["steps"]) <= 1 and state["played"].startswith(before)
        if state["refusal"] or not (is_one_move or self._dealer.has_own_prompt):
            return "", state["refusal"] or "a move is one operation on the numbers that are left, such as a + b"
        self._states.append(state)
        # With no step, the player has named a card that is the target, or said rightly that there is no solution.
        return ", ".join(state["steps"]) or (self._target if state["solvable"] else "No solution"), None

    def _undo(self) -> tuple[str, str | None]:
        if len(self._states) == 1:
            return "", "there is no move to undo"
        self._states.pop()
        return "Undone", None

    def _info(self, state: Mapping[str, Any]) -> dict[str, Any]:
        return {
            "cards": list(state["cards"]),
            "target": state["target"],
            "remaining": list(state["remaining"]),
            "solvable": state["solvable"],
        }
