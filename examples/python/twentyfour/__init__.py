"""Solves the 24 game and its relatives exactly, judges answers, and makes puzzles.

A card or a target is an int, a Fraction, a NumPy integer or a string such as "K" or "3/4"; a hand is any sequence of
them, or one string. Keyword options have the command line's names, with _ for -. Every function takes `game`, `steps`,
`ops`, `any_cards`, `join`, `in_order`, `decimals`, `repeating`, `unary_minus`, `max_parens`, `faces`, `require`,
`min_cards`, `max_cards`, `notation`, `parens`, `timeout` (seconds) and `memory` (MB).

Bad input raises ValueError. A search that runs out of budget raises `GaveUp`, or marks its list as not `complete`.
"""

from . import rewards
from ._core import GaveUp
from ._core import version as __version__
from ._env import Env
from ._functions import census, check, closest, generate, hints, moves, rate, solve, solve_one, solve_simplest, targets
from ._results import Census, Expression, Judgement, Move, Puzzle, Rating, Solutions, Targets

__all__ = [
    "Census",
    "Env",
    "Expression",
    "GaveUp",
    "Judgement",
    "Move",
    "Puzzle",
    "Rating",
    "Solutions",
    "Targets",
    "__version__",
    "census",
    "check",
    "closest",
    "generate",
    "hints",
    "moves",
    "rate",
    "rewards",
    "solve",
    "solve_one",
    "solve_simplest",
    "targets",
]
