"""Where the puzzles of an `Env` come from."""

import random
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from . import _core
from ._arguments import deck_question, exact_cards, exact_puzzle, exact_target, question, spelled
from ._functions import check, targets
from ._options import Options

_PROMPT = "Make {target} from the numbers {cards}. {rules} Give one move at a time, such as a + b."


class Dealer:
    """The options of `generate`, read once. It never changes, so the copies of an `Env` share it."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        self._options = dict(options)
        self._rules = {name: value for name, value in options.items() if name in Options.__annotations__}
        self._deals, self._threads = deck_question("generate", {"threads": 1, **options})
        share = str(options.get("unsolvable") or 0)
        self.unsolvable = float(Fraction(share.removesuffix("%"))) / (100 if share.endswith("%") else 1)
        self.has_own_prompt = bool(options.get("prompt"))
        if not self.has_own_prompt:
            self._deals.set("prompt", _PROMPT + ' If it cannot be done, say "no solution".' * (self.unsolvable > 0))
        self._deals.set("count", "0")
        self._deals.ask([], "", b"", 1)  # This raises at a bad option.
        self._plays = question("play", self._rules)

    def __deepcopy__(self, memo: Any) -> "Dealer":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Dealer, (self._options,)

    def puzzle(self, chance: random.Random, cards: Any, target: Any) -> tuple[list[str], str]:
        """Whichever of the cards and the target is None is dealt."""
        if cards is None:
            cards, target = self._deal(chance, target)
        elif self._options.get("target_last"):
            return exact_puzzle(cards, target, True, self._plays)
        hand = exact_cards(cards, self._plays)
        return hand, exact_target(self._target_for(chance, hand) if target is None else target)

    def _deal(self, chance: random.Random, target: Any) -> tuple[list[int], int]:
        asked = _core.Question(self._deals)
        asked.set("count", "1")
        asked.set("seed", str(chance.getrandbits(63)))
        asked.set("unsolvable", str(int(chance.random() < self.unsolvable)))
        if target is not None:
            asked.set("targets", spelled("target", target))
        made = asked.ask([], "", b"", self._threads)
        if made["stopped"]:
            raise _core.GaveUp(made["stopped"])
        if not made["puzzles"]:
            raise ValueError(f"no puzzle suits these options: {made['shortage']}")
        return made["puzzles"][0]["cards"], made["puzzles"][0]["target"]

    def _target_for(self, chance: random.Random, hand: list[str]) -> int:
        """One of the game's targets that the hand makes or, as often as `unsolvable` says, that it does not."""
        first, last = self._deals.targets()
        if first == last:
            return first
        found = targets(hand, (first, last), first=True, **self._rules)
        if not found.complete:
            raise _core.GaveUp("it is not known which of the targets these cards make")
        made, missed = list(found.reached), found.missing or []
        return chance.choice(missed if missed and (chance.random() < self.unsolvable or not made) else made)

    def prompt(self, hand: list[str], target: str) -> str:
        return self._deals.prompt(hand, target)

    def play(self, hand: list[str], target: str, played: str, typed: str) -> dict[str, Any]:
        """How the round stands, if this is typed after the moves that were played."""
        asked = _core.Question(self._plays)
        asked.resume(played)
        return asked.ask(hand, target, typed.encode(errors="replace"), 1)

    def is_false_claim(self, hand: list[str], target: str, typed: str) -> bool:
        try:
            return check(typed, hand, target, **self._rules).verdict == "solution_exists"
        except _core.GaveUp:
            return False
