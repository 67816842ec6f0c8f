"""The figures of a graded run."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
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
    """A graded run. `pass_at` is the mean over puzzles, and `grades` has the verdicts for each grade of puzzle."""

    puzzles: int
    responses: int
    accuracy: float
    pass_at: dict[int, float]
    verdicts: dict[str, int]
    grades: dict[str, dict[str, int]]


def summarize(puzzles: Sequence[tuple[str, Counter[str]]], k: int | Iterable[int]) -> Summary:
    """From each puzzle's grade and verdicts."""
    grades: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for grade, counts in puzzles:
        grades[grade].update(counts)
    verdicts = sum(grades.values(), Counter[str]())
    return Summary(
        len(puzzles),
        verdicts.total(),
        verdicts["correct"] / verdicts.total(),
        {
            each: fmean(pass_at_k(counts.total(), counts["correct"], each) for _, counts in puzzles)
            for each in (k if isinstance(k, Iterable) else [k])
        },
        dict(verdicts.most_common()),
        {grade: dict(counts.most_common()) for grade, counts in grades.items()},
    )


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
