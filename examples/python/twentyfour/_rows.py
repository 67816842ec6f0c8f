"""Finds the puzzle and the response in what a framework passes."""

import json
import re
from collections.abc import Mapping
from typing import Any

_HAND_NAMES = ("cards", "numbers", "nums")
_NESTS = ("reward_model", "ground_truth", "metadata", "info", "doc", "answer")


def puzzle_in(row: Any) -> tuple[Any, Mapping[str, Any]]:
    """The hand, and what holds it: the row itself, or one of the fields that frameworks keep a puzzle in."""
    found = _find(row)
    if found is None:
        has = f"there are {tuple(row)}" if isinstance(row, Mapping) else f"the puzzle is {row!r:.80}"
        raise ValueError(f"no field holds the hand: call it one of {_HAND_NAMES}; {has}")
    return found


def _find(row: Any) -> tuple[Any, Mapping[str, Any]] | None:
    if not hasattr(row, "get"):
        return _find(json.loads(row)) if isinstance(row, str) and row.lstrip().startswith("{") else None
    for name in _HAND_NAMES:
        if (hand := row.get(name)) is not None:
            return hand, row
    return next((found for name in _NESTS if (found := _find(row.get(name))) is not None), None)


def target_in(row: Any) -> Any:
    """A target in the row, or in one of those fields. Text such as a reference answer is none."""
    if not hasattr(row, "get"):
        return None
    target = row.get("target")
    if target is not None and not (isinstance(target, str) and not re.fullmatch(r"\s*-?[\d./]+\s*", target)):
        return target
    return next((found for name in _NESTS if (found := target_in(row.get(name))) is not None), None)


def _part(message: Any, name: str) -> Any:
    return message.get(name) if isinstance(message, Mapping) else getattr(message, name, None)


def _role(message: Any) -> Any:
    return _part(message, "role") or _part(message, "from")


def is_chat(response: Any) -> bool:
    return isinstance(response, list | tuple) and any(_role(message) for message in response)


def text_of(response: Any) -> str:
    """Text as it is, or the assistant's last turn of a chat. Anything else says nothing."""
    if isinstance(response, str):
        return response
    messages = response if isinstance(response, list | tuple) else [response]
    last = next((each for each in reversed(messages) if _role(each) in ("assistant", "model", "gpt")), None)
    content = _part(last, "content") or _part(last, "value")
    parts = [_part(part, "text") for part in content] if isinstance(content, list | tuple) else [content]
    return "".join(part for part in parts if isinstance(part, str))


_TURN = re.compile(r"Assistant:|<\|im_start\|>assistant|<\|start_header_id\|>assistant")
_INSTRUCTION = re.compile(r"User:|<\|im_start\|>|<\|start_header_id\|>|example\W*$")


def without_prompt(text: str, has_prompt: bool) -> str:
    """What follows the first "Assistant:". A prompt's example answer must earn nothing.

    Where there need not be a prompt, those words may instead be a model that runs on after its own answer.
    """
    turn = _TURN.search(text)
    if turn is None:
        return text
    before = text[: turn.start()]
    answered = max(before.rfind("<answer>"), before.rfind("\\boxed"))
    return text[turn.end() :] if has_prompt or answered < 0 or _INSTRUCTION.search(before, 0, answered) else text
