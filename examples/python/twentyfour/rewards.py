"""An exact reward, in the form that each training or evaluation framework calls.

The functions here are the methods of `Scorer()`: strict, and 1 or 0. For other options, use those of your own `Scorer`.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import fmean
from typing import TYPE_CHECKING, Any

from ._arguments import exact_cards, exact_target, question
from ._core import GaveUp, Question
from ._functions import rate
from ._options import Cards, CheckOptions, Number
from ._rows import is_chat, puzzle_in, target_in, text_of, without_prompt

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Scorer",
    "Summary",
    "compute_score",
    "compute_scores",
    "pass_at_k",
    "process_results",
    "score",
    "score_answer",
    "summary",
    "trl_reward",
    "verifiers_reward",
]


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


class Scorer:
    """Scores 1 for a correct response, `format_score` for a wrong one that can be read, and otherwise 0.

    It takes the options of `check`. `answer_tag` is "answer" unless you give another, or None for the tolerant mode.
    A row's own `game` counts unless you give one, and `target` is for rows that have none.

    A bad puzzle raises ValueError; no response does. A claim of "no solution" that cannot be settled within `timeout`,
    by default 2 seconds, has the verdict "undecided" and scores 0.
    """

    def __init__(
        self, *, format_score: float = 0.0, target: Number | None = None, **options: Unpack[CheckOptions]
    ) -> None:
        self._format_score = float(format_score)
        self._target = target
        self._options: dict[str, Any] = {"answer_tag": "answer", "timeout": 2, **options}
        self._question = question("check", self._options)
        self._scores = {"correct": 1.0, "unreadable": 0.0, "undecided": 0.0}
        self._variants: dict[tuple[tuple[str, Any], ...], Scorer] = {}

    def __getstate__(self) -> dict[str, Any]:
        return {"format_score": self._format_score, "target": self._target, **self._options}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Scorer.__init__(self, **state)

    def __repr__(self) -> str:
        return f"Scorer({', '.join(f'{name}={value!r}' for name, value in self.__getstate__().items())})"

    def _with(self, **changes: Any) -> Scorer:
        key = tuple((name, repr(value)) for name, value in changes.items())
        if key not in self._variants:
            self._variants[key] = Scorer(**{**self.__getstate__(), **changes})
        return self._variants[key]

    def _puzzle(self, row: Any) -> tuple[Scorer, Any, Any]:
        """The scorer for a row's game, its cards and its target."""
        cards, puzzle = puzzle_in(row)
        target = puzzle.get("target")
        if target is None and (target := target_in(row)) is None and (target := self._target) is None:
            raise ValueError(
                f"no field is called target, among {tuple(puzzle.keys())}: add one, or use Scorer(target=24)"
            )
        game = puzzle.get("game")
        has_own_game = isinstance(game, str) and not self._options.get("game")
        return self._with(game=game) if has_own_game else self, cards, target

    def verdict(self, response: Any, cards: Cards, target: Number = 24) -> str:
        """The verdict of `check` on a response: text, or chat messages."""
        return self._question.quick_verdict(cards, target, response) or _verdict(
            self._question, response, cards, target
        )

    def __call__(self, response: Any, cards: Cards, target: Number = 24) -> float:
        """The score of a response: text, or chat messages."""
        return self._scores.get(self.verdict(response, cards, target), self._format_score)

    def _score_row(self, response: Any, row: Any) -> float:
        scorer, cards, target = self._puzzle(row)
        return self._scores.get(scorer.verdict(response, cards, target), self._format_score)

    def compute_score(
        self,
        data_source: Any = None,
        solution_str: Any = None,
        ground_truth: Any = None,
        extra_info: Any = None,
        *,
        reward_router_address: Any = None,
        reward_model_tokenizer: Any = None,
        **options: Any,
    ) -> float:
        """For verl and TinyZero. `ground_truth` has "numbers" and "target"; verl's `reward_kwargs` are a Scorer's."""
        scorer = self._with(**options) if options else self
        # A call in Python costs a tenth of a verdict, so the usual text and puzzle go straight to the judge.
        is_plain = type(solution_str) is str and "ssistant" not in solution_str
        text = solution_str if is_plain else without_prompt(text_of(solution_str), data_source is None)
        if type(ground_truth) is dict and len(ground_truth) == 2:
            verdict = scorer._question.quick_verdict(ground_truth.get("numbers"), ground_truth.get("target"), text)
            if verdict is not None:
                return scorer._scores.get(verdict, scorer._format_score)
        return scorer._score_row(text, ground_truth)

    def compute_scores(
        self,
        data_sources: Any,
        solution_strs: Sequence[str],
        ground_truths: Sequence[Any],
        extra_infos: Any = None,
        **options: Any,
    ) -> list[float]:
        """For verl's batch reward manager."""
        rows = zip(data_sources, solution_strs, ground_truths, strict=True)
        return [self.compute_score(*row, **options) for row in rows]

    def trl_reward(
        self, prompts: Any = None, completions: Sequence[Any] = (), completion_ids: Any = None, **columns: Any
    ) -> list[float]:
        """For TRL's `reward_funcs`. The dataset has a column "cards", "nums" or "numbers", and "target"."""
        lists = {
            name: cells
            for name, cells in columns.items()
            if hasattr(cells, "__len__") and len(cells) == len(completions)
        }
        return [
            self._score_row(completion, {name: cells[index] for name, cells in lists.items()})
            for index, completion in enumerate(completions)
        ]

    def verifiers_reward(self, completion: Any, **row: Any) -> float:
        """For a Rubric of verifiers. The puzzle is in the row's columns, or in its `info`."""
        return self._score_row(completion, row)

    def process_results(self, doc: Mapping[str, Any], results: Sequence[Any]) -> dict[str, float]:
        """For a task of lm-evaluation-harness, whose metric is `exact_match`. Repeats give their mean."""
        return {"exact_match": fmean(self._score_row(response, doc) for response in _samples(results[0]))}

    def score_answer(self, answer: str | None, entry: Mapping[str, Any]) -> float:
        """For reasoning-gym's countdown and puzzle24, which pass the answer without its tag and allow unary minus."""
        is_24 = puzzle_in(entry)[1].get("source_dataset") == "puzzle24"
        scorer = self._with(
            answer_tag="answer",
            unary_minus=self._options.get("unary_minus", True),
            target=24 if is_24 else self._target,
        )
        inside = text_of(answer).strip().removeprefix("<answer>").removesuffix("</answer>")
        return scorer._score_row("" if "<" in inside else f"<answer>{inside}</answer>", entry)

    def summary(self, rows: Iterable[Any], *, answer_column: str = "response", k: int | Iterable[int] = 1) -> Summary:
        """Grades a run. Each row has a puzzle and a response, or a list of them; a puzzle may have several rows."""
        by_puzzle: defaultdict[tuple[Scorer, tuple[str, ...], str], Counter[str]] = defaultdict(Counter)
        for row in rows:
            scorer, cards, target = self._puzzle(row)
            if answer_column not in row:
                raise ValueError(f"no field is called {answer_column}, among {tuple(row)}: name one with answer_column")
            by_puzzle[scorer, scorer._hand_key(cards), exact_target(target)].update(
                scorer.verdict(response, cards, target) for response in _samples(row[answer_column])
            )
        if not by_puzzle:
            raise ValueError("there are no rows")
        grades: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for (scorer, cards, target), counts in by_puzzle.items():
            grades[scorer._grade(cards, target)].update(counts)
        verdicts = sum(grades.values(), Counter[str]())
        pass_at = {
            each: fmean(pass_at_k(counts.total(), counts["correct"], each) for counts in by_puzzle.values())
            for each in (k if isinstance(k, Iterable) else [k])
        }
        return Summary(
            len(by_puzzle),
            verdicts.total(),
            verdicts["correct"] / verdicts.total(),
            pass_at,
            dict(verdicts.most_common()),
            {grade: dict(counts.most_common()) for grade, counts in grades.items()},
        )

    def _hand_key(self, cards: Cards) -> tuple[str, ...]:
        return tuple(exact_cards(cards) if self._options.get("in_order") else sorted(exact_cards(cards)))

    def _grade(self, cards: Cards, target: Number) -> str:
        rules = {name: value for name, value in self._options.items() if name not in ("answer_tag", "unary_minus")}
        try:
            rating = rate(cards, target, **rules)
        except (GaveUp, ValueError):
            return "unrated"
        return "unsolvable" if rating is None else rating.grade


def _verdict(asked: Question, response: Any, cards: Cards, target: Number) -> str:
    puzzle = exact_cards(cards), exact_target(target)
    try:
        return str(asked.ask(*puzzle, text_of(response).encode(errors="replace"), 1)["verdict"])
    except (GaveUp, ValueError, MemoryError):
        asked.ask(*puzzle, b"", 1)  # This raises if the fault is the puzzle's.
        return "undecided"


def _samples(responses: Any) -> Sequence[Any]:
    responses = responses.tolist() if hasattr(responses, "tolist") else responses
    return responses if isinstance(responses, list | tuple) and responses and not is_chat(responses) else [responses]


score = Scorer()
compute_score = score.compute_score
compute_scores = score.compute_scores
trl_reward = score.trl_reward
verifiers_reward = score.verifiers_reward
process_results = score.process_results
score_answer = score.score_answer
summary = score.summary
