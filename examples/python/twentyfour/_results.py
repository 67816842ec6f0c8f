"""What the functions return. All of it pickles."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, cast

from ._core import GaveUp, Printed, use_classes

Exact = int | Fraction


@dataclass(slots=True)
class _Described:
    """Stands in for a `Printed`, with all that it can tell of one expression."""

    spelling: str
    about: dict[str, Any]

    def text(self, index: int) -> str:
        return self.spelling


class Expression:
    """A solution in canonical form. `str` gives the command line's text. Reorderings are equal."""

    # The extension module fills these in. A list may have millions, so even the text waits until it is read.
    __slots__ = ("_index", "_printed")
    _index: int
    _printed: Printed | _Described

    def _described(self) -> dict[str, Any]:
        printed = self._printed
        if isinstance(printed, Printed):
            printed = self._printed = _Described(printed.text(self._index), printed.describe(self._index))
        return printed.about

    @property
    def value(self) -> Fraction:
        """What it comes to."""
        return Fraction(self._described()["value"])

    @property
    def cards(self) -> list[Exact]:
        """The cards that it uses, in printed order."""
        return list(self._described()["cards"])

    @property
    def parentheses(self) -> int:
        """The pairs that it needs."""
        return int(self._described()["parentheses"])

    @property
    def steps(self) -> list[str]:
        """Its working, one operation to a line."""
        return list(self._described()["steps"])

    @property
    def latex(self) -> str:
        """Without the dollar signs."""
        return str(self._described()["latex"])

    def __str__(self) -> str:
        return self._printed.text(self._index)

    def __repr__(self) -> str:
        return f"<Expression {self}>"

    def _repr_latex_(self) -> str:
        return f"${self.latex}$"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and self._described()["ascii"] == other._described()["ascii"]

    def __hash__(self) -> int:
        return hash(self._described()["ascii"])

    def __getstate__(self) -> tuple[str, dict[str, Any]]:
        return str(self), self._described()

    def __setstate__(self, state: tuple[str, dict[str, Any]]) -> None:
        self._printed, self._index = _Described(*state), 0


@dataclass(frozen=True)
class Solutions:
    """The solutions of a hand, simplest first. It is true if they make the target."""

    cards: list[Exact]
    target: Exact
    reached: Exact | None  # What they make: the target or, from `closest`, the nearest value.
    count: int  # Listed or not.
    complete: bool
    simplest: Expression | None
    expressions: list[Expression] = field(repr=False)
    stopped: str | None = field(repr=False)  # Why it is not complete.
    counted: bool = field(default=False, repr=False)  # The list did not fit, but is the simplest of an exact count.
    bound: int | None = field(default=None, repr=False)  # Every numerator and denominator was kept below it.

    def __iter__(self) -> Iterator[Expression]:
        return iter(self.expressions)

    def __bool__(self) -> bool:
        if self.stopped and self.reached != self.target:
            raise GaveUp(f"{self.stopped}: there may still be a solution")
        return self.reached == self.target

    def _repr_latex_(self) -> str | None:
        shown = [each.latex for each in self.expressions[:20]]
        if self.count > len(shown) or not self.complete:
            shown.append(rf"\text{{... {self.count}{'' if self.complete or self.counted else ' or more'} in all}}")
        return r"$\begin{array}{l}" + r" \\ ".join(shown) + r"\end{array}$" if self.expressions else None


@dataclass(frozen=True)
class Judgement:
    """It is true if the verdict is "correct". The message is about `answer[position:position + length]`."""

    verdict: str
    message: str
    position: int
    length: int
    canonical: Expression | None
    bound: int | None = field(default=None, repr=False)
    answer_value: Exact | None = None  # What the answer comes to, whatever its cards.
    bad_step: int | None = None  # Of working, the first step that is false or a dead end, from 0.

    def __bool__(self) -> bool:
        return self.verdict == "correct"


class Remaining(list[Exact]):
    """Values that remember which cards went into each, for `moves` under rules where that matters."""

    position: str | None = None


use_classes(Fraction, Expression, Remaining)


@dataclass(frozen=True)
class Move(Mapping[str, Any]):
    """One legal step from the `cards`, the values that it leaves, and whether those can still make the `target`.

    As a mapping it is a row for a dataset, as `hint --moves` writes it in CSV. No column can hold both 3 and 8/3 as
    numbers, so there the values are one string, which `moves` reads again.
    """

    move: str
    remaining: Remaining
    solvable: bool
    bound: int | None = field(default=None, repr=False)
    cards: Sequence[Exact] = field(default=(), repr=False, compare=False)
    target: Exact | None = field(default=None, repr=False, compare=False)

    def _row(self) -> dict[str, Any]:
        row = {
            "cards": " ".join(map(str, self.cards)),
            "target": str(self.target) if isinstance(self.target, Fraction) else self.target,
            "move": self.move,
            "remaining": " ".join(map(str, self.remaining)),
            "solvable": self.solvable,
        }
        rare = {"position": getattr(self.remaining, "position", None), "bound": self.bound}
        return row | {name: value for name, value in rare.items() if value is not None}

    def __getitem__(self, name: str) -> Any:
        return self._row()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._row())

    def __len__(self) -> int:
        return len(self._row())


@dataclass(frozen=True)
class Rating:
    """One point more of `difficulty` is about twice as long a search, for a person."""

    difficulty: float
    grade: str
    reasons: list[str]


@dataclass(frozen=True)
class Targets:
    """A way to each target that a hand makes.

    `missing` is empty unless the search is complete, and None for a range of more than a million.
    """

    cards: list[Exact]
    count: int
    complete: bool
    reached: dict[int, Expression] = field(repr=False)
    missing: list[int] | None = field(repr=False)
    bound: int | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Census:
    """`games` is hands times targets. Each of the `rows` has a `target`, its `solvable` hands and its `chance`."""

    hands: int
    games: int
    solvable: int
    perfect_hands: int
    chance: float
    complete: bool
    rows: list[dict[str, Any]] = field(repr=False)
    bound: int | None = field(default=None, repr=False)


class Puzzle(dict[str, Any]):
    """A row of a dataset: a dict of plain values with the command line's keys, which are attributes too."""

    def __init__(self, *row: Any, **fields: Any) -> None:
        super().__init__(*row, **fields)
        given = self.get("simplest")
        self.simplest = given if isinstance(given, Expression) else None
        if self.simplest is not None:
            self["simplest"] = str(self.simplest)

    @property
    def cards(self) -> list[int]:
        return cast(list[int], self["cards"])

    @property
    def target(self) -> int:
        return cast(int, self["target"])

    @property
    def difficulty(self) -> float | None:
        return self.get("difficulty")

    @property
    def grade(self) -> str | None:
        return self.get("grade")

    @property
    def game(self) -> str:
        return cast(str, self["game"])

    @property
    def rules(self) -> str | None:
        return self.get("rules")

    @property
    def prompt(self) -> str | None:
        return self.get("prompt")

    @property
    def trace(self) -> list[str] | None:
        return self.get("trace")

    @property
    def demonstration(self) -> str | None:
        return self.get("demonstration")

    @property
    def steps(self) -> list[str]:
        return [] if self.simplest is None else self.simplest.steps
