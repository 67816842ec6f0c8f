"""The commands, as functions."""

from __future__ import annotations

import dataclasses
import warnings
from typing import TYPE_CHECKING

from ._arguments import ask, ask_deck, exact_target, prepare
from ._core import GaveUp, Maker
from ._options import Cards, CheckOptions, DeckOptions, GenerateOptions, HandOptions, Number, SolveOptions, Span
from ._results import Census, Expression, Judgement, Move, Puzzle, Rating, Remaining, Solutions, Targets

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclasses.dataclass
class _One:
    simplest: Expression | None
    stopped: str | None


_ONE = Maker(_One)
_SOLUTIONS = Maker(Solutions)
_JUDGEMENT = Maker(Judgement)
_MOVES = Maker(Move, for_each_row=True)


def solve(cards: Cards, target: Number = 24, **options: Unpack[SolveOptions]) -> Solutions:
    """Every distinct solution, simplest first. `limit` lists fewer, and still counts all.

    `distinct` says when two count as one. If `timeout` or `memory` runs out, the result is not `complete`.
    """
    found: Solutions = ask("solve", cards, target, options, _SOLUTIONS)
    return found


def _one(found: _One) -> Expression | None:
    if found.stopped:
        raise GaveUp(found.stopped)
    return found.simplest


def solve_one(cards: Cards, target: Number = 24, **options: Unpack[SolveOptions]) -> Expression | None:
    """Any one solution, as fast as possible. None means that there is none; a spent budget raises `GaveUp`."""
    return _one(ask("solve", cards, target, options, _ONE, "first"))


def solve_simplest(cards: Cards, target: Number = 24, **options: Unpack[SolveOptions]) -> Expression | None:
    """The first that `solve` lists, without the work of counting the others. Otherwise it is as `solve_one`."""
    return _one(ask("solve", cards, target, options, _ONE, "simplest"))


def closest(cards: Cards, target: Number = 24, **options: Unpack[SolveOptions]) -> Solutions:
    """The solutions for `reached`: the target or, if that cannot be made, the nearest value that can."""
    found: Solutions = ask("solve", cards, target, options, _SOLUTIONS, "closest")
    return found


def check(answer: str | Expression, cards: Cards, target: Number = 24, **options: Unpack[CheckOptions]) -> Judgement:
    """Judges an expression, working, a claim of "no solution", or a whole response that ends with one.

    With `answer_tag`, such as "answer" or "boxed", only the last closed tag counts, and it must hold one expression.
    """
    if not isinstance(answer, (str, Expression)):
        raise ValueError(f"the answer comes first, and is text, not {type(answer).__name__}")
    utf8 = str(answer).encode(errors="replace")
    judged: Judgement = ask("check", cards, target, options, _JUDGEMENT, None, utf8)
    if utf8.isascii():
        return judged
    before, about = utf8[: judged.position], utf8[judged.position : judged.position + judged.length]
    return dataclasses.replace(judged, position=len(before.decode()), length=len(about.decode()))


def hints(cards: Cards, target: Number = 24, *, level: int = 4, **options: Unpack[HandOptions]) -> list[str]:
    """Up to `level` sentences: whether there is a solution, its last operation, a first step, all of it."""
    return list(ask("hint", cards, target, {**options, "level": level})["hints"])


def moves(cards: Cards, target: Number = 24, **options: Unpack[HandOptions]) -> list[Move]:
    """Each legal step from a hand, or from the `remaining` of an earlier move: labels for a process reward."""
    found: list[Move]
    if isinstance(cards, Remaining):
        if options.get("target_last"):
            raise ValueError("target_last: what remains after a move has no target in it, so give the target itself")
        if cards.position:
            found = prepare("hint", "moves", options)[0].ask([cards.position], exact_target(target), b"", 1, _MOVES)
            return found
        cards = list(cards)
    found = ask("hint", cards, target, options, _MOVES, "moves")
    return found


def rate(cards: Cards, target: Number = 24, **options: Unpack[HandOptions]) -> Rating | None:
    """How hard a person will find a puzzle. None if it has no solution."""
    found = ask("rate", cards, target, options)
    return None if found["grade"] is None else Rating(found["difficulty"], found["grade"], found["reasons"])


def targets(
    cards: Cards, targets: Span | None = None, *, first: bool = False, **options: Unpack[HandOptions]
) -> Targets:
    """Which of `targets`, by default 1 to 100, a hand can make, each with its simplest solution.

    With `first`, any solution will do. That is quicker, and the range may have any width.
    """
    found = ask("targets", cards, 0, {**options, "targets": targets, "first": first})
    reached = {row["target"]: row["solution" if first else "simplest"] for row in found["reached"]}
    return Targets(found["cards"], found["count"], found["complete"], reached, found["missing"], found.get("bound"))


def census(**options: Unpack[DeckOptions]) -> Census:
    """How many hands of a `game` make each of `targets`. `cards`, `size` and `copies` describe another deck."""
    found = ask_deck("census", options)
    del found["stopped"]
    return Census(**found)


def generate(count: int = 10, **options: Unpack[GenerateOptions]) -> list[Puzzle]:
    """Different puzzles: those that the command line gives for the `seed`. If fewer exist, all of them and a warning.

    `split` is "train" or "test", which share no hand. `exclude` takes hands, or rows that hold them, to leave out.
    `size=(3, 4)` mixes sizes, `shuffle_cards` unsorts the cards, and `explain` adds the worked `steps` to each row.
    `prompt` adds the puzzle in words, by "default" or a template with {cards}, {target} and {rules}; `trace` adds the
    log of a search; both together add a `demonstration` to train on. `difficulty=(3, 5)` keeps only those scores.
    """
    made = ask_deck("generate", {**options, "count": count})
    if made["stopped"]:
        raise GaveUp(made["stopped"])
    if made["shortage"]:
        warnings.warn(f"{count} is too many: {made['shortage']}", stacklevel=2)
    return [Puzzle(row) for row in made["puzzles"]]
