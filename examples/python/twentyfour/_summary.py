"""The figures of a graded run."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from statistics import fmean
from typing import Any


def pass_at_k(n: int, c: int, k: int) -> float:
    """The unbiased chance that any of `k` samples is correct, given that `c` of `n` were."""
    if not (0 <= c <= n and 1 <= k <= n):
        raise ValueError(f"pass@{k} needs 1 <= k <= n and 0 <= c <= n, but n is {n} and c is {c}")
    return float(1 - Fraction(math.comb(n - c, k), math.comb(n, k)))


@dataclass(frozen=True)
class Summary:
    """A graded run. `pass_at` is the mean over puzzles, and `grades` has the verdicts for each grade of puzzle.

    `groups` has a summary for each value of what `by` names.
    """

    puzzles: int
    responses: int
    accuracy: float
    pass_at: dict[int, float]
    verdicts: dict[str, int]
    grades: dict[str, dict[str, int]]
    groups: "dict[Any, Summary]" = field(default_factory=dict)

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update({"groups": {}, **state})


_GRADES = ["easy", "medium", "hard", "fiendish", "unsolvable", "unrated"]


class Tally:
    """The verdicts on each puzzle, in all and in each group."""

    def __init__(self) -> None:
        self._all: defaultdict[Any, Counter[str]] = defaultdict(Counter)
        self._groups: defaultdict[Any, Tally] = defaultdict(Tally)

    def add(self, puzzle: Any, verdicts: list[str], *group: Any) -> None:
        self._all[puzzle].update(verdicts)
        for value in group:
            self._groups[value].add(puzzle, verdicts)

    def summary(self, grades: Mapping[Any, str], ks: Collection[int]) -> Summary:
        """Given the grade of each puzzle."""
        by_grade: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for puzzle, counts in self._all.items():
            by_grade[grades[puzzle]].update(counts)
        verdicts = sum(by_grade.values(), Counter[str]())
        return Summary(
            len(self._all),
            verdicts.total(),
            verdicts["correct"] / verdicts.total(),
            {k: fmean(pass_at_k(counts.total(), counts["correct"], k) for counts in self._all.values()) for k in ks},
            dict(verdicts.most_common()),
            {grade: dict(counts.most_common()) for grade, counts in by_grade.items()},
            {value: self._groups[value].summary(grades, ks) for value in sorted(self._groups, key=_place)},
        )


def _place(value: Any) -> tuple[int, Any]:
    """Grades from the easiest, numbers from the lowest, and the rest as they came."""
    if value in _GRADES:
        return 0, _GRADES.index(value)
    return (1, value) if isinstance(value, int | float) else (2, 0)


def each_row(rows: Any, fit: Callable[[Any], int]) -> Iterator[Any]:
    """The rows of a list, a Dataset or a DataFrame, or of the one list in a document that has the best `fit`."""
    if isinstance(rows, str | bytes) or not isinstance(rows, Iterable):
        raise ValueError("give the rows themselves, as in [json.loads(line) for line in open(path)]")
    if hasattr(rows, "itertuples"):
        return (dict(zip(rows.columns, row, strict=True)) for row in rows.itertuples(index=False, name=None))
    if hasattr(rows, "iter_rows"):
        return iter(rows.iter_rows(named=True))
    if not isinstance(rows, Mapping):
        return iter(rows)
    lists = [(max(map(fit, islice(items, 50)), default=0), path, items) for path, items in _lists(rows, "")]
    best = max((each[0] for each in lists), default=0)
    if best <= fit(rows):
        return iter([rows])
    paths = [(path, items) for how_well, path, items in lists if how_well == best]
    if len(paths) > 1:
        raise ValueError(f"both {paths[0][0]} and {paths[1][0]} are lists of rows: give one of them")
    return iter(paths[0][1])


def _lists(document: Mapping[Any, Any], path: str) -> Iterator[tuple[str, Any]]:
    for name, value in document.items():
        if isinstance(value, Mapping):
            yield from _lists(value, f"{path}[{name!r}]")
        elif isinstance(value, list) or hasattr(value, "column_names"):
            yield f"{path}[{name!r}]", value
