"""An exact reward, in the form that each training or evaluation framework calls.

The functions here are the methods of `Scorer()`: strict, and 1 or 0. For other options, use those of your own `Scorer`.
"""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, Any

from . import _core
from ._arguments import exact_cards, exact_puzzle, exact_target, question, reusable
from ._options import Cards, CheckOptions, Number, Options
from ._plain import parsed_json
from ._summary import Summary, Tally, each_row, pass_at_k

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Scorer",
    "Summary",
    "compute_score",
    "pass_at_k",
    "process_results",
    "score",
    "score_answer",
    "summary",
    "trl_reward",
    "verifiers_reward",
]


# An outcome is a verdict, or one of these two kinds of "unreadable", which say that strict mode found no closed tag.
_UNTAGGED = ("missing", "left_open")
_RULES = frozenset(Options.__annotations__)


class Scorer:
    """Scores 1 for a correct response, `format_score` for a wrong expression that can be read, and otherwise 0.

    `scores` sets the score of any verdict. It may also have "untagged", for the unreadable ones that lack the tag.
    It takes the options of `check`. `answer_tag` is "answer" unless you give another, or None for the tolerant mode.
    A row's own target wins over `target`, but `game` and each rule that you give win over a row's own `game` and
    `rules`. `cards_column` and `target_column` name fields that are not found by themselves. With `target_last`, the
    last number of each hand is its target.

    A bad puzzle, or a response of an unknown shape, raises ValueError; no text does. A claim of "no solution" that
    cannot be settled within `timeout`, by default 2 seconds, has the verdict "undecided".
    """

    def __init__(
        self,
        *,
        format_score: float = 0.0,
        scores: Mapping[str, float] | None = None,
        target: Number | None = None,
        cards_column: str | Sequence[str] | None = None,
        target_column: str | None = None,
        **options: Unpack[CheckOptions],
    ) -> None:
        self._options: dict[str, Any] = {"answer_tag": "answer", "timeout": 2, **reusable(options)}
        own = {"scores": scores and dict(scores), "cards_column": cards_column, "target_column": target_column}
        self._arguments = {"format_score": float(format_score), "target": target, **self._options}
        self._arguments.update((name, value) for name, value in own.items() if value)
        self._target = target
        self._usual_target = 24 if target is None else target  # For a direct call. A row must have some target.
        self._scores = _scores_by_outcome(float(format_score), scores or {})
        self._question = question("check", self._options)
        self._target_last = bool(options.get("target_last"))
        self._reader = self._reader_for(None)
        self._reads_usual_names = not (cards_column or target_column or self._target_last)
        self._variants: dict[tuple[tuple[str, Any], ...], Scorer] = {}
        self._row_questions: dict[tuple[str, str], _core.Question] = {}
        self._rules = self._question.rules()
        self._awaits_tag = True  # No response has had its tag closed, and there has been no warning of that.
        self._has_seen_hand = False
        self._warnings: set[str] = set()

    def __getstate__(self) -> dict[str, Any]:
        return dict(self._arguments)

    def __setstate__(self, state: dict[str, Any]) -> None:
        Scorer.__init__(self, **state)

    def __repr__(self) -> str:
        return f"Scorer({', '.join(f'{name}={value!r}' for name, value in self._arguments.items())})"

    def _with(self, **changes: Any) -> Scorer:
        key = tuple((name, repr(value)) for name, value in changes.items())
        if key not in self._variants:
            self._variants[key] = Scorer(**{**self._arguments, **changes})
        return self._variants[key]

    def _reader_for(self, answer_column: str | None) -> _core.Reader:
        cards = self._arguments.get("cards_column", [])
        return _core.Reader(
            cards.split(",") if isinstance(cards, str) else list(cards),
            self._arguments.get("target_column", ""),
            answer_column or "",
            self._target_last,
            self._question,
        )

    def _question_for(self, game: str, rules: str) -> _core.Question:
        asked = self._row_questions.get((game, rules))
        if asked is None:
            asked = self._question.for_row(game, rules)
            if len(self._row_questions) < 1000:  # Each row might require other cards.
                self._row_questions[game, rules] = asked
        return asked

    def _outcome(self, response: Any, cards: Cards, target: Number, asked: _core.Question) -> str:
        text = response if type(response) is str else _text_of(response)
        if outcome := asked.quick_outcome(cards, target, text):
            return outcome
        puzzle = exact_cards(cards, asked), exact_target(target)
        try:
            judged = asked.ask(*puzzle, text.encode(errors="replace"), 1)
        except (_core.GaveUp, ValueError, MemoryError):
            asked.ask(*puzzle, b"", 1)  # This raises if the fault is the puzzle's.
            return "undecided"
        return str(judged["tag"] if judged["tag"] in _UNTAGGED else judged["verdict"])

    def _outcome_for(self, response: Any, cards: Cards, target: Number | None) -> str:
        if self._target_last:
            hand, last = exact_puzzle(cards, target, True, self._question)
            return self._outcome(response, hand, last, self._question)
        return self._outcome(response, cards, self._usual_target if target is None else target, self._question)

    def _outcome_in(self, response: Any, puzzle: _core.Puzzle) -> str:
        cards, target, game, rules = puzzle
        asked = self._question_for(game, rules) if game or rules else self._question
        return asked.quick_outcome(cards, target, response) or self._outcome(response, cards, target, asked)

    def _warn(self, message: str) -> None:
        if message not in self._warnings:
            self._warnings.add(message)
            warnings.warn(message, stacklevel=3)

    def _watch_tags(self, outcomes: Sequence[str], responses: Sequence[Any]) -> None:
        """Warns if the responses score nothing only because of how they are tagged."""
        if any(each not in _UNTAGGED for each in outcomes):
            self._awaits_tag = False
            return
        other, mark = ("answer", "<answer>") if self._options["answer_tag"] == "boxed" else ("boxed", "\\boxed{")
        is_open = self._awaits_tag and "left_open" in outcomes
        if is_open or any(mark in _text_of(each) for each in responses):
            self._awaits_tag = False
            found = "" if is_open else f'. These need answer_tag="{other}"'
            self._warn(self._question.untagged(is_open) + found)

    def _score(self, outcome: str, response: Any) -> float:
        if self._awaits_tag:
            self._watch_tags([outcome], [response])
        return self._scores[outcome]

    def _score_row(self, response: Any, row: Any) -> float:
        outcome = self._outcome_in(response, self._reader.puzzle(row, self._target))
        return self._score(outcome, response) if self._awaits_tag else self._scores[outcome]

    def verdict(self, response: Any, cards: Cards, target: Number | None = None) -> str:
        """The verdict of `check` on a response: text, chat messages, or the reply of a chat API."""
        outcome = self._outcome_for(response, cards, target)
        self._score(outcome, response)  # This may warn.
        return _verdict(outcome)

    def __call__(self, response: Any, cards: Cards, target: Number | None = None) -> float:
        """The score of such a response. The target is by default the scorer's own, and else 24."""
        return self._score(self._outcome_for(response, cards, target), response)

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
    ) -> Any:
        """For verl and TinyZero. `ground_truth` has "numbers" and "target"; verl's `reward_kwargs` are a Scorer's.

        The score is a float. verl's `batch` manager gives lists, under the plurals of these names, and gets a list.
        """
        scorer = self
        if options:
            if "solution_strs" in options:
                return self._compute_scores(**options)
            scorer = self._with(**options)
        # Reading a row costs as much as a verdict, so the usual one goes straight to the judge.
        if type(ground_truth) is dict and len(ground_truth) == 2 and scorer._reads_usual_names:
            quick = scorer._question.quick_outcome(
                ground_truth.get("numbers"), ground_truth.get("target"), solution_str
            )
            if quick is not None and not scorer._awaits_tag:
                return scorer._scores[quick]
        return scorer._score_row(solution_str, ground_truth)

    def _compute_scores(
        self, solution_strs: Any, ground_truths: Any, data_sources: Any = None, extra_infos: Any = None, **options: Any
    ) -> list[float]:
        pairs = zip(solution_strs, ground_truths, strict=True)
        return [self.compute_score(None, text, truth, **options) for text, truth in pairs]

    def trl_reward(
        self, prompts: Any = None, completions: Sequence[Any] = (), completion_ids: Any = None, **columns: Any
    ) -> list[float | None]:
        """For TRL's `reward_funcs`. A row with no hand belongs to another task, and gets None."""
        lists = {
            name: cells
            for name, cells in columns.items()
            if hasattr(cells, "__len__") and not isinstance(cells, str | Mapping) and len(cells) == len(completions)
        }
        outcomes: list[str | None] = []
        faults: list[_core.NoHand] = []
        for completion, *cells in zip(completions, *lists.values(), strict=True):
            try:
                puzzle = self._reader.puzzle(dict(zip(lists, cells, strict=True)), self._target)
                outcomes.append(self._outcome_in(completion, puzzle))
            except _core.NoHand as fault:
                outcomes.append(None)
                faults.append(fault)
        if len(faults) < len(outcomes):
            self._has_seen_hand = True
            ours = (
                [each for each, outcome in zip(completions, outcomes, strict=True) if outcome]
                if faults
                else completions
            )
            self._watch_tags([each for each in outcomes if each], ours)
        elif faults:
            unnamed = [fault for fault in faults if isinstance(fault, _core.NoColumn)]
            if unnamed and not self._has_seen_hand:
                raise ValueError(str(unnamed[0]))
            self._warn("no row of a batch has a hand, so each gets None. If they are ours, cards_column names it")
        return [self._scores[each] if each else None for each in outcomes]

    def verifiers_reward(self, completion: Any, **row: Any) -> float:
        """For verifiers. The puzzle is in the row's columns, or in its `info`."""
        return self._score_row(completion, row)

    def process_results(self, doc: Mapping[str, Any], results: Sequence[Any]) -> dict[str, float]:
        """For lm-evaluation-harness, which takes stop strings off, so an open tag will do. Repeats give their mean."""
        scorer = self._with(open_tag=self._options.get("open_tag", True))
        return {"exact_match": fmean(scorer._score_row(text, doc) for text in _core.samples_in(results[0]))}

    def score_answer(self, answer: str | None, entry: Mapping[str, Any]) -> float:
        """For reasoning-gym's countdown and puzzle24, which pass the answer without its tag and allow unary minus."""
        about = entry.get("metadata") or entry
        about = parsed_json(about.encode()) if isinstance(about, str) else about  # As a Parquet file keeps it.
        is_24 = hasattr(about, "get") and about.get("source_dataset") == "puzzle24"
        scorer = self._with(answer_tag="answer", target=24 if is_24 else self._target)
        _, _, game, rules = scorer._reader.puzzle(entry, scorer._target)
        if not (game or rules):  # A row of ours says for itself whether unary minus is allowed.
            scorer = scorer._with(unary_minus=self._options.get("unary_minus", True))
        inside = _text_of(answer).strip().removeprefix("<answer>").removesuffix("</answer>")
        return scorer._score_row("" if "<" in inside else f"<answer>{inside}</answer>", entry)

    def summary(
        self,
        rows: Any,
        *,
        answer_column: str | None = None,
        id_column: str | None = None,
        k: int | Iterable[int] = 1,
        by: str | None = None,
        **options: Any,
    ) -> Summary:
        """Grades a run: a list of rows, a DataFrame, a Dataset, or a JSON document that wraps its rows.

        Each row has a puzzle and a response, or a list of them. For pass@k, rows are grouped by `id_column`, or else by
        puzzle. Other options are a Scorer's. It raises if no response has the tag.

        `by` fills `groups`. It is "grade" or "size", which are the puzzle's own, or the name of any other column.
        """
        scorer = self._with(**reusable(options)) if options else self
        reader = scorer._reader_for(answer_column)
        column = "" if by in (None, "grade", "size") else str(by)
        rates = question("rate", {name: value for name, value in scorer._options.items() if name in _RULES})
        tally = Tally()
        keys: dict[Any, tuple[Any, ...]] = {}  # Of each prompt, by its id if it has one.
        grades: dict[Any, str] = {}
        has_column = not column
        seen: set[str] = set()  # The outcomes of responses that are not blank.
        doubts: set[str] = set()
        for index, row in enumerate(each_row(rows, reader.fit)):
            try:
                puzzle, texts, name, doubt, cell = reader.run(row, scorer._target, id_column or "", column)
                outcomes = [scorer._outcome_in(text, puzzle) for text in texts]
                key = scorer._key_of(puzzle)
                prompt = name or key
                if keys.setdefault(prompt, key) != key:
                    raise ValueError(f"an earlier row with the {id_column} {name} has another puzzle")
            except ValueError as fault:
                raise ValueError(f"row {index}: {fault}") from None
            if prompt not in grades:
                grades[prompt] = _grade(puzzle, rates)
            has_column |= bool(cell)
            group = grades[prompt] if by == "grade" else len(puzzle[0]) if by == "size" else next(iter(cell), None)
            tally.add(prompt, [_verdict(each) for each in outcomes], *([group] if by else []))
            seen.update(outcome for outcome, text in zip(outcomes, texts, strict=True) if text.strip())
            if doubt and doubt not in doubts:
                doubts.add(doubt)
                warnings.warn(f"row {index} {doubt}", stacklevel=2)
        if not keys:
            raise ValueError("there are no rows")
        if not has_column:
            raise ValueError(f'by: no row has a field "{by}". It may also be "grade" or "size"')
        if seen and seen.issubset(_UNTAGGED):
            raise ValueError(scorer._question.untagged("left_open" in seen))
        return tally.summary(grades, list(k) if isinstance(k, Iterable) else [k])

    def _key_of(self, puzzle: _core.Puzzle) -> tuple[Any, ...]:
        cards, target, game, rules = puzzle
        game, rules = self._question_for(game, rules).rules() if game or rules else self._rules
        return game, rules, exact_target(target), *(cards if "in-order" in rules else sorted(cards))


