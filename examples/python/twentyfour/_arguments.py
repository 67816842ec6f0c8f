"""Python's values, spelled as the service reads them."""

import functools
import math
import numbers
import operator
import os
from collections.abc import Iterable, Iterator, KeysView, Mapping, ValuesView
from fractions import Fraction
from typing import Any

from . import _core

_CORES = os.cpu_count() or 1
_IMMUTABLE = frozenset({str, int, float, bool, type(None)})


def _exact(number: Any, what: str) -> str:
    if isinstance(number, numbers.Rational) and not isinstance(number, bool):
        return str(Fraction(int(number.numerator), int(number.denominator)))
    if isinstance(number, bool) or not isinstance(number, numbers.Number):
        if hasattr(number, "item") and getattr(number, "ndim", None) == 0:  # One element of a tensor.
            return _exact(number.item(), what)
        raise ValueError(f"{number!r} is not {what}")
    # A table with gaps holds 24 as 24.0. But 1 / 3 is not a third, nor is float(2**70 + 1) that number.
    if isinstance(number, numbers.Real):
        _core.refuse_rounded(repr(float(number)))
    return _core.exact_number(str(number))


def exact_target(target: Any) -> str:
    return _core.exact_number(target) if isinstance(target, str) else _exact(target, "a target")


def _exact_card(card: Any, asked: _core.Question) -> str:
    if not isinstance(card, str):
        return _exact(card, "a card")
    try:
        return _core.exact_number(card)
    except ValueError:
        named, *more = asked.exact_cards(card)
    if more:
        raise ValueError(f"{card!r} is more than one card: give the hand as one string, or one item for each card")
    return named


def exact_cards(cards: Any, asked: _core.Question) -> list[str]:
    """The question says what J, Q and K are worth."""
    if isinstance(cards, str):
        return asked.exact_cards(cards)
    if not isinstance(cards, Iterable) or isinstance(cards, bytes | Mapping):
        raise ValueError(f"{cards!r} is not a hand: give a list of cards, or a string such as '3 3 8 8'")
    return [_exact_card(card, asked) for card in cards]


def exact_puzzle(cards: Any, target: Any, target_last: Any, asked: _core.Question) -> tuple[list[str], str]:
    """With `target_last` the hand has its own target, which wins as a row's does."""
    if target_last:
        return asked.cut_target(cards if isinstance(cards, str) else " ".join(exact_cards(cards, asked)))
    return exact_cards(cards, asked), exact_target(target)


def spelled(name: str, value: Any) -> str:
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, tuple) and len(value) == 2:
        return "..".join("" if end is None or end == math.inf else str(end) for end in value)
    if isinstance(value, range) and value.step == 1:
        return f"{value.start}..{value.stop - 1}"
    if isinstance(value, range | tuple | list):
        raise ValueError(f"{name}: give a range with no gaps, or a tuple of its first and last numbers")
    return str(value)


def reusable(options: Mapping[str, Any]) -> dict[str, Any]:
    """For options that are read more than once, or pickled. An iterator can be neither, so it becomes a list."""

    def listed(value: Any) -> Any:
        return [listed(item) for item in value] if isinstance(value, Iterator | list | KeysView | ValuesView) else value

    return {name: listed(value) for name, value in options.items()}


def question(command: str, options: Mapping[str, Any]) -> _core.Question:
    made = _core.Question(command)
    for name, value in sorted(options.items(), key=lambda option: option[0] == "require"):  # That needs `faces`.
        if name == "require" and isinstance(value, Iterable):
            value = " ".join(exact_cards(value, made)) or None
        if name == "deck" and isinstance(value, Mapping):
            value = ",".join(f"{card}x{copies}" for card, copies in value.items())
        if name == "deck" and isinstance(value, Iterable) and not isinstance(value, str):
            value = ",".join(map(str, value))
        if name == "prompt" and isinstance(value, bool):
            value = "default" if value else None
        if value is not None and name != "target_last":  # That says how to read a hand, and not what to ask.
            made.set(name, spelled(name, value))
    return made


def _take_threads(options: dict[str, Any]) -> int:
    threads = operator.index(options.pop("threads", None) or _CORES)
    if threads < 1:
        raise ValueError("threads: give 1 or more")
    return threads


def _read_options(command: str, flag: str | None, /, **options: Any) -> tuple[_core.Question, int, bool]:
    threads = _take_threads(options)
    return question(command, {**options, flag: True} if flag else options), threads, bool(options.get("target_last"))


_recall_options = functools.lru_cache(maxsize=256, typed=True)(_read_options)


def prepare(command: str, flag: str | None, options: Mapping[str, Any]) -> tuple[_core.Question, int, bool]:
    """The question, with the option `flag` set too; its threads; and `target_last`.

    A loop over hands gives the same options each time, so they are read once.
    """
    can_recall = _IMMUTABLE.issuperset(map(type, options.values()))
    return (_recall_options if can_recall else _read_options)(command, flag, **options)


def ask(
    command: str,
    cards: Any,
    target: Any,
    options: Mapping[str, Any],
    maker: _core.Maker | None = None,
    flag: str | None = None,
    answer: bytes = b"",
) -> Any:
    """What the `maker` makes of the reply or, with none, a dict."""
    asked, threads, target_last = prepare(command, flag, options) if options else _recall_options(command, flag)
    reply = None if target_last else asked.ask_as_given(cards, target, answer, threads, maker)
    if reply is None:
        return asked.ask(*exact_puzzle(cards, target, target_last, asked), answer, threads, maker)
    return reply


def deck_question(command: str, options: Mapping[str, Any]) -> tuple[_core.Question, int]:
    """The question and its threads."""
    rest = {"targets" if name == "target" else name: value for name, value in options.items()}
    threads = _take_threads(rest)
    excluded = rest.pop("exclude", None) if command == "generate" else None
    if isinstance(excluded, str | os.PathLike) or hasattr(excluded, "columns"):
        raise ValueError('exclude: give the hands themselves, as in pandas.read_csv(path)["Puzzles"]')
    made = question(command, rest)
    target_last = bool(rest.get("target_last"))
    reader = _core.Reader([], "", "", target_last, made)
    for hand in () if excluded is None else excluded:
        is_row = isinstance(hand, Mapping)
        cards = exact_cards(reader.hand(hand), made) if is_row else exact_puzzle(hand, 0, target_last, made)[0]
        if len(cards) == 1:
            raise ValueError(f"exclude: {hand!r} is one card, not a hand")
        made.exclude(" ".join(cards))
    return made, threads


def ask_deck(command: str, options: Mapping[str, Any]) -> dict[str, Any]:
    made, threads = deck_question(command, options)
    return made.ask([], "", b"", threads)
