"""The keyword options, for type checkers. They are the command line's, with _ for -."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal, SupportsIndex, TypedDict

Number = SupportsIndex | Fraction | Decimal | float | str
Cards = Iterable[Number] | str
Span = range | tuple[int, int] | int | str  # A pair includes both ends, as "1..100" does.
Distinct = Literal["reordering", "algebraic", "essential"]


class Options(TypedDict, total=False):
    game: Literal["classic", "countdown", "krypto"] | None
    steps: Literal["any", "integer", "whole", "positive"] | None
    ops: str | None
    any_cards: bool
    join: bool
    in_order: bool
    decimals: bool
    repeating: bool
    unary_minus: bool
    max_parens: int | None
    faces: Literal[10] | None
    require: Cards | Number | None
    min_cards: int | None
    max_cards: int | None
    notation: Literal["ascii", "unicode", "latex"]
    parens: Literal["minimal", "full"]
    timeout: float | None
    memory: int


class HandOptions(Options, total=False):
    target_last: bool


class SolveOptions(HandOptions, total=False):
    distinct: Distinct
    limit: int | None
    engine: Literal["auto", "pair-reduction"]
    threads: int


class CheckOptions(HandOptions, total=False):
    answer_tag: str | None
    open_tag: bool


class DeckOptions(Options, total=False):
    target: int
    targets: Span
    cards: Span
    size: Span
    deck: str | Iterable[int] | Mapping[int, int]
    copies: int | Literal["any"]
    large: int | None
    threads: int


class GenerateOptions(DeckOptions, total=False):
    seed: int
    grade: Literal["easy", "medium", "hard", "fiendish"] | None
    distinct: Distinct
    difficulty: tuple[float | None, float | None] | str | None
    unique: bool
    needs_fraction: bool
    needs_rules: bool
    whole_steps: bool
    unsolvable: float
    split: Literal["all", "train", "test"]
    test_share: float
    shuffle_cards: bool
    explain: bool
    prompt: str | bool | None
    trace: bool
    exclude: Iterable[Any]
    target_last: bool