def _grade(puzzle: _core.Puzzle, rates: _core.Question) -> str:
    cards, target, game, rules = puzzle
    try:
        asked = rates.for_row(game, rules) if game or rules else rates
        rated = asked.ask([str(card) for card in cards], exact_target(target), b"", 1)
    except (_core.GaveUp, ValueError):
        return "unrated"
    return str(rated["grade"] or "unsolvable")


def _scores_by_outcome(format_score: float, given: Mapping[str, float]) -> dict[str, float]:
    # A false "no solution" needs no work at all, so it must not earn what a real attempt does.
    scores = dict.fromkeys(_core.verdicts, format_score)
    scores.update(correct=1.0, unreadable=0.0, solution_exists=0.0, undecided=0.0)
    if unknown := set(given) - {*scores, "untagged"}:
        raise ValueError(f"scores: {min(map(repr, unknown))} is not one of {', '.join(scores)}, untagged")
    scores.update((verdict, float(score)) for verdict, score in given.items())
    return scores | dict.fromkeys(_UNTAGGED, scores.get("untagged", scores["unreadable"]))


def _verdict(outcome: str) -> str:
    return "unreadable" if outcome in _UNTAGGED else outcome


def _text_of(response: Any) -> str:
    text, *more = _core.samples_in(response)
    if more:
        raise ValueError("the response is a list of several: score each by itself, or use summary")
    return text


score = Scorer()
compute_score = score.compute_score
trl_reward = score.trl_reward
verifiers_reward = score.verifiers_reward
process_results = score.process_results
score_answer = score.score_answer
summary = score.summary
