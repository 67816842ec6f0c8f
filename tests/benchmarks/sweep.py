"""Times every question, for 4 to 8 cards, through C++, the command line, Python and the page. `sweep` runs it.

It prints a Markdown table, and fails if two of them give different results.
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import twentyfour as tf

Puzzle = tuple[list[int], int, str]  # Cards, target and answer. For a deck: its highest card and size, and a number.
Timed = tuple[float, list[list[Any]]]  # Seconds, and the results for each puzzle.
Options = dict[str, Any]


@dataclass
class Question:
    name: str  # As in sweep.cpp.
    command: str = ""  # The service's, or the page's own. With none, only C++ can ask.
    options: Options | None = None
    read: Callable[[Any], list[Any]] = list  # The results, from a record of the command line or the page.
    python: Callable[..., list[Any]] | None = None


def listed(record: Any) -> list[Any]:
    return [record["count"], *record["solutions"]]


def solutions(found: tf.Solutions) -> list[Any]:
    return [found.count, *map(str, found)]


def printed(solution: Any) -> list[Any]:
    return [] if solution is None else [str(solution)]


def score(difficulty: Any) -> list[Any]:
    return [] if difficulty is None else [round(100 * float(difficulty))]


# fmt: off
QUESTIONS = [
    Question("all", "solve", {}, listed, lambda c, t, a, o: solutions(tf.solve(c, t, **o))),
    Question("first 50", "solve", {"limit": 50}, listed, lambda c, t, a, o: solutions(tf.solve(c, t, **o))),
    Question("essential", "solve", {"limit": 50, "distinct": "essential"}, listed,
             lambda c, t, a, o: solutions(tf.solve(c, t, **o))),
    Question("count", "solve", {"limit": 0}, listed, lambda c, t, a, o: [tf.solve(c, t, **o).count]),
    Question("stream"),
    Question("one", "solve", {"first": True}, lambda r: r["solutions"],
             lambda c, t, a, o: printed(tf.solve_one(c, t, threads=1))),
    Question("simplest", "solve", {"simplest": True}, lambda r: r["solutions"],
             lambda c, t, a, o: printed(tf.solve_simplest(c, t, threads=1))),
    Question("is solvable"),
    Question("closest", "solve", {"closest": True, "limit": 1}, listed,
             lambda c, t, a, o: solutions(tf.closest(c, t, limit=1, threads=1))),
    Question("targets", "targets", {}, lambda r: [each["simplest"] for each in r["reached"]],
             lambda c, t, a, o: list(map(str, tf.targets(c).reached.values()))),
    Question("targets, first", "targets", {"first": True}, lambda r: [each["solution"] for each in r["reached"]],
             lambda c, t, a, o: list(map(str, tf.targets(c, first=True).reached.values()))),
    Question("moves", "hint", {"moves": True}, lambda r: [each["move"] + "!" * each["solvable"] for each in r["moves"]],
             lambda c, t, a, o: [each.move + "!" * each.solvable for each in tf.moves(c, t)]),
    Question("hints", "hint", {"level": 4}, lambda r: r["hints"], lambda c, t, a, o: tf.hints(c, t)),
    Question("route", "route", {}, lambda r: [len(r["moves"])] if r else []),
    Question("rate", "rate", {}, lambda r: score(r["difficulty"]),
             lambda c, t, a, o: score(getattr(tf.rate(c, t), "difficulty", None))),
    Question("check", "check", {}, lambda r: [r["verdict"]], lambda c, t, a, o: [tf.check(a, c, t).verdict]),
    Question("generate", "generate", {}, lambda r: [each["simplest"] for each in r["puzzles"]],
             lambda c, t, a, o: [each["simplest"] for each in tf.generate(**o)]),
    Question("trace", "generate", {"trace": True}, lambda r: [each["trace"][-1] for each in r["puzzles"]],
             lambda c, t, a, o: [each["trace"][-1] for each in tf.generate(**o)]),
    Question("census", "census", {}, lambda r: [r["solvable"]], lambda c, t, a, o: [tf.census(**o).solvable]),
]
# fmt: on
DECKS = ("generate", "census")
CENSUS_CARDS = {4: 50, 5: 20, 6: 10, 7: 6, 8: 4}  # The highest card, so that each census takes a moment.


def deal(question: Question, size: int, count: int) -> list[Puzzle]:
    """Cards from 1 to 13. Targets are spread evenly in their logarithm, up to 100 for four cards and 10^4 for eight."""
    if question.command in DECKS:
        return [([CENSUS_CARDS[size], size], 997, "") if question.command == "census" else ([13, size], count, "")]
    seeded = random.Random(size)
    puzzles = []
    for _ in range(count):
        cards = sorted(seeded.randint(1, 13) for _ in range(size))
        target = round(10 ** seeded.uniform(size / 2 - 1, size / 2 + (question.name == "closest")))
        answer = tf.solve_one(cards, target) or " + ".join(map(str, cards)) if question.name == "check" else ""
        puzzles.append((cards, target, str(answer)))
    return puzzles


def options_of(question: Question, puzzle: Puzzle) -> Options:
    options = dict(question.options or {})
    if question.command in DECKS:
        (highest, size), number, _ = puzzle
        options |= {"cards": f"1..{highest}", "size": size}
        options |= {"targets": number} if question.command == "census" else {"targets": "100..999", "count": number}
    return options


def run(words: list[Any], given: str) -> tuple[float, list[str]]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(words, input=given, capture_output=True, text=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if not done.stdout:
        sys.exit(f"{words}: {done.stderr}")
    return sum(after[:2]) - sum(before[:2]), done.stdout.splitlines()


class Doors:
    def __init__(self, build: Path) -> None:
        self.library = build / "release/tests/twentyfour_sweep"
        self.program = build / "release/twentyfour"
        self.start_up = min(run([self.program, "4", "6"], "")[0] for _ in range(10))
        # A browser begins with quickly compiled code, and optimises what is hot. This times the optimised code.
        node = ["node", "--no-liftoff", "--no-wasm-lazy-compilation", Path(__file__).with_suffix(".mjs"), build / "web"]
        self.node = subprocess.Popen(list(map(str, node)), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def cpp(self, question: Question, puzzles: list[Puzzle]) -> Timed:
        given = "".join(f"{target};{cards};{answer}\n" for cards, target, answer in puzzles)
        *lines, seconds = run([self.library, question.name], given)[1]
        return float(seconds), [line.split("\t")[:-1] for line in lines]

    def command_line(self, question: Question, puzzles: list[Puzzle]) -> Timed | None:
        if question.python is None:
            return None
        options = options_of(question, puzzles[0]).items()
        words = [self.program, question.command, "--format=json", "--threads=1"]
        words += [f"--{name}" if value is True else f"--{name}={value}" for name, value in options]
        rows = [{"cards": c, "target": t} | ({"answer": a} if a else {}) for c, t, a in puzzles]
        is_deck = question.command in DECKS
        seconds, lines = run(words + ([] if is_deck else ["--input=-"]), "".join(json.dumps(r) + "\n" for r in rows))
        records = [json.loads(line) for line in lines]
        records = [{"puzzles": records}] if question.command == "generate" else records
        return max(seconds - self.start_up, 1e-6), list(map(question.read, records))

    def python(self, question: Question, puzzles: list[Puzzle]) -> Timed | None:
        if question.python is None:
            return None
        options = options_of(question, puzzles[0]) | {"threads": 1}
        start = time.process_time()
        results = [question.python(cards, target, answer, options) for cards, target, answer in puzzles]
        return time.process_time() - start, results

    def page(self, question: Question, puzzles: list[Puzzle]) -> Timed | None:
        if not question.command:
            return None
        options = options_of(question, puzzles[0])
        requests = [{"cards": list(map(str, c)), "target": str(t), "answer": a} for c, t, a in puzzles]
        requests = [{"options": options} | ({} if question.command in DECKS else each) for each in requests]
        assert self.node.stdin and self.node.stdout
        print(json.dumps([question.command, requests]), file=self.node.stdin, flush=True)
        seconds, replies = json.loads(self.node.stdout.readline())
        return seconds, list(map(question.read, replies))


def measure(doors: Doors, question: Question, size: int, least: float, rounds: int) -> list[float | None]:
    """Seconds for one puzzle through each door: the best of some turns, over enough puzzles to take `least` in C++."""
    count = 1
    while True:
        puzzles = deal(question, size, count)
        seconds, expected = doors.cpp(question, puzzles)
        if seconds >= least or count >= 4096 or question.command == "census":
            break
        count *= 2 if seconds > least / 8 else 8
    best: dict[Any, float] = {}
    each_door = doors.cpp, doors.command_line, doors.python, doors.page
    for door in each_door * rounds:
        if timed := door(question, puzzles):
            if [list(map(str, each)) for each in timed[1]] != expected:
                sys.exit(f"{question.name}, {size} cards: {door.__name__} does not agree with C++")
            best[door] = min(best.get(door, timed[0]), timed[0])
    return [best[door] / count if door in best else None for door in each_door]


def cell(times: list[Any]) -> str:
    own, *others = times
    unit, name = (1e-6, "µs") if own < 1e-3 else (1e-3, "ms") if own < 1 else (1, "s")
    ratios = " ".join("–" if each is None else f"{each / own:.1f}" for each in others)
    return f"{float(f'{own / unit:.2g}'):g} {name}" + (f" ({ratios})" if any(others) else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", nargs="*", help="by default, all")
    parser.add_argument("--quick", action="store_true", help="few puzzles, of 4 and 5 cards: only to see that it works")
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[2] / "build")
    given = parser.parse_args()
    if unknown := set(given.questions) - {each.name for each in QUESTIONS}:
        parser.error(f"{sorted(unknown)} is not among {[each.name for each in QUESTIONS]}")
    sizes, least, rounds = ((4, 5), 1e-4, 1) if given.quick else ((4, 5, 6, 7, 8), 0.06, 3)
    doors = Doors(given.build)
    print("| question |", " | ".join(f"{size} cards" for size in sizes), "|\n|---" + "|---" * len(sizes) + "|")
    page_ratios = []
    for question in (each for each in QUESTIONS if each.name in given.questions or not given.questions):
        row = {size: measure(doors, question, size, least, rounds) for size in sizes}
        print(f"| {question.name} |", " | ".join(map(cell, row.values())), "|", flush=True)
        page_ratios += [(t[3] / t[1], question.name, size) for size, t in row.items() if t[1] and t[3]]
    if page_ratios:
        middle, (worst, name, size) = sorted(page_ratios)[len(page_ratios) // 2][0], max(page_ratios)
        print(f"\nThe page takes {middle:.1f} times as long as the command line in the median cell, ", end="")
        print(f"and {worst:.1f} times in the worst ({name}, {size} cards).")


if __name__ == "__main__":
    main()
